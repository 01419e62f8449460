import type { EventKind } from '../../kernel/campaign/journal';
import { Turn } from '../../kernel/referee/turn';
import { readableTime } from '../../kernel/text/phrases';
import { withCampaign } from '../commands/locking';
import { WebhookRow } from '../database/entities/webhook';
import type { WebhookCardRow } from '../database/entities/webhook-card';
import type { Platform } from '../runtime/platform';
import type { Subject } from './delivery-log';
import { keepersOf, refToWebhook, WebhookDisabled, type WebhookRef, WebhookWarned } from './events';

// How the server tells the GM of a webhook's trouble.

interface Alert {
  command: string;
  /** Null to change the row without an event. */
  kind: EventKind<{ webhook: WebhookRef; reason: string }> | null;
  reason: string;
  change: Partial<Pick<WebhookRow, 'enabled' | 'disabledReason' | 'warning' | 'loss'>>;
  /** Nothing is done unless the row still has these. */
  still: { changedRevision?: number; lease?: string };
}

async function alert(
  platform: Platform,
  endpoint: WebhookRow,
  { command, kind, reason, change, still }: Alert,
) {
  const { campaignId, id } = endpoint;
  await withCampaign(platform, campaignId, async ({ manager, decide, write }) => {
    const { affected } = await manager.update(WebhookRow, { campaignId, id, ...still }, change);
    if (!affected || !kind) return;
    const changes = await decide((world) => {
      const turn = new Turn(world, null);
      turn.emit(kind, { webhook: refToWebhook(endpoint), reason }, keepersOf(endpoint));
      return turn.finish(command, { actor: null, onBehalfOf: null, via: null }, false);
    });
    await write(changes);
    platform.log.info({ campaignId, webhookId: id, reason }, kind.type);
  });
}

/** A fault is not held against a webhook that was changed since it was read, nor by a sender that lost its lease. */
const unchanged = ({ changedRevision }: WebhookRow, lease: string | null) => ({
  changedRevision,
  ...(lease !== null && { lease }),
});

/** Switches an endpoint off, and says why. */
export const disable = (
  platform: Platform,
  endpoint: WebhookRow,
  reason: string,
  lease: string | null = null,
) =>
  alert(platform, endpoint, {
    command: 'webhookDisable',
    kind: WebhookDisabled,
    reason,
    change: { enabled: false, disabledReason: reason },
    still: unchanged(endpoint, lease),
  });

/** Says why an endpoint that stays on is not getting through. */
export const warn = (platform: Platform, endpoint: WebhookRow, reason: string) =>
  alert(platform, endpoint, {
    command: 'webhookWarn',
    kind: WebhookWarned,
    reason,
    change: { warning: reason },
    still: unchanged(endpoint, endpoint.lease),
  });

/** What is given up on stays so, and is told even if the webhook has been changed meanwhile. */
const reportLoss = (platform: Platform, endpoint: WebhookRow, reason: string, kind: Alert['kind']) =>
  alert(platform, endpoint, { command: 'webhookWarn', kind, reason, change: { loss: reason }, still: {} });

/** A secret event may be one that the GM cannot see, so it is not named. */
export function reportSkipped(
  platform: Platform,
  endpoint: WebhookRow,
  event: Subject,
  problem: string | null,
) {
  const which = event.secret ? 'A secret event' : `The event ${event.type} of revision ${event.revision}`;
  // A warning about a skipped warning could be skipped in its turn, without end.
  const kind = event.type === WebhookWarned.type ? null : WebhookWarned;
  return reportLoss(platform, endpoint, `${which} was skipped. ${problem ?? ''}`.trim(), kind);
}

export function reportStuckCard(platform: Platform, endpoint: WebhookRow, card: WebhookCardRow) {
  const which = card.secret
    ? 'A secret card'
    : `The card posted at ${readableTime(card.postedAt.toISOString())}`;
  const reason = `${which} holds words that have been edited or taken back, and the webhook cannot change it. Delete it by hand.`;
  return reportLoss(platform, endpoint, reason, WebhookWarned);
}
