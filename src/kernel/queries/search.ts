import type { EventFilter, IndexedEvent } from '../campaign/event-index';
import { charactersIn } from '../campaign/characters';
import type { GameEvent } from '../campaign/journal';
import { about, maybe, name } from '../input/shapes';
import type { Picture } from '../secrets/picture';
import { comparePlaces } from '../state/source';
import { matches } from '../text/search';
import { eventsAt } from './loading';

// The index only suggests events, since words may have been struck or edited since. Each is then read as the viewer
// reads it today. Those that no longer match are read past, so that no page's length tells of them.

export const searchArg = (what: string) =>
  about(
    maybe(name),
    'Search',
    `Only those with all of these words, or parts of words, in ${what}. Case and accents do not count.`,
  );

const LARGEST_BATCH = 400;

type Filter = Omit<EventFilter, 'audiences'>;

/** Like `picture.indexedEvents`, for the events that hold all the terms. */
export function searchEvents(
  picture: Picture,
  terms: string[],
  filter: Filter,
  secret: boolean | null,
): IndexedEvent[] {
  const { characterId, types, exceptTypes, newestFirst, limit } = filter;
  const isWanted = (event: GameEvent) =>
    matches(terms, event.summary, ...event.lines, event.caption, event.reason) &&
    (characterId === '' || charactersIn(event).some(({ id }) => id === characterId)) &&
    (types?.includes(event.type) ?? true) &&
    !exceptTypes.includes(event.type) &&
    (secret === null || secret === event.secret);
  const inOrder = (a: IndexedEvent, b: IndexedEvent) =>
    newestFirst ? comparePlaces(b, a) : comparePlaces(a, b);
  const edited = picture.editedPostsHolding(terms);

  const found: IndexedEvent[] = [];
  for (let next = { ...filter, characterId: '', terms }; ;) {
    const { after, before } = next;
    const unread = edited.filter(
      (place) => (!after || comparePlaces(place, after) > 0) && (!before || comparePlaces(place, before) < 0),
    );
    const suggested = new Map(
      [...picture.indexedEvents(next, secret), ...unread].map((place) => [place.eventId, place]),
    );
    const batch = [...suggested.values()].sort(inOrder).slice(0, next.limit);
    const wantedIds = new Set(
      eventsAt(picture, batch)
        .filter(isWanted)
        .map(({ id }) => id),
    );
    found.push(...batch.filter(({ eventId }) => wantedIds.has(eventId)));
    const last = batch.at(-1);
    if (!last || found.length >= limit || batch.length < next.limit) return found.slice(0, limit);
    const past = { [newestFirst ? 'before' : 'after']: { revision: last.revision, position: last.position } };
    next = { ...next, ...past, limit: Math.min(next.limit * 4, LARGEST_BATCH) };
  }
}
