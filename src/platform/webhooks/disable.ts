import { Turn } from '../../kernel/turn';
import { WebhookRow } from '../database/entities/webhook';
import { withCampaign } from '../commands/pipeline';
import type { Platform } from '../runtime/platform';
import { keepersOf, refToWebhook, WebhookDisabled } from './events';

/** Switches an endpoint off and tells the GM why, unless it was changed, or a sender lost its `lease`, since it was read. */
export async function disable(
  platform: Platform,
  endpoint: WebhookRow,
  reason: string,
  lease: string | null = null,
): Promise<void> {
  const { campaignId, id, changedRevision } = endpoint;
  await withCampaign(platform, campaignId, async ({ manager, decide, write }) => {
    const { affected } = await manager.update(
      WebhookRow,
      { campaignId, id, changedRevision, ...(lease !== null && { lease }) },
      { enabled: false, disabledReason: reason },
    );
    if (!affected) return;
    const changes = await decide((world) => {
      const turn = new Turn(world, null);
      turn.emit(WebhookDisabled, { webhook: refToWebhook(endpoint), reason }, keepersOf(endpoint));
      return turn.finish('webhookDisable', { actor: null, onBehalfOf: null, via: null }, false);
    });
    write(changes);
    platform.log.info({ campaignId, webhookId: id, reason }, 'disabled a webhook');
  });
}
