import { Int } from 'type-graphql';
import {
  CharacterRef,
  DateTime,
  Event,
  event,
  field,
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
import { FateGenerationPayload } from './view';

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
    payload,
  }),
  mutation(standingOrderSet, {
    description: 'Leaves or replaces a secret standing order. WRONG_STAGE, TRAINER_NOT_ELIGIBLE.',
    payload,
  }),
  mutation(standingOrderClear, {
    description: 'Drops a standing order, so that the defaults apply. WRONG_STAGE.',
    payload,
  }),
];
