import type { IndexedEvent } from '../campaign/event-index';
import type { GameEvent } from '../campaign/journal';
import type { Picture } from '../secrets/picture';
import { readEach } from '../state/source';

export const cursorOf = ({ revision, eventId }: IndexedEvent): string => `${revision}.${eventId}`;

const COMMITS_PER_READ = 25;

/** All that the viewer may see of the commits that hold these events. */
export function eventsAround(picture: Picture, places: readonly IndexedEvent[]): GameEvent[] {
  const wanted = [...new Set(places.map(({ revision }) => revision))];
  const batches = Array.from({ length: Math.ceil(wanted.length / COMMITS_PER_READ) }, (_, batch) =>
    wanted.slice(batch * COMMITS_PER_READ, (batch + 1) * COMMITS_PER_READ),
  );
  return readEach(batches, (revisions) =>
    picture.journal({ fromRevision: 1, revisions, limit: revisions.length }),
  )
    .flat()
    .flatMap(({ events }) => events);
}

/** Loads the commits that hold these events, and no others. */
export function eventsAt(picture: Picture, places: readonly IndexedEvent[]): GameEvent[] {
  const byCursor = new Map(eventsAround(picture, places).map((event) => [event.cursor, event]));
  return places.flatMap((place) => byCursor.get(cursorOf(place)) ?? []);
}
