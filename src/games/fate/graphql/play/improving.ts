import { Int } from 'type-graphql';
import {
  CharacterRef,
  enumOf,
  Event,
  event,
  field,
  mutation,
  optional,
  Roll,
} from '../../../../platform/graphql';
import { aspectReveal, AspectRevealed } from '../../services/play/aspects';
import {
  AspectConfided,
  aspectInvoke,
  AspectInvoked,
  type Effect,
  pointSpend,
  PointSpent,
} from '../../services/play/improving';
import { FateCharacterPayload } from '../character';
import { FateCheck, FateCheckPayload } from './check-types';

const FateAspectEffect = enumOf<Effect>('FateAspectEffect', 'What invoking an aspect does to a roll.', {
  REROLL: 'Rolls all four dice again, for better or worse.',
  TURN_DIE: 'Turns the worst die to +1.',
});

@event(AspectInvoked, 'A character ticked a box of an aspect to improve a roll.')
export class FateAspectInvokedEvent extends Event {
  @field(() => CharacterRef, 'Who did.')
  character!: CharacterRef;

  @optional(() => String, "The aspect's title. Null if it was invoked secretly.")
  invokedAspect!: string | null;

  @field(() => FateAspectEffect, 'What it did.')
  invocationEffect!: Effect;

  @optional(() => Roll, 'The new roll. Null if a die was turned.')
  reroll!: Roll | null;

  @field(() => FateCheck, 'The check as it then stood.')
  check!: FateCheck;
}

@event(AspectConfided, 'Which aspect was invoked secretly. Only the owner and the GM see this.')
export class FateAspectConfidedEvent extends Event {
  @field(() => CharacterRef, 'Whose aspect it is.')
  character!: CharacterRef;

  @field(() => String, 'The aspect in full.')
  aspectTitle!: string;
}

@event(AspectRevealed, 'A secret aspect, or the secret dots of a tie, became known.')
export class FateAspectRevealedEvent extends FateAspectConfidedEvent {
  @field(() => Int, 'Its true level. 0 for a tie that secret dots had cancelled.')
  level!: number;
}

@event(PointSpent, 'A character spent fate points for +1 on a roll.')
export class FatePointsSpentEvent extends Event {
  @field(() => CharacterRef, 'Who paid.')
  character!: CharacterRef;

  @optional(() => CharacterRef, 'Whose roll it was, if not their own.')
  ally!: CharacterRef | null;

  @field(() => Int, '-1, or -2 for an ally.')
  fatePointChange!: number;

  @field(() => Int, 'What they have left.')
  fatePoints!: number;

  @field(() => FateCheck, 'The check as it then stood.')
  check!: FateCheck;
}

export const improvingResolvers = [
  mutation(aspectInvoke, {
    description:
      'Invokes an aspect, ticking a box of it to reroll the latest roll or turn a die. NO_OPEN_CHECK, UNKNOWN_ASPECT, NO_BOX_LEFT, SECRET_ASPECT, NO_DIE_TO_TURN, TAKEN_OUT, INVALID_DICE.',
    payload: FateCheckPayload,
  }),
  mutation(aspectReveal, {
    description:
      "Shows a secret aspect, or a tie's secret dots, to everyone who may read the sheet. UNKNOWN_ASPECT.",
    payload: FateCharacterPayload,
  }),
  mutation(pointSpend, {
    description:
      "Spends a fate point for +1 on the latest roll, or two to help an ally's. NO_OPEN_CHECK, NOT_ENOUGH_FATE_POINTS, FATE_POINT_SPENT, TAKEN_OUT.",
    payload: FateCheckPayload,
  }),
];
