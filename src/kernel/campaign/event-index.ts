import type { Audience, Viewer } from '../secrets/audiences';
import { charactersIn } from './characters';
import { DOCUMENT_ID } from '../state/stored';
import { folded } from '../text/search';
import type { Commit, StoredEvent, Words } from './journal';

// Each event is listed under everyone who may see it, once for the whole journal and once for each character
// that it names. So a page is read straight off a few lists, however many secrets lie between its events.

/** Where an event stands in the journal. Its position is never shown, since it counts the secrets before it. */
export interface EventPlace {
  revision: number;
  position: number;
}

export interface IndexedEvent extends EventPlace {
  eventId: string;
}

export interface IndexEntry extends IndexedEvent {
  /** `table`, `gm`, or `seat:` and a seat's id. With `aside:` before it, the list is only for searches. */
  audience: string;
  /** Empty in the list of all events. A tally's ledger is a list too, under the tally's id. */
  characterId: string;
  type: string;
  /** For an event that is about a phase of generation. */
  phase: number | null;
  /** These two are only in the list of all events. The words are those that this audience was told, folded. */
  words: string | null;
  actorId: string | null;
}

export interface EventFilter {
  audiences: readonly string[];
  characterId: string;
  types: readonly string[] | null;
  exceptTypes: readonly string[];
  phase: number | null;
  /** Only this one. */
  eventId?: string;
  /** Only those of this seat's commands. */
  actorId?: string;
  /** Only those whose words held all of these when they were told. */
  terms?: readonly string[];
  after: EventPlace | null;
  before: EventPlace | null;
  newestFirst: boolean;
  limit: number;
}

/** An imported event may hold anything, and an id that no document could have names nothing. */
const couldBeId = (id: unknown) => typeof id === 'string' && DOCUMENT_ID.test(id);

const membersOf = (audience: Audience | null): string[] =>
  audience
    ? [
        ...(audience.gm ? ['gm'] : []),
        ...new Set(audience.seatIds.filter(couldBeId).map((id) => `seat:${id}`)),
      ]
    : ['table'];

/** The lists that a viewer reads. */
export const audiencesOf = (viewer: Viewer): string[] =>
  viewer && viewer.role !== 'SPECTATOR'
    ? ['table', ...membersOf({ gm: viewer.role === 'GM', seatIds: [viewer.id] })]
    : ['table'];

/** The lists that find an event by a caption or a reason which only some of its audience read. */
export const asideOf = (audience: string): string => `aside:${audience}`;

function searchedWords({ summary, lines = [] }: StoredEvent, typed: Words[], member: string): string {
  const told = typed.filter(({ audience }) => !audience || membersOf(audience).includes(member));
  const texts = [
    summary,
    ...lines.filter((line) => !summary.includes(line)),
    ...told.map(({ text }) => text),
  ];
  return folded(texts.join('\n'));
}

export function phaseOf(data: object): number | null {
  const phase = 'phase' in data ? data.phase : null;
  return typeof phase === 'number' && /^\d{1,4}$/.test(`${phase}`) ? phase : null;
}

const tallyIdsIn = (data: object): string[] =>
  'tallyId' in data && couldBeId(data.tallyId) ? [String(data.tallyId)] : [];

type Indexed = Pick<Commit, 'revision' | 'events' | 'actor' | 'caption' | 'reason'>;

export function indexEntriesOf({ revision, events, actor, caption, reason }: Indexed): IndexEntry[] {
  const typed = [caption, reason].filter((words) => words !== undefined);
  const inOnWords = [...new Set(typed.flatMap(({ audience }) => (audience ? membersOf(audience) : [])))];
  const actorId = actor && couldBeId(actor.id) ? actor.id : null;
  return events.flatMap((event, position) => {
    const { id: eventId, type, data } = event;
    const entry = {
      revision,
      position,
      eventId,
      type,
      phase: phaseOf(data),
      characterId: '',
      words: null,
      actorId: null,
    };
    const characterIds = [
      ...charactersIn(data)
        .map(({ id }) => id)
        .filter(couldBeId),
      ...tallyIdsIn(data),
    ];
    const listed = membersOf(event.audience).flatMap((audience) => [
      { ...entry, audience, actorId, words: searchedWords(event, typed, audience) },
      ...characterIds.map((characterId) => ({ ...entry, audience, characterId })),
    ]);
    const asides = (event.audience ? [] : inOnWords).map((member) => ({
      ...entry,
      audience: asideOf(member),
      words: searchedWords(event, typed, member),
    }));
    return [...listed, ...asides];
  });
}
