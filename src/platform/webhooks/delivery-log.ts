import { randomUUID } from 'node:crypto';
import { And, LessThan, MoreThan } from 'typeorm';
import { validate as isUuid } from 'uuid';
import type { GameEvent } from '../../kernel/campaign/journal';
import {
  type CursorField,
  type Page,
  pageArgs,
  pageFrom,
  type Range,
  rangesFor,
  refuseCursor,
} from '../../kernel/queries/paging';
import { parseArgs } from '../../kernel/referee/query';
import { id, record } from '../../kernel/input/shapes';
import type { SeatCaller } from '../auth/callers';
import type { WebhookRow } from '../database/entities/webhook';
import { type DeliveryOutcome, WebhookDeliveryRow } from '../database/entities/webhook-delivery';
import type { Platform } from '../runtime/platform';
import { Statement } from '../store/statement';
import type { Attempt } from './attempt';
import { findWebhook } from './views';

export const LOG_DAYS = 7;

const OUTCOMES: Partial<Record<Attempt['kind'], DeliveryOutcome>> = {
  delivered: 'DELIVERED',
  rejected: 'SKIPPED',
};

export type Delivery = Omit<WebhookDeliveryRow, 'campaignId' | 'webhookId' | 'position' | 'secret'>;

/** The event that an attempt was for. */
export type Subject = Pick<GameEvent, 'id' | 'type' | 'revision' | 'secret'>;

/** Writes nothing if the webhook was deleted meanwhile. */
export async function logAttempt(
  { database }: Platform,
  webhook: Pick<WebhookRow, 'campaignId' | 'id'>,
  event: Subject,
  attempt: number,
  { kind, httpStatus, problem, durationMs, attemptedAt }: Attempt,
): Promise<Delivery> {
  const delivery = {
    id: randomUUID(),
    eventId: event.id,
    eventType: event.type,
    revision: event.revision,
    attempt,
    outcome: OUTCOMES[kind] ?? 'FAILED',
    httpStatus,
    problem,
    durationMs,
    attemptedAt,
  };
  const statement = new Statement();
  const { bind } = statement;
  await statement.run(
    database.source.manager,
    `INSERT INTO webhook_delivery (campaign_id, webhook_id, secret,
       id, event_id, event_type, revision, attempt, outcome, http_status, problem, duration_ms, attempted_at)
     SELECT campaign_id, id, ${[event.secret, ...Object.values(delivery)].map(bind).join(', ')}
     FROM webhook WHERE campaign_id = ${bind(webhook.campaignId)} AND id = ${bind(webhook.id)} FOR KEY SHARE`,
  );
  return delivery;
}

const logArgs = record({ ...pageArgs, webhookId: id });

/** Newest first. Attempts at secret events are there only for the seat whose secrets they are. */
export async function readDeliveryLog(
  { database }: Platform,
  { head, seat }: SeatCaller,
  args: unknown,
): Promise<Page<Delivery> | null> {
  const { webhookId, ...request } = parseArgs(logArgs, args);
  const { manager } = database.source;
  const webhook = await findWebhook(manager, head.id, seat, webhookId);
  if (!webhook) return null;

  const visible = { campaignId: head.id, webhookId, ...(webhook.seatId !== seat.id && { secret: false }) };
  const positionAt = async (field: CursorField) => {
    const id = request[field];
    if (id === null) return '';
    const row = isUuid(id) ? await manager.findOneBy(WebhookDeliveryRow, { ...visible, id }) : null;
    return (row ?? refuseCursor(field)).position;
  };
  const [newest, oldest] = [await positionAt('after'), await positionAt('before')];
  const read = ({ after, before, backwards, limit }: Range) => {
    const bounds = [
      ...(after === null ? [] : [LessThan(newest)]),
      ...(before === null ? [] : [MoreThan(oldest)]),
    ];
    return manager.find(WebhookDeliveryRow, {
      where: { ...visible, ...(bounds.length > 0 && { position: And(...bounds) }) },
      order: { position: backwards ? 'ASC' : 'DESC' },
      take: limit,
    });
  };
  return pageFrom<Delivery>(
    request,
    await Promise.all(rangesFor(request).map(read)),
    (delivery) => delivery.id,
  );
}

/** By age alone: keeping a fixed number would let hidden attempts push out those that a GM can count. */
export async function pruneDeliveryLog({ database, now }: Platform): Promise<void> {
  await database.source.manager.delete(WebhookDeliveryRow, {
    attemptedAt: LessThan(new Date(now().getTime() - LOG_DAYS * 86_400_000)),
  });
}
