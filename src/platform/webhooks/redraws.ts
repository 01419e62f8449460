import { createHash, randomUUID } from 'node:crypto';
import { In, IsNull, Not } from 'typeorm';
import type { CampaignHead } from '../../kernel/campaign/head';
import type { GameEvent } from '../../kernel/campaign/journal';
import type { Seat } from '../../kernel/campaign/seats';
import { type EventBatch, readEvents } from '../../kernel/queries/events';
import { WebhookRow } from '../database/entities/webhook';
import { type Posted, WebhookCardRow } from '../database/entities/webhook-card';
import { Reader } from '../queries/reader';
import type { Platform } from '../runtime/platform';
import { type Attempt, FORMATS } from './attempt';
import { cardOf } from './cards/card';
import { quotedBy, rewordedBy, REWORDING_TYPES, type Topic } from './cards/rewording';
import type { Message } from './formats/format';
import type { Outgoing } from './http-client';
import { viewerAt } from './outbox';
import type { Leased } from './queue';

// Keeps the cards that a webhook has posted true to their events, whatever its filters and its place in the journal.

const COMMITS_PER_READ = 200;

/** A webhook may have lost sight of what it once posted. Only topics are read in this view, and never words. */
const ANY_GM: Seat = { id: '', name: '', role: 'GM', externalId: null, revoked: false };

/** A card that no longer reads as its event does. */
export interface Redraw {
  card: WebhookCardRow;
  /** The new words' digest if they are to be shown, and null if the card is to be deleted. */
  digest: string | null;
  /** Set if this event is to be posted anew, in a chat whose cards cannot be edited. The old card is deleted next. */
  reposts?: GameEvent;
  /** The edit or the deletion. Undefined for a repost, or if the card is out of this webhook's reach. */
  request: Outgoing | undefined;
}

export const postsCards = ({ format }: Leased): boolean => format !== 'STANDARD';

/** Marks are left out: that a roll has since been undone is not worth a request. */
export function digestOf(event: GameEvent): string {
  const { headline, lines, caption } = cardOf(event);
  return createHash('sha256')
    .update(JSON.stringify([headline, lines, caption]))
    .digest('base64url');
}

const keyOf = ({ campaignId, webhookId, revision, id }: WebhookCardRow) => ({
  campaignId,
  webhookId,
  revision,
  id,
});

/** Writes nothing if the webhook was deleted meanwhile. */
export async function keepCard(
  { database }: Platform,
  { campaignId, id: webhookId }: Leased,
  event: GameEvent,
  posted: Posted | null,
  postedAt: Date,
): Promise<void> {
  await database.source.transaction(async (manager) => {
    const where = { campaignId, id: webhookId };
    if (!(await manager.findOne(WebhookRow, { where, lock: { mode: 'for_key_share' } }))) return;
    await manager.insert(WebhookCardRow, {
      campaignId,
      webhookId,
      revision: event.revision,
      id: randomUUID(),
      eventId: event.id,
      eventType: event.type,
      secret: event.secret,
      topic: quotedBy(event)?.toString() ?? null,
      digest: digestOf(event),
      posted,
      postedAt,
    });
  });
}

/** For each batch of the commits after a revision, the conditions that find the cards which it may have reworded. */
export async function* rewordedSince(platform: Platform, head: CampaignHead, revision: number) {
  const reader = new Reader(platform, head, ANY_GM);
  let batch: EventBatch = { events: [], cursor: `${revision}`, more: revision < head.revision };
  while (batch.more) {
    const { cursor } = batch;
    batch = await reader.look((picture) => readEvents(picture, cursor, COMMITS_PER_READ, REWORDING_TYPES));
    const topics: Topic[] = batch.events.flatMap((event) => rewordedBy(event) ?? []);
    if (topics.length === 0) continue;
    yield { revision: In(topics.filter((topic) => typeof topic === 'number')) };
    yield { topic: In(topics.map(String)) };
  }
}

/** Marks the cards that play since `checkedRevision` may have reworded. False if it has reworded no event at all. */
export async function markReworded(platform: Platform, endpoint: Leased): Promise<boolean> {
  const cards = { campaignId: endpoint.campaignId, webhookId: endpoint.id, owed: IsNull() };
  let reworded = false;
  for await (const about of rewordedSince(platform, endpoint.head, endpoint.checkedRevision)) {
    reworded = true;
    await platform.database.source.manager.update(WebhookCardRow, { ...cards, ...about }, { owed: 'REDRAW' });
  }
  return reworded;
}

/** A card's event as its readers may read it now. A GM still reads struck words, but a public card is the table's. */
async function eventOf(platform: Platform, endpoint: Leased, { revision, eventId, secret }: WebhookCardRow) {
  const viewer = secret ? viewerAt(endpoint, revision) : null;
  const [commit] = await new Reader(platform, endpoint.head, viewer).look((picture) =>
    picture.journal({ fromRevision: revision, limit: 1 }),
  );
  return commit?.events.find((event) => event.id === eventId);
}

/** The next of the marked cards whose words have changed. It is edited where that can be done, and else deleted. */
export async function nextRedraw(platform: Platform, endpoint: Leased): Promise<Redraw | undefined> {
  const { manager } = platform.database.source;
  const { redrawing } = FORMATS[endpoint.format];
  for (;;) {
    const card = await manager.findOne(WebhookCardRow, {
      where: { campaignId: endpoint.campaignId, webhookId: endpoint.id, owed: Not(IsNull()) },
      order: { revision: 'ASC' },
    });
    if (!card) return undefined;
    const event = await eventOf(platform, endpoint, card);
    if (event && card.owed === 'REDRAW' && digestOf(event) === card.digest) {
      await manager.update(WebhookCardRow, keyOf(card), { owed: null });
      continue;
    }
    const about: Omit<Message, 'event'> = {
      endpoint,
      campaign: endpoint.head,
      now: platform.now(),
      serverUrl: platform.settings.PUBLIC_URL,
    };
    if (event && !event.struck && !redrawing?.edit && card.owed === 'REDRAW') {
      return { card, digest: digestOf(event), reposts: event, request: undefined };
    }
    const { posted } = card;
    if (!posted || posted.senderId !== redrawing?.senderId(endpoint)) {
      return { card, digest: null, request: undefined };
    }
    return event && redrawing.edit && card.owed === 'REDRAW'
      ? { card, digest: digestOf(event), request: redrawing.edit({ ...about, event }, posted) }
      : { card, digest: null, request: redrawing.delete(about, posted) };
  }
}

/** Whether the service has refused the last means of taking a card's old words away. */
export const isStuck = ({ digest }: Redraw, { kind }: Attempt): boolean =>
  kind === 'rejected' && digest === null;

/** Records a redraw that is over: `taken` by the service, or else refused. */
export async function settleRedraw(
  { database }: Platform,
  { card, digest, reposts }: Redraw,
  taken: boolean,
): Promise<void> {
  const { manager } = database.source;
  const edited = taken && !reposts;
  if (digest === null) await manager.delete(WebhookCardRow, keyOf(card));
  else
    await manager.update(WebhookCardRow, keyOf(card), edited ? { digest, owed: null } : { owed: 'DELETE' });
}
