import * as v from 'valibot';
import { INVALID_INPUT } from '../../../kernel/rules/refusals';
import { Seats } from '../../../kernel/campaign/seats';
import { id, maybe, name, or, record } from '../../../kernel/input/shapes';
import type { SeatCaller } from '../../auth/callers';
import { patternsShape } from '../../events/filter';
import type { Platform } from '../../runtime/platform';
import { keepersOf, refToWebhook, WebhookDeleted, WebhookSecretRotated, WebhookUpdated } from '../events';
import { newSecret } from '../formats/standard';
import { aboutWebhook, type Change, lapseConsent, type Target, type WebhookRequest } from './change';
import {
  checkEventTypes,
  checkRelay,
  checkReminders,
  prepareUrlCheck,
  relayShape,
  remindersShape,
  urlShape,
} from './settings';

export const OVERLAP_HOURS = { usual: 24, most: 168 };

const updateShape = record({
  webhookId: id,
  url: maybe(urlShape),
  relay: maybe(relayShape),
  enabled: maybe(v.boolean()),
  // From here on, null clears the setting and leaving it out keeps it.
  name: v.nullish(name),
  eventTypes: v.nullish(patternsShape),
  excludedEventTypes: v.nullish(patternsShape),
  storyOnly: v.nullish(v.boolean()),
  reminders: v.nullish(remindersShape),
});

export async function webhookUpdate(
  caller: SeatCaller,
  given: Target & { url?: string | null },
  platform: Platform,
): Promise<WebhookRequest> {
  const checkUrl = await prepareUrlCheck(platform, caller, given.url);
  return aboutWebhook(caller, given, {
    name: 'webhookUpdate',
    by: 'GM',
    input: updateShape,
    decide(
      { url, relay, enabled, name, eventTypes, excludedEventTypes, storyOnly, reminders },
      webhook,
      scene,
    ) {
      checkUrl(scene);
      checkEventTypes(scene, { eventTypes, excludedEventTypes });
      checkReminders(scene, webhook, reminders);
      if (url !== null || relay) checkRelay(scene, webhook, relay);
      if (enabled && webhook.seatId !== null && scene.state.require(Seats, webhook.seatId).revoked) {
        scene.refuse(INVALID_INPUT('The seat whose view it had was revoked.', { field: 'enabled' }));
      }
      const sending: Change = {
        ...(url !== null && { url }),
        ...(relay && { relay }),
        ...(eventTypes !== undefined && { eventTypes }),
        ...(excludedEventTypes !== undefined && { excludedEventTypes: excludedEventTypes ?? [] }),
        ...(storyOnly !== undefined && { storyOnly: storyOnly ?? false }),
        ...(reminders !== undefined && { reminders }),
        ...(reminders === null && { reminded: {} }),
      };
      const change: Change = {
        ...sending,
        ...(name !== undefined && { name }),
        ...(enabled !== null && { enabled, disabledReason: null }),
      };
      return (turn) => {
        const after = { ...webhook, ...change };
        turn.emit(WebhookUpdated, { webhook: refToWebhook(after), enabled: after.enabled }, keepersOf(after));
        return { ...change, ...(Object.keys(sending).length > 0 && lapseConsent(turn, scene, after)) };
      };
    },
  });
}

export const webhookDelete = (caller: SeatCaller, given: Target): WebhookRequest =>
  aboutWebhook(caller, given, {
    name: 'webhookDelete',
    by: 'GM',
    input: record({ webhookId: id }),
    decide: (_input, webhook) => (turn) => {
      turn.emit(WebhookDeleted, { webhook: refToWebhook(webhook) }, keepersOf(webhook));
      return null;
    },
  });

export function webhookSecretRotate(caller: SeatCaller, given: Target): WebhookRequest {
  const secret = newSecret();
  return aboutWebhook(caller, given, {
    name: 'webhookSecretRotate',
    by: 'GM',
    input: record({ webhookId: id, overlapHours: or(v.number(), OVERLAP_HOURS.usual) }),
    decide({ overlapHours }, webhook, scene) {
      if (webhook.format !== 'STANDARD') {
        scene.refuse(INVALID_INPUT('Only a STANDARD webhook has a secret.', { field: 'webhookId' }));
      }
      return (turn) => {
        turn.emit(WebhookSecretRotated, { webhook: refToWebhook(webhook) }, keepersOf(webhook));
        const overlaps = overlapHours > 0;
        return {
          secret,
          oldSecret: overlaps ? webhook.secret : null,
          oldSecretUntil: overlaps ? new Date(Date.parse(turn.now) + overlapHours * 3_600_000) : null,
          ...lapseConsent(turn, scene, webhook),
        };
      };
    },
  });
}
