import type * as v from 'valibot';
import { defineCommand } from '../../../kernel/referee/command';
import { NOT_FOUND } from '../../../kernel/rules/refusals';
import type { Scene } from '../../../kernel/referee/scene';
import { Seats } from '../../../kernel/campaign/seats';
import type { Turn } from '../../../kernel/referee/turn';
import type { SeatCaller } from '../../auth/callers';
import { WebhookRow } from '../../database/entities/webhook';
import type { CommandRequest } from '../../commands/pipeline';
import { refToWebhook, WebhookConsentEnded } from '../events';
import { findWebhook, viewWebhook, type WebhookView } from '../views';

/** A command and the writing of its row. They are made for each request, since they share what the command decides. */
export type WebhookRequest = Pick<CommandRequest<{ webhook: WebhookView }>, 'command' | 'keep'>;

export interface Target {
  webhookId: string;
}

/** Only the columns that change are written, since a sender may be moving the others. */
export type Change = Partial<WebhookRow>;

export const NO_FAILURES = {
  attempts: 0,
  failures: 0,
  notBefore: null,
  wakeRevision: null,
  failingSince: null,
  warning: null,
  loss: null,
};

interface ChangeSpec<Input> {
  name: string;
  by: 'GM' | 'PLAYER';
  input: v.GenericSchema<unknown, Input>;
  decide(
    input: Input,
    webhook: Readonly<WebhookRow>,
    scene: Scene,
  ): ((turn: Turn) => Change | null) | undefined;
}

/** A command about an existing webhook. Its act returns the change, or null to delete it. */
export function aboutWebhook<Input>(
  { head, seat }: SeatCaller,
  { webhookId }: Target,
  spec: ChangeSpec<Input>,
): WebhookRequest {
  let change: Change | null = null;
  return {
    async command(manager) {
      const webhook = await findWebhook(manager, head.id, seat, webhookId);
      return defineCommand({
        name: spec.name,
        by: spec.by,
        permanent: true,
        input: spec.input,
        decide(input, scene) {
          if (!webhook) {
            return scene.refuse(
              NOT_FOUND('webhookId names no webhook in this campaign.', { field: 'webhookId' }),
            );
          }
          const act = spec.decide(input, webhook, scene);
          return (
            act &&
            ((turn) => {
              const decided = act(turn);
              // Whoever changes a webhook may have mended it, so it is tried again at once.
              change = decided && { ...decided, ...NO_FAILURES, changedRevision: turn.head.revision };
              return { webhook: viewWebhook({ ...webhook, ...change }, seat, turn.state) };
            })
          );
        },
      });
    },
    async keep(manager, _result, campaignId) {
      const key = { campaignId, id: webhookId };
      await (change ? manager.update(WebhookRow, key, change) : manager.delete(WebhookRow, key));
      return { secret: change?.secret };
    },
  };
}

export function endConsent(turn: Turn, webhook: WebhookRow): Change {
  if (webhook.seatId === null || webhook.consentRevision === null) return {};
  const seat = turn.state.require(Seats, webhook.seatId);
  turn.emit(WebhookConsentEnded, { webhook: refToWebhook(webhook), seat });
  return { consentRevision: null };
}

/** A seat agreed to a webhook as it stood, so when anyone else alters where or what it sends, the seat must agree again. */
export const lapseConsent = (turn: Turn, scene: Scene, webhook: WebhookRow): Change =>
  webhook.seatId === scene.actor.id ? {} : endConsent(turn, webhook);
