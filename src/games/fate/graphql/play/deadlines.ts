import { Int } from 'type-graphql';
import {
  CharacterRef,
  Event,
  event,
  field,
  mutation,
  object,
  optional,
  Payload,
  query,
} from '../../../../platform/graphql';
import {
  playDeadline,
  PlayDeadlinePassed,
  playDeadlineSet,
  PlayDeadlineSet,
} from '../../services/play/deadlines';

const LIMIT = 'The seconds that a player has each time that they are awaited. Null for no limit.';

@object('The result of setting the time limit in play.')
class FatePlayDeadlinePayload extends Payload {
  @optional(() => Int, LIMIT)
  answerSeconds!: number | null;
}

@event(PlayDeadlineSet, 'The GM set or lifted the time limit in play.')
export class FatePlayDeadlineSetEvent extends Event {
  @optional(() => Int, LIMIT)
  answerSeconds!: number | null;
}

@event(
  PlayDeadlinePassed,
  'Time ran out in a check or an invocation. The events that follow play for the absent.',
)
export class FatePlayDeadlinePassedEvent extends Event {
  @field(() => [CharacterRef], 'Those who were played for.')
  absent!: CharacterRef[];
}

export const deadlineResolvers = [
  query(playDeadline, { description: LIMIT, returns: () => Int, nullable: true }),
  mutation(playDeadlineSet, {
    description:
      "Sets or lifts a deadline for every wait in play, and starts those under way afresh; GM only. A silent player's character then defends, stands on the roll, or gives in to an invocation. `waitingOn` says when each falls.",
    payload: FatePlayDeadlinePayload,
  }),
];
