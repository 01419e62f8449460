import type { GameEvent } from '../../../kernel/campaign/journal';
import { INVALID_INPUT } from '../../../kernel/rules/refusals';
import { id, record } from '../../../kernel/input/shapes';
import type { SeatCaller } from '../../auth/callers';
import type { Platform } from '../../runtime/platform';
import { disable } from '../alerts';
import { attempt } from '../attempt';
import { HttpClient } from '../http-client';
import { type Delivery, logAttempt } from '../delivery-log';
import { keepersOf, refToWebhook, WebhookTested } from '../events';
import { findWebhook } from '../views';
import { aboutWebhook, type Target, type WebhookRequest } from './change';

/** Shorter than a delivery's limit, so that the result comes before the caller's own client gives up. */
const TEST_MS = 8_000;

/** Only records the test, and marks its payload `fresh`, which a repeat under the same key is not. */
export const webhookTest = (caller: SeatCaller, given: Target): WebhookRequest => ({
  command: aboutWebhook(caller, given, {
    name: 'webhookTest',
    by: 'GM',
    input: record({ webhookId: id }),
    decide(_input, webhook, scene) {
      // Discord bars the whole server if it keeps calling a webhook that is gone.
      if (webhook.format === 'DISCORD' && webhook.disabledReason !== null) {
        const message = `This webhook was switched off. ${webhook.disabledReason} Mend it and set enabled before a test.`;
        scene.refuse(INVALID_INPUT(message, { field: 'webhookId' }));
      }
      return (turn) => {
        turn.emit(WebhookTested, { webhook: refToWebhook(webhook) }, keepersOf(webhook));
        return null;
      };
    },
  }).command,
  keep: () => Promise.resolve({ fresh: true }),
});

/** Sends a committed test at once, past the queue, so that a paused or failing webhook can be tried. */
export async function sendTest(
  platform: Platform,
  { head, seat }: SeatCaller,
  { webhookId }: Target,
  tested: GameEvent,
): Promise<Delivery | null> {
  const endpoint = await findWebhook(platform.database.source.manager, head.id, seat, webhookId);
  if (!endpoint) return null;
  // It holds nothing of the game, and is meant to be seen wherever the webhook posts.
  const event = { ...tested, secret: false };
  const httpClient = new HttpClient(platform.settings.WEBHOOK_ALLOWED_HOSTS, TEST_MS);
  const made = await attempt(platform, httpClient, { endpoint, campaign: head, event }).finally(() =>
    httpClient.close(),
  );
  if (made.kind === 'gone' && endpoint.disabledReason === null)
    await disable(platform, endpoint, made.problem ?? '');
  return logAttempt(platform, endpoint, event, 1, made);
}
