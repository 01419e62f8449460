import { ID, Int } from 'type-graphql';
import {
  CharacterRef,
  defaulted,
  Event,
  event,
  field,
  input,
  mutation,
  optional,
} from '../../../../platform/graphql';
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
import type { Parent, Stage } from '../../services/generation/documents';
import { FateCharacterPayload } from '../character';
import { OfChild } from './choice-events';
import { FateParent, FateStage } from './enums';
import { FateGenerationPayload } from './view';

@input('How to close a stage.')
class FateStageAdvanceInput {
  @defaulted(() => [ID], [], 'One winner for each contest that is level on points and on Connection.')
  tieWinnerIds!: string[];

  @optional(() => Int, 'Refuses if this is not the phase, so that a second click closes nothing more.')
  phase?: number | null;

  @optional(() => FateStage, 'Refuses if this is not the stage.')
  stage?: Stage | null;
}

@input('A spending to be made again.')
class FateSpendingReturnInput {
  @field(() => ID, 'Whose it is.')
  characterId!: string;

  @field(
    () => String,
    'What is wrong with it. The owner and the GM read this, and so does whoever directs if sheets are open.',
  )
  note!: string;

  @defaulted(() => Boolean, false, 'Sends back the directed points as well.')
  directedToo!: boolean;
}

@input('Why the phase starts over.')
class FatePlanningReopenInput {
  @field(() => String, 'For the whole table to read.')
  reason!: string;
}

@input('A child who is to plan again.')
class FatePlanReopenInput extends FatePlanningReopenInput {
  @field(() => ID, 'The child.')
  characterId!: string;
}

@input('A change in how a parent treats a child.')
class FateConnectionAdjustInput {
  @field(() => ID, 'The child.')
  characterId!: string;

  @field(() => FateParent, 'The parent.')
  parent!: Parent;

  @field(() => Int, 'The dots gained or lost. The Connection cannot end below 0.')
  change!: number;

  @field(() => String, 'Why, for the whole table to read.')
  reason!: string;
}

@input('A change in what one child feels for another.')
class FateTieAdjustInput {
  @field(() => ID, 'The child who feels it.')
  characterId!: string;

  @field(() => ID, 'The other child.')
  towardId!: string;

  @field(() => Int, 'Above 0 toward Alliance, below 0 toward Rivalry; at most 100 either way.')
  change!: number;

  @defaulted(() => Boolean, false, 'Makes the same change in the other direction too.')
  mutual!: boolean;

  @defaulted(
    () => Boolean,
    false,
    'Shows each change only to the GM and the player of the child who feels it.',
  )
  secret!: boolean;

  @field(() => String, 'Why, for those who see the change.')
  reason!: string;
}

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

  @field(() => String, 'Why.')
  reason!: string;
}

@event(PlanReopened, "One child's plan, slip and spending were cleared, for them to make again.")
export class FatePlanReopenedEvent extends OfChild {
  @field(() => String, 'Why.')
  reason!: string;
}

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

  @field(() => String, 'Why.')
  reason!: string;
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
  former!: number | null;

  @field(() => String, 'Why.')
  reason!: string;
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
    input: FateStageAdvanceInput,
    inputOptional: true,
    payload,
  }),
  mutation(spendingReturn, {
    description: 'Sends a spending back with a note; GM only. WRONG_STAGE.',
    input: FateSpendingReturnInput,
    payload,
  }),
  mutation(planningReopen, {
    description:
      "Takes the phase back to planning and clears every plan, slip and spending; GM only. The GM's adjustments stand. WRONG_STAGE.",
    input: FatePlanningReopenInput,
    payload,
  }),
  mutation(planReopen, {
    description:
      "Has one child plan the phase again, and leaves the others' plans, bids and spendings; GM only. The stage stays as it is. WRONG_STAGE, CONTEST_DISTURBED.",
    input: FatePlanReopenInput,
    payload,
  }),
  mutation(connectionAdjust, {
    description: 'Changes a Connection to a parent, while planning; GM only. WRONG_STAGE, NOT_BORN.',
    input: FateConnectionAdjustInput,
    payload: FateCharacterPayload,
  }),
  mutation(tieAdjust, {
    description:
      'Changes Rivalry or Alliance, at any time after generation starts; GM only. WRONG_STAGE, NOT_BORN.',
    input: FateTieAdjustInput,
    payload: FateCharacterPayload,
  }),
];
