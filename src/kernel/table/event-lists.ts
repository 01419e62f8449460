import {
  type EventFilter,
  type IndexedEvent,
  indexEntriesOf,
  type IndexEntry,
} from '../campaign/event-index';
import type { Commit } from '../campaign/journal';
import { holdsAll } from '../text/search';
import { comparePlaces } from '../state/source';

/** How many of the sorted entries pass a test that all the early ones pass. */
function countEarly(list: IndexEntry[], isEarly: (entry: IndexEntry) => boolean): number {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isEarly(list[middle] as IndexEntry)) low = middle + 1;
    else high = middle;
  }
  return low;
}

function read(list: IndexEntry[], filter: EventFilter): IndexEntry[] {
  const { types, exceptTypes, phase, eventId, actorId, terms, after, before, newestFirst, limit } = filter;
  const start = after ? countEarly(list, (entry) => comparePlaces(entry, after) <= 0) : 0;
  const end = before ? countEarly(list, (entry) => comparePlaces(entry, before) < 0) : list.length;
  const found: IndexEntry[] = [];
  for (let step = 0; step < end - start && found.length < limit; step++) {
    const entry = list[newestFirst ? end - 1 - step : start + step] as IndexEntry;
    const wanted = (types?.includes(entry.type) ?? true) && !exceptTypes.includes(entry.type);
    if (eventId !== undefined && entry.eventId !== eventId) continue;
    if (actorId !== undefined && entry.actorId !== actorId) continue;
    if (terms && !holdsAll(entry.words ?? '', terms)) continue;
    if (wanted && (phase === null || entry.phase === phase)) found.push(entry);
  }
  return found;
}

/** The index of a journal that is held in memory. It catches up with the journal when it is read. */
export class EventLists {
  readonly #lists = new Map<string, IndexEntry[]>();
  #indexed = 0;

  constructor(private readonly journal: readonly Commit[]) {}

  find(filter: EventFilter): IndexedEvent[] {
    this.#catchUp();
    const found = filter.audiences.flatMap((audience) =>
      read(this.#lists.get(`${audience} ${filter.characterId}`) ?? [], filter),
    );
    return [...new Map(found.map((entry) => [`${entry.revision} ${entry.position}`, entry])).values()]
      .sort((a, b) => (filter.newestFirst ? comparePlaces(b, a) : comparePlaces(a, b)))
      .slice(0, filter.limit);
  }

  #catchUp(): void {
    for (const entry of this.journal.slice(this.#indexed).flatMap(indexEntriesOf)) {
      const name = `${entry.audience} ${entry.characterId}`;
      const list = this.#lists.get(name) ?? [];
      list.push(entry);
      this.#lists.set(name, list);
    }
    this.#indexed = this.journal.length;
  }
}
