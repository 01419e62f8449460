import type { Picture } from '../../../kernel/secrets/picture';
import { INVALID_INPUT } from '../../../kernel/rules/refusals';
import { id, record } from '../../../kernel/input/shapes';
import type { SeatCaller } from '../../auth/callers';
import { keepersOf, refToWebhook, WebhookReplayed } from '../events';
import type { Place } from '../queue';
import { aboutWebhook, type Target, type WebhookRequest } from './change';

/** The cursor is read as the GM sees the journal, so it cannot be used to ask whether a hidden event exists. */
function placeOf(picture: Picture, cursor: string): Place | undefined {
  const revision = Number(/^\d{1,9}(?=\.|$)/.exec(cursor)?.[0] ?? Infinity);
  if (revision > picture.campaign.revision) return undefined;
  if (!cursor.includes('.')) return { sentRevision: revision, sentIds: [] };
  const events = picture.journal({ fromRevision: revision, limit: 1 })[0]?.events ?? [];
  const passed = events.slice(0, events.findIndex((event) => event.cursor === cursor) + 1);
  return passed.length > 0
    ? { sentRevision: revision - 1, sentIds: passed.map((event) => event.id) }
    : undefined;
}

export const webhookReplay = (caller: SeatCaller, given: Target): WebhookRequest =>
  aboutWebhook(caller, given, {
    name: 'webhookReplay',
    by: 'GM',
    input: record({ webhookId: id, after: id }),
    decide({ after }, webhook, scene) {
      const place = placeOf(scene.picture, after.trim());
      if (!place) {
        const message = "after must be an event's cursor or a revision of this campaign.";
        return scene.refuse(INVALID_INPUT(message, { field: 'after' }));
      }
      return (turn) => {
        turn.emit(WebhookReplayed, { webhook: refToWebhook(webhook) }, keepersOf(webhook));
        return place;
      };
    },
  });
