import type { EntityManager } from 'typeorm';
import { admits } from '../../kernel/audiences';
import type { Seat } from '../../kernel/seats';
import type { SeatCaller } from '../auth/callers';
import { WebhookRow } from '../database/entities/webhook';
import type { Platform } from '../runtime/platform';
import { isStorableId } from '../store/reads';
import { keepersOf, refToWebhook, type WebhookRef } from './events';

export interface WebhookProgress {
  cursor: string;
  failedAttempts: number;
  retryAt: string | null;
}

/** All that is ever shown of a webhook. */
export interface WebhookView extends WebhookRef {
  origin: string;
  eventTypes: string[] | null;
  seatId: string | null;
  awaitingConsent: boolean;
  enabled: boolean;
  disabledReason: string | null;
  oldSecretExpiresAt: string | null;
  progress: WebhookProgress | null;
}

export function viewWebhook(webhook: WebhookRow, viewer: Seat): WebhookView {
  const { eventTypes, seatId, enabled, disabledReason, attempts } = webhook;
  const progress = {
    cursor: `${webhook.sentRevision}`,
    failedAttempts: attempts,
    retryAt: (enabled && attempts > 0 && webhook.notBefore?.toISOString()) || null,
  };
  return {
    ...refToWebhook(webhook),
    origin: new URL(webhook.url).origin,
    eventTypes,
    seatId,
    awaitingConsent: seatId !== null && webhook.consentRevision === null,
    enabled,
    disabledReason,
    oldSecretExpiresAt: webhook.oldSecretUntil?.toISOString() ?? null,
    // Where another seat's webhook is stuck would show which commits hold that seat's secrets.
    progress: seatId === null || seatId === viewer.id ? progress : null,
  };
}

/** To anyone but a GM and the seat whose view it asks for, a webhook does not exist. */
export async function findWebhook(
  manager: EntityManager,
  campaignId: string,
  viewer: Seat,
  id: string,
): Promise<Readonly<WebhookRow> | undefined> {
  const webhook = isStorableId(id) ? await manager.findOneBy(WebhookRow, { campaignId, id }) : null;
  return webhook && admits(keepersOf(webhook), viewer) ? webhook : undefined;
}

export async function listWebhooks(
  { database }: Platform,
  { head, seat }: SeatCaller,
): Promise<WebhookView[]> {
  const webhooks = await database.source.manager.find(WebhookRow, {
    where: { campaignId: head.id },
    order: { createdRevision: 'ASC' },
  });
  return webhooks
    .filter((webhook) => admits(keepersOf(webhook), seat))
    .map((webhook) => viewWebhook(webhook, seat));
}
