import type { EventPlace, IndexedEvent } from '../campaign/event-index';
import { Seats } from '../campaign/seats';
import type { Game } from '../game';
import type { GameEvent } from '../campaign/journal';
import { LIMITS } from '../rules/limits';
import type { Picture } from '../secrets/picture';
import { defineQuery } from '../referee/query';
import { id, list, maybe, name, record, yesNo } from '../input/shapes';
import { comparePlaces, readEach } from '../state/source';
import {
  type CursorField,
  emptyPage,
  type Page,
  pageArgs,
  type PageRequest,
  paginate,
  type Range,
  refuseCursor,
} from './paging';
import { cursorOf, eventsAt } from './loading';
import { searchArg, searchEvents } from './search';
import { searchTerms } from '../text/search';

// A cursor is a revision, meaning after all of it, or a revision and the id of one of its events.
const CURSOR = /^(\d{1,9})(?:\.(.+))?$/;

function parseCursor(picture: Picture, cursor: string, field: CursorField) {
  const [, digits, eventId] = CURSOR.exec(cursor) ?? refuseCursor(field);
  const revision = Number(digits);
  return revision > picture.campaign.revision ? refuseCursor(field) : { revision, eventId };
}

export interface EventBatch {
  events: GameEvent[];
  /** Where to read on from. It passes over whatever the viewer could not see or did not ask for. */
  cursor: string;
  more: boolean;
}

/** The events in the next `commits` commits after a cursor. */
export function readEvents(
  picture: Picture,
  after: string,
  commits: number,
  types: readonly string[] | null = null,
): EventBatch {
  const { revision, eventId } = parseCursor(picture, after, 'after');
  const latest = picture.campaign.revision;

  let events: GameEvent[] = [];
  if (eventId !== undefined) {
    const begun = picture.journal({ fromRevision: revision, limit: 1 })[0]?.events ?? [];
    const seen = begun.findIndex((event) => event.cursor === after);
    if (seen < 0) refuseCursor();
    events = begun.slice(seen + 1);
  }
  const found =
    revision < latest
      ? picture.journal({ fromRevision: revision + 1, limit: commits, types: types ?? undefined })
      : [];
  const last = found.length === commits ? found.at(-1) : undefined;
  events.push(...found.flatMap((commit) => commit.events));
  return {
    events: types ? events.filter((event) => types.includes(event.type)) : events,
    cursor: `${last?.revision ?? latest}`,
    more: last !== undefined && last.revision < latest,
  };
}

export const eventArgs = { ...pageArgs, types: maybe(list(name, 200)), characterId: maybe(id) };

/** From one revision, and up to but not including another. */
export interface Span {
  from: number;
  until: number | null;
}

export interface EventRequest extends PageRequest {
  types: readonly string[] | null;
  characterId: string | null;
  /** In place of a character: only the events of this tally, which the viewer must read. */
  tallyId?: string;
  exceptTypes?: readonly string[];
  /** Only the events that lie in all of these. */
  spans?: Span[];
  /** Only the secret ones, or only the public ones. */
  secret?: boolean | null;
  search?: string | null;
}

const startOf = (revision: number): EventPlace => ({ revision, position: -1 });

const ANY_EVENT = { characterId: '', types: null, exceptTypes: [], phase: null, newestFirst: false };

function placeAt(picture: Picture, cursor: string | null, field: CursorField): EventPlace | null {
  if (cursor === null) return null;
  const { revision, eventId } = parseCursor(picture, cursor, field);
  if (eventId === undefined) return startOf(revision + 1);
  const whole = { after: startOf(revision), before: startOf(revision + 1), limit: LIMITS.balance };
  const event = picture.indexedEvents({ ...ANY_EVENT, ...whole }).find((found) => found.eventId === eventId);
  return event ? { revision, position: event.position } : refuseCursor(field);
}

/** From the first event that is about a phase to the last, or to the present while the phase is open. */
export function spanOfPhase(game: Game, picture: Picture, phase: number): Span {
  const [first, last] = readEach([false, true], (newestFirst) =>
    picture.indexedEvents({ ...ANY_EVENT, phase, newestFirst, after: null, before: null, limit: 1 }, false),
  ).flat();
  if (!first || !last) return { from: 1, until: 1 };
  return { from: first.revision, until: game.phaseUnderWay?.(picture) === phase ? null : last.revision + 1 };
}

/** A page of events, read from the index alone. `eventsAt` loads them. */
export function pageOfPlaces(game: Game, picture: Picture, request: EventRequest): Page<IndexedEvent> {
  const { characterId, types, exceptTypes = [], spans = [], secret } = request;
  const [after, before] = readEach(['after', 'before'] as const, (field) =>
    placeAt(picture, request[field], field),
  );
  if (characterId !== null && !picture.character(game.characters, characterId)) return emptyPage(request);
  const bounds = (...places: (EventPlace | null | undefined)[]) =>
    places.filter((place) => !!place).sort(comparePlaces);
  const starts = spans.map(({ from }) => startOf(from));
  const ends = spans.map(({ until }) => (until === null ? null : startOf(until)));
  const terms = searchTerms(request.search ?? '');
  const read = (range: Range) => {
    const filter = {
      characterId: request.tallyId ?? characterId ?? '',
      types,
      exceptTypes,
      phase: null,
      after: bounds(...starts, range.after === null ? null : after).at(-1) ?? null,
      before: bounds(...ends, range.before === null ? null : before)[0] ?? null,
      newestFirst: range.backwards,
      limit: range.limit,
    };
    return terms.length > 0
      ? searchEvents(picture, terms, filter, secret ?? null)
      : picture.indexedEvents(filter, secret);
  };
  return paginate(request, read, cursorOf);
}

/** Whoever asks only for what is public may repeat it, so they get none of the words that are theirs alone. */
export function pageOfEvents(
  picture: Picture,
  { nodes: places, pageInfo }: Page<IndexedEvent>,
  { secret }: Pick<EventRequest, 'secret'> = {},
): Page<GameEvent> {
  const nodes = eventsAt(secret === false ? picture.forTheTable : picture, places);
  return { nodes, edges: nodes.map((node) => ({ cursor: node.cursor, node })), pageInfo };
}

export const journalArgs = {
  ...eventArgs,
  secret: maybe(yesNo),
  search: searchArg('what you may read of them'),
};

export const events = defineQuery({
  name: 'events',
  args: record(journalArgs),
  answer: (args, picture, { game }) => pageOfEvents(picture, pageOfPlaces(game, picture, args), args),
});

/** Secret commands count only for those who may see them. */
export const seatLastActed = defineQuery({
  name: 'seatLastActed',
  args: record({ seatId: id }),
  answer({ seatId }, picture): string | null {
    if (!picture.get(Seats, seatId)) return null;
    const latest = { ...ANY_EVENT, actorId: seatId, after: null, before: null, newestFirst: true, limit: 1 };
    return eventsAt(picture, picture.indexedEvents(latest))[0]?.occurredAt ?? null;
  },
});
