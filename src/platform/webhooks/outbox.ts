import { open } from '../../kernel/state/documents';
import type { GameEvent } from '../../kernel/campaign/journal';
import { readEvents } from '../../kernel/queries/events';
import { type Seat, Seats } from '../../kernel/campaign/seats';
import { typesMatching } from '../events/filter';
import type { Platform } from '../runtime/platform';
import { Reader } from '../queries/reader';
import { isStory } from './cards/card';
import { REWORDING_TYPES } from './cards/rewording';
import { WebhookTested } from './events';
import type { Leased, Place } from './queue';

const COMMITS_PER_READ = 50;

/** The next events that an endpoint is owed. */
export interface Outbox {
  events: GameEvent[];
  /** The last commit that was read for them. */
  through: number;
}

/** Whose view an endpoint has, in the role that the seat has now. Null for a spectator's. */
export const viewerOf = ({ seat, consentRevision }: Leased): Seat | null =>
  seat && consentRevision !== null ? open(Seats, seat) : null;

/** A seat's secrets may be sent only from the moment that it agreed. Earlier commits are read as a spectator. */
export const viewerAt = (endpoint: Leased, revision: number): Seat | null =>
  revision > (endpoint.consentRevision ?? Infinity) ? viewerOf(endpoint) : null;

/** A program must also hear of an edit, to read the post again. */
const isStoryFor = ({ format }: Leased, event: GameEvent) =>
  isStory(event) || (format === 'STANDARD' && REWORDING_TYPES.includes(event.type));

export async function readOutbox(platform: Platform, endpoint: Leased): Promise<Outbox> {
  const { head, eventTypes, storyOnly, sentRevision, sentIds, consentRevision } = endpoint;
  const excluded = typesMatching(endpoint.excludedEventTypes);
  const beforeConsent = consentRevision !== null && sentRevision < consentRevision;
  // A commit after `head` may have changed the seat's role or consent.
  const last = beforeConsent ? Math.min(consentRevision, head.revision) : head.revision;
  const { events, cursor } = await new Reader(platform, head, viewerAt(endpoint, sentRevision + 1)).look(
    (picture) =>
      readEvents(picture, `${sentRevision}`, COMMITS_PER_READ, eventTypes && typesMatching(eventTypes)),
  );
  const owed = (event: GameEvent) =>
    event.revision <= last &&
    !sentIds.includes(event.id) &&
    !excluded.includes(event.type) &&
    (!storyOnly || isStoryFor(endpoint, event)) &&
    // A test goes straight to the one endpoint that it is for.
    event.type !== WebhookTested.type;
  return { events: events.filter(owed), through: Math.min(Number(cursor), last) };
}

/** Where an endpoint stands once the first event of its outbox, if there is one, is dealt with. */
export function placeAfterFirst(before: Place, { events: [first, next], through }: Outbox): Place {
  if (!first || !next) return { sentRevision: through, sentIds: [] };
  const sentRevision = next.revision - 1;
  if (next.revision > first.revision) return { sentRevision, sentIds: [] };
  return {
    sentRevision,
    sentIds: [...(before.sentRevision === sentRevision ? before.sentIds : []), first.id],
  };
}
