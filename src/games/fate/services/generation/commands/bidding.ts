import {
  about,
  commandInput,
  flag,
  id,
  inputType,
  int,
  list,
  maybe,
  or,
} from '../../../../../kernel/input/shapes';
import { defineCommand } from '../../../../../kernel/referee/command';
import type { Scene } from '../../../../../kernel/referee/scene';
import { counted, titled } from '../../../../../kernel/text/phrases';
import { REFUSALS } from '../../../content/refusals';
import { BID_RULES } from '../../../content/rules/rivalry';
import { Characters, type FateCharacter } from '../../character';
import { meansOf, pointsGiven } from '../budgets';
import { contestOf, type Generation, type Slip } from '../documents';
import { alive, checkPhase, inStage } from '../family';
import { handInSlip } from '../handing-in';
import { viewGeneration } from '../view';

const isBid = (bid: number | null) => bid !== null && bid >= 1 && bid <= 3;

function checkBid(
  scene: Scene,
  generation: Generation,
  { id, name }: FateCharacter,
  bid: number | null,
): void {
  const contest = contestOf(generation, id);
  if (contest ? isBid(bid) : bid === null) return;
  const message = contest
    ? `${name} wants ${titled(contest.parent)}, and must bid 1, 2 or 3.`
    : `${name} is in no contest, so has nothing to bid for.`;
  scene.refuse(REFUSALS.INVALID_BID(message, { field: 'bid', rule: BID_RULES.contest }));
}

function checkGifts(scene: Scene, generation: Generation, giver: FateCharacter, { bid, gifts }: Slip): void {
  const refuse = (message: string, field: string, rule = BID_RULES.sides) =>
    scene.refuse(REFUSALS.INVALID_GIFT(message, { field, rule }));
  scene.state.prefetch(
    Characters,
    gifts.map(({ toId }) => toId),
  );

  gifts.forEach(({ toId, points }, index) => {
    if (points < 1) refuse('A gift is at least 1 point.', `gifts.${index}.points`, BID_RULES.gifts);
    const field = `gifts.${index}.toId`;
    const receiver = scene.find(Characters, toId, field);
    if (!receiver) return;
    const contest = contestOf(generation, toId);
    if (!contest) {
      refuse(`${receiver.name} is in no contest.`, field);
    } else if (toId === giver.id) {
      refuse(`${giver.name} cannot give to their own bid.`, field);
    } else if (
      gifts.slice(0, index).some((gift) => gift.toId !== toId && contestOf(generation, gift.toId) === contest)
    ) {
      refuse(`${giver.name} can back only one side in the contest for ${titled(contest.parent)}.`, field);
    }
  });

  const means = meansOf(scene.state, generation, giver, isBid(bid) ? bid : null);
  const given = pointsGiven({ bid, gifts });
  if (given > means) {
    refuse(
      `${giver.name} can spare ${counted(means, 'point')}, and these gifts come to ${given}.`,
      'gifts',
      BID_RULES.means,
    );
  }
}

const giftInput = inputType(
  'FateGiftInput',
  "Skill points for a contestant's bid. They are lost whoever wins.",
  {
    toId: about(id, 'Contestant', "The contestant, who may be the giver's own rival."),
    points: about(int(), 'Points', 'How many, from 1.'),
    secret: about(
      flag(),
      'In secret',
      'Hides from everyone but the GM that you backed them, though with `openSheets` a gift can be worked out. The contestant sees an open gift at once.',
    ),
  },
);

export const slipSubmit = defineCommand({
  name: 'fateSlipSubmit',
  by: 'PLAYER',
  input: commandInput('A sealed slip. It may be blank unless the child is a contestant.', {
    characterId: about(id, 'Child', 'Whose slip it is.'),
    phase: about(maybe(int()), 'Phase', 'Keeps a late slip out of the next phase.', { only: 'PROGRAMS' }),
    bid: about(
      maybe(int()),
      'Bid',
      '1, 2 or 3 for a contestant: how many of their points the GM will place.',
    ),
    gifts: about(or(list(giftInput), []), 'Gifts', 'To at most one side of each contest.'),
  }),
  decide({ characterId, phase, ...slip }, scene) {
    const played = scene.play(Characters, characterId);
    const generation = inStage(scene, 'hand in a slip', 'BIDDING');
    checkPhase(scene, generation, phase);
    const child = alive(scene, generation, played);
    if (!generation || !child) return undefined;
    checkBid(scene, generation, child, slip.bid);
    checkGifts(scene, generation, child, slip);
    return (turn) => {
      handInSlip({ turn, phase: generation.phase, child, madeBy: 'CHOICE' }, slip);
      return { generation: viewGeneration(turn.picture) };
    };
  },
});
