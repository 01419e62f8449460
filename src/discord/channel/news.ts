import type { DataOf, GameEvent } from '../../kernel/campaign/journal';
import { RequestReplied, RequestSettled } from '../../kernel/requests/events';
import { isStory } from '../../platform/webhooks/cards/card';
import type { SeenEvent } from '../api';

// Which events are worth a message. Some bookkeeping is left out of a recap, but is someone talking to someone.

const POST = 'narration.posted';
const REQUEST = 'request.';

/** An open request is in the message of who is awaited, and an accepted one is followed by its result. */
const isTurnedDown = (event: GameEvent) =>
  event.type === RequestReplied.type ||
  (event.type === RequestSettled.type &&
    (event as GameEvent & DataOf<typeof RequestSettled>).settledAs !== 'ACCEPTED');

export const isNewsToChannel = (event: GameEvent): boolean =>
  isStory(event) || event.type === POST || isTurnedDown(event);

/** For a secret event. A seat has been shown the results of its own commands already. */
export const isNewsTo = (
  seatId: string,
  { bookkeeping, type, actor }: Pick<SeenEvent, 'bookkeeping' | 'type' | 'actor'>,
) => actor?.id !== seatId && (!bookkeeping || type === POST || type.startsWith(REQUEST));
