import { randomUUID } from 'node:crypto';
import { LessThan } from 'typeorm';
import { validate as isUuid } from 'uuid';
import type { GameEvent } from '../../kernel/journal';
import { type Page, pageArgs, refuseCursor, toPage } from '../../kernel/queries/paging';
import { parseArgs } from '../../kernel/query';
import { id, record } from '../../kernel/shapes';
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

/** Writes nothing if the webhook was deleted meanwhile. */
export async function logAttempt(
  { database }: Platform,
  webhook: Pick<WebhookRow, 'campaignId' | 'id'>,
  event: GameEvent,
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
  const { first, after, webhookId } = parseArgs(logArgs, args);
  const { manager } = database.source;
  const webhook = await findWebhook(manager, head.id, seat, webhookId);
  if (!webhook) return null;

  const visible = { campaignId: head.id, webhookId, ...(webhook.seatId !== seat.id && { secret: false }) };
  let older = {};
  if (after !== null) {
    const last = isUuid(after)
      ? await manager.findOneBy(WebhookDeliveryRow, { ...visible, id: after })
      : null;
    older = { position: LessThan((last ?? refuseCursor()).position) };
  }
  const found = await manager.find(WebhookDeliveryRow, {
    where: { ...visible, ...older },
    order: { position: 'DESC' },
    take: first + 1,
  });
  return toPage(found, first, (delivery) => delivery.id);
}

/** By age alone: keeping a fixed number would let hidden attempts push out those that a GM can count. */
export async function pruneDeliveryLog({ database, now }: Platform): Promise<void> {
  await database.source.manager.delete(WebhookDeliveryRow, {
    attemptedAt: LessThan(new Date(now().getTime() - LOG_DAYS * 86_400_000)),
  });
}
