import { ID, Int } from 'type-graphql';
import { defaulted, field, input, mutation, optional } from '../../../../platform/graphql';
import { slipSubmit } from '../../services/generation/commands/bidding';
import { planSubmit } from '../../services/generation/commands/planning';
import { skillsDirect, skillsSpend } from '../../services/generation/commands/spending';
import type { Parent, Stance } from '../../services/generation/documents';
import { FateParent, FateStance } from './enums';
import { FateGenerationPayload } from './view';

@input('Whom to train with. Give exactly one.')
export class FateTrainingInput {
  @optional(() => FateParent, 'A parent. If another child wants them too, there is a contest.')
  parent?: Parent | null;

  @optional(() => String, 'The name of someone outside the family.')
  trainer?: string | null;

  @optional(
    () => ID,
    'A child at least two age steps older, who will need to be three ranks ahead in some skill.',
  )
  siblingId?: string | null;
}

@input(
  'A plan for the phase. Each skill purchase, each entry of `aspects`, and training costs 1 Experience. An empty plan saves the Potential.',
)
class FatePlanSubmitInput {
  @field(() => ID, 'Whose plan it is.')
  characterId!: string;

  @defaulted(() => Int, 0, 'How many times to buy 3 skill points.')
  skillPurchases!: number;

  @defaulted(() => [String], [], 'An entry for each level to buy. Each brings 1 skill point.')
  aspects!: string[];

  @optional(() => FateTrainingInput, 'Brings 4 skill points, some of which another party places.')
  training?: FateTrainingInput | null;

  @optional(() => String, 'A pursuit, which is free. Children who share one gain Rivalry or Alliance.')
  activity?: string | null;

  @optional(() => Int, 'Keeps a late plan out of the next phase.')
  phase?: number | null;
}

@input("Skill points for a contestant's bid. They are lost whoever wins.")
class FateGiftInput {
  @field(() => ID, "The contestant, who may be the giver's own rival.")
  toId!: string;

  @field(() => Int, 'How many, from 1.')
  points!: number;

  @defaulted(
    () => Boolean,
    false,
    'Hides from everyone but the GM that you backed them, though with `openSheets` a gift can be worked out. The contestant sees an open gift at once.',
  )
  secret!: boolean;
}

@input('A sealed slip. It may be blank unless the child is a contestant.')
class FateSlipSubmitInput {
  @field(() => ID, 'Whose slip it is.')
  characterId!: string;

  @optional(() => Int, '1, 2 or 3 for a contestant: how many of their points the GM will place.')
  bid?: number | null;

  @defaulted(() => [FateGiftInput], [], 'To at most one side of each contest.')
  gifts!: FateGiftInput[];

  @optional(() => Int, 'Keeps a late slip out of the next phase.')
  phase?: number | null;
}

@input('Points to put into a skill.')
export class FateRaiseInput {
  @field(() => String, 'A standard skill or any other.')
  skill!: string;

  @defaulted(() => Int, 1, 'How many ranks to add, at a point each; not the rank to reach.')
  ranks!: number;

  @optional(() => String, 'Needed when Unarmed is first bought.')
  style?: string | null;
}

@input('How to feel about a child who shares a trainer or an activity.')
class FateStanceInput {
  @field(() => ID, 'The other child.')
  towardId!: string;

  @field(() => FateStance, 'The dot to take.')
  stance!: Stance;
}

@input('Where points go. It replaces what the same party placed earlier in the phase.')
class FateSkillsInput {
  @field(() => ID, 'The child who learns.')
  characterId!: string;

  @field(() => [FateRaiseInput], "All of this party's points. Empty if there are none left to place.")
  raises!: FateRaiseInput[];

  @defaulted(() => [FateStanceInput], [], 'For fateSkillsSpend only. Any companion left out gets Rivalry.')
  stances!: FateStanceInput[];

  @optional(() => Int, 'Keeps a late spending out of the next phase.')
  phase?: number | null;
}

const payload = FateGenerationPayload;

export const playerResolvers = [
  mutation(planSubmit, {
    description:
      'Hands in or replaces a sealed plan to buy skills and aspects, or to train. Once a spending is sent back, it changes the purchases alone. WRONG_STAGE, NOT_BORN, NOT_ENOUGH_POTENTIAL, BIRTH_PHASE, TRAINER_NOT_ELIGIBLE, PYRAMID_DEAD_END, CONTEST_DISTURBED.',
    input: FatePlanSubmitInput,
    payload,
  }),
  mutation(slipSubmit, {
    description:
      "Bids for a parent, or gives points to another child's bid, on a sealed slip that replaces any before it. WRONG_STAGE, NOT_BORN, INVALID_BID, INVALID_GIFT.",
    input: FateSlipSubmitInput,
    payload,
  }),
  mutation(skillsDirect, {
    description:
      "For the GM, or the player of a sibling who trains the child: chooses the directed skills. Doing so again clears the player's spending. WRONG_STAGE, PYRAMID_DEAD_END, TRAINER_NOT_ELIGIBLE, POINTS_MISMATCH, SKILL_LOCKED, SKILL_CAP, STYLE_REQUIRED.",
    input: FateSkillsInput,
    payload,
  }),
  mutation(skillsSpend, {
    description:
      "Hands in the player's share of the points. It is needed, even if empty, whenever the plan bought any, or shares a trainer or an activity. WRONG_STAGE, PYRAMID_UNBALANCED, POINTS_MISMATCH, SKILL_LOCKED, SKILL_CAP, STYLE_REQUIRED; STILL_WAITING until any directed points are in.",
    input: FateSkillsInput,
    payload,
  }),
];
