import { type ClassType, Int } from 'type-graphql';
import {
  CharacterRef,
  enumOf,
  Event,
  event,
  field,
  mutation,
  object,
  optional,
  Payload,
  query,
} from '../../../../platform/graphql';
import { pointsAdjust, PointsAdjusted } from '../../services/play/fate-points';
import {
  InvocationAnswered,
  InvocationMade,
  type InvocationView,
  InvocationWithdrawn,
} from '../../services/play/invocation-document';
import { invocationAnswer, invocationMake, invocationWithdraw } from '../../services/play/invocations';
import { invocations } from '../../services/play/queries';
import { FateCharacterPayload } from '../character';

enumOf('FateInvocationAnswer', "A reply to the GM's invocation.", {
  COMPLY: 'Go along with it, and earn the stake.',
  REFUSE: 'Resist it, and pay the stake.',
});

@object('An aspect that the GM has invoked against a character, who has yet to answer.')
class FateInvocation implements InvocationView {
  @field(() => CharacterRef, 'Whose aspect it is.')
  character!: CharacterRef;

  @field(() => String, 'The aspect in full.')
  aspectTitle!: string;

  @field(() => Int, 'The fate points that complying earns and refusing costs.')
  stake!: number;

  @field(() => String, 'What the aspect would have them do.')
  demand!: string;
}

@object("The result of the GM's invoking an aspect.")
class FateInvocationPayload extends Payload {
  @optional(() => FateInvocation, 'What now waits for an answer.')
  invocation!: FateInvocation | null;
}

@event(InvocationMade, 'The GM invoked an aspect against a character.')
export class FateInvocationMadeEvent extends Event {
  @field(() => CharacterRef, 'Whose aspect it is.')
  character!: CharacterRef;

  @field(() => String, 'The aspect that the GM invoked.')
  aspectTitle!: string;

  @field(() => Int, 'The fate points that hang on the answer.')
  stake!: number;

  @field(() => String, 'What the GM asked of them.')
  demand!: string;
}

@event(InvocationAnswered, "A character complied with the GM's invocation, or refused it.")
export class FateInvocationAnsweredEvent extends FateInvocationMadeEvent {
  @field(() => Boolean, 'True if they earned the stake, false if they paid it.')
  complied!: boolean;

  @field(() => Int, 'What they now have.')
  fatePoints!: number;
}

@event(InvocationWithdrawn, 'The GM took back an invocation before it was answered.')
export class FateInvocationWithdrawnEvent extends FateInvocationMadeEvent {}

@event(PointsAdjusted, 'A character got their starting fate points, or the GM gave or took some.')
export class FatePointsAdjustedEvent extends Event {
  @field(() => CharacterRef, 'Whose they are.')
  character!: CharacterRef;

  @field(() => Int, 'Above 0 was given, below 0 taken.')
  fatePointChange!: number;

  @field(() => Int, 'What they now have.')
  fatePoints!: number;
}

export const invocationResolvers: ClassType[] = [
  query(invocations, {
    description: "The GM's invocations that wait for an answer, oldest first.",
    returns: () => [FateInvocation],
  }),
  mutation(invocationMake, {
    description:
      'Invokes (compels) an aspect against a character, who must comply or refuse. GM only. UNKNOWN_ASPECT, SECRET_ASPECT, INVOCATION_PENDING.',
    payload: FateInvocationPayload,
  }),
  mutation(invocationAnswer, {
    description:
      "Complies with the GM's invocation, or pays to refuse it. NO_INVOCATION, NOT_ENOUGH_FATE_POINTS.",
    payload: FateCharacterPayload,
  }),
  mutation(invocationWithdraw, {
    description: 'Takes back an unanswered invocation, at no cost. GM only. NO_INVOCATION.',
    payload: FateCharacterPayload,
  }),
  mutation(pointsAdjust, {
    description: 'Gives or takes fate points. GM only. NOT_ENOUGH_FATE_POINTS.',
    payload: FateCharacterPayload,
  }),
];
