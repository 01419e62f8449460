import { defineCommand } from '../../../kernel/referee/command';
import { findLiveSeat } from '../../../kernel/commands/seats';
import { LIMIT_EXCEEDED } from '../../../kernel/rules/refusals';
import { flag, id, maybe, name, oneOf, or, record } from '../../../kernel/input/shapes';
import type { SeatCaller } from '../../auth/callers';
import { WEBHOOK_FORMATS, WebhookRow } from '../../database/entities/webhook';
import { patternsShape } from '../../events/filter';
import type { Platform } from '../../runtime/platform';
import { keepersOf, refToWebhook, WebhookCreated } from '../events';
import { newSecret } from '../formats/standard';
import { AT_ONCE } from '../queue';
import { viewWebhook } from '../views';
import { NO_FAILURES, type WebhookRequest } from './change';
import {
  checkEventTypes,
  checkRelay,
  checkReminders,
  prepareUrlCheck,
  relayShape,
  remindersShape,
  urlShape,
} from './settings';

export const WEBHOOKS_PER_CAMPAIGN = 25;

const shape = record({
  url: urlShape,
  format: or(oneOf(WEBHOOK_FORMATS), 'STANDARD'),
  name: maybe(name),
  eventTypes: maybe(patternsShape),
  seatId: maybe(id),
  relay: maybe(relayShape),
  excludedEventTypes: or(patternsShape, []),
  storyOnly: flag(),
  reminders: maybe(remindersShape),
});

export async function webhookCreate(
  caller: SeatCaller,
  given: { url: string },
  platform: Platform,
): Promise<WebhookRequest> {
  const checkUrl = await prepareUrlCheck(platform, caller, given.url);
  const campaignId = caller.head.id;
  const secret = newSecret();
  let row: WebhookRow;
  return {
    async command(manager) {
      const count = await manager.countBy(WebhookRow, { campaignId });
      return defineCommand({
        name: 'webhookCreate',
        by: 'GM',
        permanent: true,
        input: shape,
        decide(input, scene) {
          if (count >= WEBHOOKS_PER_CAMPAIGN) {
            scene.refuse(LIMIT_EXCEEDED(`A campaign holds at most ${WEBHOOKS_PER_CAMPAIGN} webhooks.`));
          }
          checkUrl(scene);
          checkEventTypes(scene, input);
          checkReminders(scene, input, input.reminders);
          checkRelay(scene, input, input.relay);
          const seat = input.seatId === null ? undefined : findLiveSeat(scene, input.seatId);

          return (turn) => {
            const { revision } = turn.head;
            row = {
              ...input,
              ...NO_FAILURES,
              campaignId,
              id: turn.newId(),
              createdRevision: revision,
              changedRevision: revision,
              secret: input.format === 'STANDARD' ? secret : null,
              oldSecret: null,
              oldSecretUntil: null,
              consentRevision: seat?.id === scene.actor.id ? 0 : null,
              enabled: true,
              disabledReason: null,
              checkedRevision: revision,
              sentRevision: revision,
              sentIds: [],
              reminded: {},
              remindersSent: 0,
              remindAt: input.reminders && AT_ONCE,
              lease: null,
              leasedUntil: null,
            };
            const webhook = viewWebhook(row, scene.actor, scene.state);
            const { awaitingConsent } = webhook;
            turn.emit(WebhookCreated, { webhook: refToWebhook(row), awaitingConsent }, keepersOf(row));
            return { webhook };
          };
        },
      });
    },
    async keep(manager) {
      await manager.insert(WebhookRow, row);
      return { secret: row.secret };
    },
  };
}
