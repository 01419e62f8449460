import { FORBIDDEN, INVALID_INPUT } from '../../../kernel/rules/refusals';
import type { Scene } from '../../../kernel/referee/scene';
import { id, record } from '../../../kernel/input/shapes';
import type { SeatCaller } from '../../auth/callers';
import type { WebhookRow } from '../../database/entities/webhook';
import { refToWebhook, WebhookConsentGiven } from '../events';
import { aboutWebhook, endConsent, type Target, type WebhookRequest } from './change';
import { urlShape } from './settings';

const refuseOthers = (scene: Scene) =>
  scene.refuse(FORBIDDEN('Only the seat whose view a webhook asks for may answer.', { field: 'webhookId' }));

const isOwn = (scene: Scene, webhook: WebhookRow) => webhook.seatId === scene.actor.id;

/** The seat gives the URL itself, since a stored one is never shown and could have been changed a moment ago. */
export const webhookConsentGive = (caller: SeatCaller, given: Target): WebhookRequest =>
  aboutWebhook(caller, given, {
    name: 'webhookConsentGive',
    by: 'PLAYER',
    input: record({ webhookId: id, url: urlShape }),
    decide({ url }, webhook, scene) {
      if (!isOwn(scene, webhook)) return refuseOthers(scene);
      if (url !== webhook.url) {
        scene.refuse(INVALID_INPUT('url is not where this webhook sends.', { field: 'url' }));
      }
      return (turn) => {
        turn.emit(WebhookConsentGiven, { webhook: refToWebhook(webhook), seat: scene.actor });
        return { consentRevision: webhook.consentRevision ?? turn.head.revision };
      };
    },
  });

export const webhookConsentWithdraw = (caller: SeatCaller, given: Target): WebhookRequest =>
  aboutWebhook(caller, given, {
    name: 'webhookConsentWithdraw',
    by: 'PLAYER',
    input: record({ webhookId: id }),
    decide: (_input, webhook, scene) =>
      isOwn(scene, webhook) ? (turn) => endConsent(turn, webhook) : refuseOthers(scene),
  });
