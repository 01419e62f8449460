import { extension, ruling, written } from '../../../../kernel/rules/rules';

export const PLAY_RULES = {
  ladder: extension(
    'fate.play.ladder',
    'The ladder climbs from Abysmal at -4, through Average at 0 and Superb at +4, to Legendary at +6. A total beyond it keeps its number, and is labelled from the nearer end: Legendary +1.',
  ),
  scale: written(
    'fate.play.scale',
    'Ranks are measured against children: Average is what one manages with no training.',
  ),
  adults: ruling('fate.play.adults', 'An adult has +2 age steps, unless the GM gives them others.'),
  check: extension(
    'fate.play.check',
    'To make a check, throw four Fudge dice, whose faces run from -1 to +1, and add the rank of a skill. A skill that was never bought is Average. A child rolls on the sheet as last committed, at any time but the phases before their birth.',
  ),
  age: extension(
    'fate.play.age',
    'Where age matters, everyone rolling adds their age steps: from -2 for Young II to +2 for Mature II.',
  ),
  situation: extension(
    'fate.play.situation',
    'The GM, and no player, may add a modifier to suit the situation.',
  ),
  difficulty: extension(
    'fate.play.difficulty',
    'A total that reaches the difficulty succeeds. Beating it by 0 is Minimal, by 1 Competent, by 2 Solid, by 3 Significant and by more, Perfection.',
  ),
  opposed: extension(
    'fate.play.opposed',
    'Against an opponent the higher total wins, and level totals are a tie. A margin of 0 is Minimal, 1 Competent, 2 to 4 Solid, 5 or 6 Significant and more, Perfection.',
  ),
  answer: extension(
    'fate.play.answer',
    'Whoever plays the opponent chooses the skill that they answer with. Until then, the challenger rolls nothing else.',
  ),
  final: extension(
    'fate.play.final',
    'A roll can be improved until everyone in it stands, the GM settles it or the scene ends. An improvement lets the other side think again. Rolling something else gives up the chance, and is barred until an exchange is final.',
  ),
  invoke: extension(
    'fate.play.invoke',
    'After a roll, tick a box of a fitting aspect to roll all four dice again, or to turn the worst one to +1. Do so as often as there are boxes. The new dice stand even if they are worse.',
  ),
  boxes: extension(
    'fate.play.boxes',
    'An aspect has one box for each level. Ticked boxes stay ticked until the GM calls a refresh.',
  ),
  secretAspect: extension(
    'fate.play.secret-aspect',
    "Any aspect can be invoked secretly: the table sees the dice change, and only the owner and the GM learn which aspect did it. A box that comes from a tie's secret dot can be ticked in no other way until it is revealed.",
  ),
  startingPoints: extension(
    'fate.play.starting-points',
    'When generation ends, a child gets one fate point for every two whole phases lived, counting the birth phase. The GM may give or take more at any time.',
  ),
  fatePoint: extension(
    'fate.play.fate-point',
    'One fate point adds +1 to your own roll, once. It still counts after a reroll.',
  ),
  ally: extension(
    'fate.play.ally',
    'Two fate points add +1 to the roll of someone whom you are not opposing. Each helper can do so once a roll.',
  ),
  gmInvocation: extension(
    'fate.play.gm-invocation',
    'The GM may invoke an aspect against a character. Going along with it earns as many fate points as its level, and refusing costs that many. No box is ticked. Fate points are public, so the level is the one that the table sees.',
  ),
  npc: extension(
    'fate.play.npc',
    'The GM gives an NPC any age, aspects and skills on the ladder, with no pyramid to satisfy. NPCs then play by the same rules as children.',
  ),
  exchange: extension(
    'fate.play.exchange',
    'A fight is a run of opposed exchanges, and only the winner of each hits. By margin: 0 is Scratched, which does nothing; 1 is Clipped; 2 to 4 is Hurt; 5 or 6 is Injured; more is Taken Out.',
  ),
  dodge: ruling(
    'fate.play.dodge',
    'A fighter who only dodges deals no wound by winning the exchange. Athletics is taken as a dodge, and any other skill as an attack, unless the roller says otherwise.',
  ),
  deadline: extension(
    'fate.play.deadline',
    "When a player's time runs out in play, their character answers a challenge with its own skill (Alertness if that is secret), or an attack with their best fighting skill or else a dodge. They stand on their roll, and give in to the GM's invocation.",
  ),
  oneRoll: extension(
    'fate.play.one-roll',
    'An opponent may meet several challengers with one roll, which stands as it falls. It holds for the scene, and each challenger is measured against it once.',
  ),
  rounds: extension(
    'fate.play.rounds',
    'A fight of many has sides and rounds. Each fighter begins one exchange a round, in any order, and answers any number. The round ends when all have acted or passed and every exchange is settled. A player who runs out of time passes.',
  ),
  fightEnds: extension(
    'fate.play.fight-ends',
    'A fight of many ends when only one side has anyone who is not Taken Out, or when the GM ends it or the scene. An unanswered attack is called off if either fighter is Taken Out or leaves.',
  ),
  gmDifficulty: extension(
    'fate.play.gm-difficulty',
    'A player may name the difficulty of their own check. By house rule, the GM sets or allows every difficulty.',
    'gmSetsDifficulties',
  ),
  track: extension(
    'fate.play.wound-track',
    'The wound track has a row of two boxes for Clipped, another for Hurt and a third for Injured. A wound whose row is full counts as the next worse one.',
  ),
  clipped: extension('fate.play.clipped', 'Being Clipped is -1 on your next roll only.'),
  hurt: extension('fate.play.hurt', 'Being Hurt is -1 on every roll, whether one box is marked or both.'),
  injured: extension('fate.play.injured', 'Each Injured box is -1 on every roll.'),
  takenOut: extension(
    'fate.play.taken-out',
    'Someone who is Taken Out cannot roll, be rolled against, invoke an aspect or add to a roll.',
  ),
  recovery: extension(
    'fate.play.recovery',
    'The end of a scene clears Clipped, Hurt and Taken Out. Injured boxes stay until the GM heals them.',
  ),
};
