import type { EventFilter } from '../campaign/event-index';
import type { GameEvent } from '../campaign/journal';
import type { Choice, ChoiceSearch } from '../forms';
import type { ChoiceValue } from '../forms/action';
import { eventsAt } from '../queries/loading';
import { comparePlaces, readEach } from '../state/source';
import type { Picture } from '../secrets/picture';

// Entries of the log as choices. A form lists the latest, and takes any older one that a client names.

const MOST_LISTED = 20;
const LONGEST_LABEL = 90;

export function excerpt(text: string): string {
  const letters = Array.from(text.replace(/\s+/g, ' '));
  return letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL).join('')}…` : letters.join('');
}

/** Whatever has been looked up is listed too, so that an old entry shows once it is chosen. */
export function latestOrNamed<Value extends ChoiceValue>(
  latest: (limit: number) => Choice<Value>[],
  named: (value: ChoiceValue) => Choice<Value> | undefined,
): ChoiceSearch<Value> {
  let chosen: Choice<Value> | undefined;
  return {
    get(value) {
      const found = named(value);
      chosen = found ?? chosen;
      return found;
    },
    find(_, limit) {
      const listed = latest(MOST_LISTED);
      const older = chosen && !listed.some(({ value }) => value === chosen?.value) ? [chosen] : [];
      return [...listed, ...older].slice(0, limit);
    },
  };
}

export function eventNamed(picture: Picture, eventId: ChoiceValue): GameEvent | undefined {
  const revision = typeof eventId === 'string' ? picture.revisionOf(eventId) : undefined;
  const [commit] = revision ? picture.journal({ fromRevision: revision, limit: 1 }) : [];
  return commit?.events.find(({ id }) => id === eventId);
}

export const eventChoice = ({ id, summary, caption }: GameEvent): Choice<string> => ({
  value: id,
  label: excerpt(summary),
  detail: caption,
});

/** How far back a form looks for entries to list. */
const SEARCHED = 25;

/** `lists` says where to look for the latest. */
export function eventChoices(
  picture: Picture,
  wanted: (event: GameEvent) => boolean,
  ...lists: Partial<Pick<EventFilter, 'types' | 'actorId'>>[]
): ChoiceSearch<string> {
  const filter = { characterId: '', types: null, exceptTypes: [], phase: null, after: null, before: null };
  return latestOrNamed(
    (limit) => {
      const places = readEach(lists, (list) =>
        picture.indexedEvents({ ...filter, ...list, newestFirst: true, limit: SEARCHED }),
      );
      const latest = new Map(places.flat().map((place) => [place.eventId, place]));
      return eventsAt(
        picture,
        [...latest.values()].sort((a, b) => comparePlaces(b, a)),
      )
        .filter(wanted)
        .slice(0, limit)
        .map(eventChoice);
    },
    (value) => {
      const event = eventNamed(picture, value);
      return event && wanted(event) ? eventChoice(event) : undefined;
    },
  );
}
