import { Int } from 'type-graphql';
import { CharacterRef, Event, event, field, mutation, optional } from '../../../../platform/graphql';
import {
  connectionAdjust,
  ConnectionAdjusted,
  tieAdjust,
  TieAdjusted,
} from '../../services/generation/commands/adjusting';
import {
  generationStart,
  planningReopen,
  PlanningReopened,
  stageAdvance,
} from '../../services/generation/commands/advancing';
import { planReopen, PlanReopened } from '../../services/generation/commands/planning';
import { NoteSealed, spendingReturn, SpendingReturned } from '../../services/generation/commands/spending';
import type { Parent } from '../../services/generation/documents';
import { FateCharacterPayload } from '../character';
import { OfChild } from './choice-events';
import { FateParent } from './enums';
import { FateGenerationPayload } from './view';

@event(SpendingReturned, 'The GM sent a spending back.')
export class FateSpendingReturnedEvent extends OfChild {
  @field(() => Boolean, 'Whether the directed points went back as well.')
  directedToo!: boolean;
}

@event(
  NoteSealed,
  'Why a spending was sent back. For the owner and the GM, and whoever directs if sheets are open.',
)
export class FateNoteSealedEvent extends OfChild {
  @field(() => String, "The GM's words.")
  note!: string;
}

@event(PlanningReopened, "The GM cleared the phase's plans, slips and spendings.")
export class FatePlanningReopenedEvent extends Event {
  @field(() => Int, 'The phase that starts over.')
  phase!: number;
}

@event(PlanReopened, "One child's plan, slip and spending were cleared, for them to make again.")
export class FatePlanReopenedEvent extends OfChild {}

@event(ConnectionAdjusted, 'The GM changed a Connection to a parent.')
export class FateConnectionAdjustedEvent extends Event {
  @field(() => CharacterRef, 'The child.')
  character!: CharacterRef;

  @field(() => FateParent, 'The parent.')
  parent!: Parent;

  @field(() => Int, 'The dots gained or lost.')
  change!: number;

  @field(() => Int, 'Where the Connection now stands.')
  level!: number;
}

@event(TieAdjusted, 'The GM changed a tie, in one direction.')
export class FateTieAdjustedEvent extends Event {
  @field(() => CharacterRef, 'The child who feels it.')
  character!: CharacterRef;

  @field(() => CharacterRef, 'The other child.')
  toward!: CharacterRef;

  @field(() => Int, 'Dots of Alliance if above 0, and of Rivalry if below.')
  change!: number;

  @optional(() => Int, 'Where the tie stood before, counted the same way. Null in older events.')
  formerDots!: number | null;
}

const payload = FateGenerationPayload;

export const gmResolvers = [
  mutation(generationStart, {
    description:
      'Opens the first phase in which any child is born; GM only. WRONG_STAGE; STILL_WAITING if there are no children.',
    payload,
  }),
  mutation(stageAdvance, {
    description:
      'Closes the stage; GM only. Closing spending commits the phase for everyone. WRONG_STAGE, STILL_WAITING, TIE_UNRESOLVED.',
    inputOptional: true,
    payload,
  }),
  mutation(spendingReturn, {
    description: 'Sends a spending back with a note; GM only. WRONG_STAGE.',
    payload,
  }),
  mutation(planningReopen, {
    description:
      "Takes the phase back to planning and clears every plan, slip and spending; GM only. The GM's adjustments stand. WRONG_STAGE.",
    payload,
  }),
  mutation(planReopen, {
    description:
      "Has one child plan the phase again, and leaves the others' plans, bids and spendings; GM only. The stage stays as it is. WRONG_STAGE, CONTEST_DISTURBED.",
    payload,
  }),
  mutation(connectionAdjust, {
    description: 'Changes a Connection to a parent, while planning; GM only. WRONG_STAGE, NOT_BORN.',
    payload: FateCharacterPayload,
  }),
  mutation(tieAdjust, {
    description:
      'Changes Rivalry or Alliance, at any time after generation starts; GM only. WRONG_STAGE, NOT_BORN.',
    payload: FateCharacterPayload,
  }),
];
