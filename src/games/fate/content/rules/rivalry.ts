import { ruling, written } from '../../../../kernel/rules/rules';

export const BID_RULES = {
  contest: written(
    'fate.bid.contest',
    'A parent has time for one child in a phase. When more want the same parent, each secretly bids 1, 2 or 3.',
  ),
  slips: ruling(
    'fate.bid.slips',
    'Contestants must hand in a slip, and any living child may, even a blank one. Only its owner and the GM ever read it whole.',
  ),
  gifts: written(
    'fate.bid.gifts',
    "A bid can be swelled by other children's skill points, given in the open or in secret. Win or lose, nobody gets them back.",
  ),
  means: ruling(
    'fate.bid.gift-means',
    'A child can give any points that nobody else must direct. Each purchase frees 3 and each aspect 1. Training frees 3, less any bid, and an outside trainer then directs no more than is left. The child keeps enough to balance the pyramid, whichever lesson a sibling picks.',
  ),
  sides: ruling(
    'fate.bid.gift-sides',
    'A gift goes to a contestant other than the giver, and nobody backs two who want the same parent.',
  ),
  rivalsGive: written(
    'fate.bid.contestants-give',
    "A contestant may give to another's bid, even in their own contest.",
  ),
  backingRival: ruling(
    'fate.bid.backing-a-rival',
    "A contestant who openly backs a rival still bids for themselves, so the two are both allies and opponents, and their tie does not move. The same goes for the rival's other backers. Backing a rival in secret changes only the hidden dots of the giver.",
  ),
  conspiring: ruling(
    'fate.bid.open-gifts',
    'While bidding is on, a contestant sees the open gifts that are made to them.',
  ),
  winner: written(
    'fate.bid.winner',
    'The highest bid with its gifts wins. Between equals, the stronger Connection to that parent wins.',
  ),
  tie: ruling('fate.bid.tie', 'A dead heat on both points and Connection is for the GM to decide.'),
  won: written(
    'fate.bid.won',
    'The winner has 4 skill points and a dot of Connection. The GM places one more of the points than was bid.',
  ),
  lost: written(
    'fate.bid.lost',
    'A loser has 3 skill points and no Connection. The GM places as many as were bid.',
  ),
  ties: written(
    'fate.bid.ties',
    'Children who bid together gain Alliance, and those who bid against each other gain Rivalry.',
  ),
  openSides: ruling(
    'fate.bid.open-sides',
    'A side is a contestant and those who gave openly. Each pair in a contest moves one dot, both ways. The table learns the sides and the winner, and no amounts.',
  ),
  secretGifts: ruling(
    'fate.bid.secret-gifts',
    "Backing a child in secret earns a dot of Alliance with them and their open backers, and one of Rivalry with everyone on the other sides. These go on the backer's sheet alone, hidden from other players.",
  ),
};

export const TIE_RULES = {
  exclusive: written('fate.tie.exclusive', 'Nobody has both Rivalry and Alliance toward the same child.'),
  sum: ruling(
    'fate.tie.sum',
    "What one child feels for another is a single number, which Alliance raises and Rivalry lowers. A phase's changes are added up.",
  ),
  shared: written(
    'fate.tie.shared',
    'Having a trainer or an activity in common moves a tie by one dot, toward Rivalry or toward Alliance as the players prefer.',
  ),
  stance: ruling(
    'fate.tie.stance',
    "A player moves only their own child's tie, by one dot however much is shared, and is awaited for the choice even with no points to place. Silence means Rivalry. Rivals for a parent do not share a trainer, but an activity that they share still counts.",
  ),
  adjustment: written('fate.tie.adjustment', 'The GM may change any tie, one way or both.'),
};
