import { Turn } from '../../kernel/referee/turn';
import { withCampaign } from '../commands/locking';
import { WebhookRow } from '../database/entities/webhook';
import type { Platform } from '../runtime/platform';
import { keepersOf, refToWebhook, WebhookDisabled, WebhookWarned } from './events';

// How the server tells the GM of a webhook's trouble.

const ALERTS = {
  webhookDisable: {
    kind: WebhookDisabled,
    change: (reason: string) => ({ enabled: false, disabledReason: reason }),
  },
  webhookWarn: { kind: WebhookWarned, change: (reason: string) => ({ warning: reason }) },
};

/** Does nothing if the webhook was changed, or a sender lost its `lease`, since it was read. */
const alert =
  (command: keyof typeof ALERTS) =>
  async (platform: Platform, endpoint: WebhookRow, reason: string, lease: string | null = null) => {
    const { campaignId, id, changedRevision } = endpoint;
    const { kind, change } = ALERTS[command];
    await withCampaign(platform, campaignId, async ({ manager, decide, write }) => {
      const { affected } = await manager.update(
        WebhookRow,
        { campaignId, id, changedRevision, ...(lease !== null && { lease }) },
        change(reason),
      );
      if (!affected) return;
      const changes = await decide((world) => {
        const turn = new Turn(world, null);
        turn.emit(kind, { webhook: refToWebhook(endpoint), reason }, keepersOf(endpoint));
        return turn.finish(command, { actor: null, onBehalfOf: null, via: null }, false);
      });
      await write(changes);
      platform.log.info({ campaignId, webhookId: id, reason }, kind.type);
    });
  };

/** Switches an endpoint off, and says why. */
export const disable = alert('webhookDisable');

/** Says why an endpoint that stays on is not getting through. */
export const warn = alert('webhookWarn');
