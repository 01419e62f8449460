import type { EntityManager } from 'typeorm';
import { admits } from '../../kernel/secrets/audiences';
import { canPlay, type Seat, Seats } from '../../kernel/campaign/seats';
import { readEach } from '../../kernel/state/source';
import type { Documents } from '../../kernel/state/state';
import type { SeatCaller } from '../auth/callers';
import { type Reminders, WebhookRow } from '../database/entities/webhook';
import { Reader } from '../queries/reader';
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
  excludedEventTypes: string[];
  storyOnly: boolean;
  reminders: Reminders | null;
  seatId: string | null;
  awaitingConsent: boolean;
  enabled: boolean;
  disabledReason: string | null;
  warning: string | null;
  oldSecretExpiresAt: string | null;
  progress: WebhookProgress | null;
}

export function viewWebhook(webhook: WebhookRow, viewer: Seat, documents: Documents): WebhookView {
  const { eventTypes, excludedEventTypes, storyOnly, reminders } = webhook;
  const { seatId, enabled, disabledReason, attempts } = webhook;
  const unagreed = seatId !== null && webhook.consentRevision === null && documents.require(Seats, seatId);
  const progress = {
    cursor: `${webhook.sentRevision}`,
    failedAttempts: attempts,
    retryAt: (enabled && attempts > 0 && webhook.notBefore?.toISOString()) || null,
  };
  return {
    ...refToWebhook(webhook),
    origin: new URL(webhook.url).origin,
    eventTypes,
    excludedEventTypes,
    storyOnly,
    reminders,
    seatId,
    // A seat that only watches has no command to agree with, so it is asked once its role lets it play.
    awaitingConsent: unagreed && canPlay({ ...unagreed, revoked: false }),
    enabled,
    disabledReason,
    warning: webhook.warning ?? webhook.loss,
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

export async function listWebhooks(platform: Platform, { head, seat }: SeatCaller): Promise<WebhookView[]> {
  const webhooks = await platform.database.source.manager.find(WebhookRow, {
    where: { campaignId: head.id },
    order: { createdRevision: 'ASC' },
  });
  const visible = webhooks.filter((webhook) => admits(keepersOf(webhook), seat));
  return new Reader(platform, head, seat).look((picture) =>
    readEach(visible, (webhook) => viewWebhook(webhook, seat, picture)),
  );
}
