import { ID, Int } from 'type-graphql';
import {
  CharacterRef,
  DateTime,
  defaulted,
  Event,
  event,
  field,
  input,
  mutation,
  optional,
} from '../../../../platform/graphql';
import {
  DeadlineSet,
  deadlineSet,
  standingOrderClear,
  StandingOrderCleared,
  StandingOrderSet,
  standingOrderSet,
} from '../../services/generation/commands/timing';
import { DeadlinePassed } from '../../services/generation/deadline';
import type { Stage, Stance } from '../../services/generation/documents';
import { FatePlan } from './choices';
import { FateStage, FateStance } from './enums';
import { FateTrainingInput } from './players';
import { FateGenerationPayload } from './view';

@input('When the absent are played for. With neither `deadline` nor `stageSeconds`, there is no deadline.')
class FateDeadlineSetInput {
  @optional(() => DateTime, 'For this stage, within the year ahead.')
  deadline?: string | null;

  @optional(() => Int, 'Gives every later stage this long, and this one too if `deadline` is left out.')
  stageSeconds?: number | null;

  @defaulted(
    () => Boolean,
    true,
    "Whether the deadline also closes the stage. For spending, that commits the phase without the GM's review.",
  )
  closesStage!: boolean;
}

@input(
  'What to do for a child at every deadline that they miss. The plan is cut down to what they can afford: training first, then aspects, then skill purchases.',
)
class FateStandingOrderSetInput {
  @field(() => ID, 'The child, born yet or not.')
  characterId!: string;

  @defaulted(() => Int, 0, 'The most times to buy 3 skill points.')
  skillPurchases!: number;

  @defaulted(() => [String], [], 'An entry for each level to buy.')
  aspects!: string[];

  @optional(() => FateTrainingInput, 'Whom to train with. A sibling with nothing to teach is passed over.')
  training?: FateTrainingInput | null;

  @optional(() => String, 'A pursuit to take up.')
  activity?: string | null;

  @defaulted(() => Int, 1, 'The bid in any contest, from 1 to 3.')
  bid!: number;

  @defaulted(() => [String], [], 'The skills to raise, dearest first.')
  hopes!: string[];

  @defaulted(
    () => FateStance,
    'RIVALRY',
    'The stance toward every child who shares a trainer or an activity.',
  )
  stance!: Stance;
}

@input('Whose standing order to drop.')
class FateStandingOrderClearInput {
  @field(() => ID, 'The child.')
  characterId!: string;
}

@event(DeadlineSet, 'The GM set or lifted a deadline. The summary announces the default.')
export class FateDeadlineSetEvent extends Event {
  @field(() => Int, 'The phase.')
  phase!: number;

  @field(() => FateStage, 'The stage that it is for.')
  stage!: Stage;

  @optional(() => DateTime, 'When it passes. Null if it was lifted.')
  deadline!: string | null;

  @optional(() => Int, 'How long each later stage gets.')
  stageSeconds!: number | null;

  @field(() => Boolean, 'Whether it also closes the stage.')
  closesStage!: boolean;
}

@event(DeadlinePassed, 'A deadline passed, and the absent were played for.')
export class FateDeadlinePassedEvent extends Event {
  @field(() => Int, 'The phase.')
  phase!: number;

  @field(() => FateStage, 'The stage that it was for.')
  stage!: Stage;

  @field(() => [CharacterRef], 'The children who were played for.')
  absent!: CharacterRef[];
}

@event(StandingOrderSet, 'A standing order was left. For the owner and the GM.')
export class FateStandingOrderSetEvent extends Event {
  @field(() => CharacterRef, 'The child.')
  character!: CharacterRef;

  @field(() => FatePlan, 'The plan to follow, as far as they can afford it.')
  plan!: FatePlan;

  @field(() => Int, 'Their bid in any contest.')
  bid!: number;

  @field(() => [String], 'The skills to raise.')
  hopes!: string[];

  @field(() => FateStance, 'Their stance toward companions.')
  stance!: Stance;
}

@event(StandingOrderCleared, 'A standing order was dropped. For the owner and the GM.')
export class FateStandingOrderClearedEvent extends Event {
  @field(() => CharacterRef, 'The child.')
  character!: CharacterRef;
}

const payload = FateGenerationPayload;

export const deadlineResolvers = [
  mutation(deadlineSet, {
    description:
      'Sets or lifts a deadline; GM only. A child with no standing order then saves their Potential, bids 1, or has a legal spending worked out, directed points included. A dead heat for a parent goes to the eldest. WRONG_STAGE.',
    input: FateDeadlineSetInput,
    payload,
  }),
  mutation(standingOrderSet, {
    description: 'Leaves or replaces a secret standing order. WRONG_STAGE, TRAINER_NOT_ELIGIBLE.',
    input: FateStandingOrderSetInput,
    payload,
  }),
  mutation(standingOrderClear, {
    description: 'Drops a standing order, so that the defaults apply. WRONG_STAGE.',
    input: FateStandingOrderClearInput,
    payload,
  }),
];
