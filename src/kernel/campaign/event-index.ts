import type { Audience, Viewer } from '../secrets/audiences';
import { charactersIn } from './characters';
import { DOCUMENT_ID } from '../state/documents';
import type { Commit } from './journal';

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
  /** `table`, `gm`, or `seat:` and a seat's id. */
  audience: string;
  /** Empty in the list of all events. A tally's ledger is a list too, under the tally's id. */
  characterId: string;
  type: string;
  /** For an event that is about a phase of generation. */
  phase: number | null;
}

export interface EventFilter {
  audiences: readonly string[];
  characterId: string;
  types: readonly string[] | null;
  exceptTypes: readonly string[];
  phase: number | null;
  /** Only this one. */
  eventId?: string;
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

export function phaseOf(data: object): number | null {
  const phase = 'phase' in data ? data.phase : null;
  return typeof phase === 'number' && /^\d{1,4}$/.test(`${phase}`) ? phase : null;
}

const tallyIdsIn = (data: object): string[] =>
  'tallyId' in data && couldBeId(data.tallyId) ? [String(data.tallyId)] : [];

export function indexEntriesOf({ revision, events }: Pick<Commit, 'revision' | 'events'>): IndexEntry[] {
  return events.flatMap(({ id: eventId, type, audience: secret, data }, position) => {
    const characterIds = [
      '',
      ...charactersIn(data)
        .map(({ id }) => id)
        .filter(couldBeId),
      ...tallyIdsIn(data),
    ];
    const phase = phaseOf(data);
    return membersOf(secret).flatMap((audience) =>
      [...new Set(characterIds)].map((characterId) => ({
        audience,
        characterId,
        revision,
        position,
        eventId,
        type,
        phase,
      })),
    );
  });
}
