import { open } from '../../kernel/state/documents';
import type { GameEvent } from '../../kernel/campaign/journal';
import { readEvents } from '../../kernel/queries/events';
import { type Seat, Seats } from '../../kernel/campaign/seats';
import { typesMatching } from '../events/filter';
import type { Platform } from '../runtime/platform';
import { Reader } from '../queries/reader';
import { isStory } from './cards/card';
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

/** A seat's secrets may be sent only from the moment that it agreed. */
export const isAgreedTo = ({ consentRevision }: Leased, { secret, revision }: GameEvent): boolean =>
  !secret || revision > (consentRevision ?? Infinity);

export async function readOutbox(platform: Platform, endpoint: Leased): Promise<Outbox> {
  const { head, eventTypes, storyOnly, sentRevision, sentIds } = endpoint;
  const excluded = typesMatching(endpoint.excludedEventTypes);
  const { events, cursor } = await new Reader(platform, head, viewerOf(endpoint)).look((picture) =>
    readEvents(picture, `${sentRevision}`, COMMITS_PER_READ, eventTypes && typesMatching(eventTypes)),
  );
  const owed = (event: GameEvent) =>
    // A later commit may have changed the seat's role or consent.
    event.revision <= head.revision &&
    !sentIds.includes(event.id) &&
    !excluded.includes(event.type) &&
    (!storyOnly || isStory(event)) &&
    // A test goes straight to the one endpoint that it is for.
    event.type !== WebhookTested.type &&
    isAgreedTo(endpoint, event);
  return { events: events.filter(owed), through: Math.min(Number(cursor), head.revision) };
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
