import { ID, Int } from 'type-graphql';
import type { Reminders, WebhookFormat as Format } from '../../database/entities/webhook';
import type { DeliveryOutcome } from '../../database/entities/webhook-delivery';
import type { Delivery } from '../../webhooks/delivery-log';
import type { WebhookProgress as Progress, WebhookView } from '../../webhooks/views';
import { enumOf, field, object, optional } from '../decorators';
import { connection } from './paging';
import { DateTime } from './scalars';

export const WebhookFormat = enumOf<Format>('WebhookFormat', 'What kind of receiver a webhook speaks to.', {
  STANDARD: "Your own code. Signed JSON with the event's typed data, as Standard Webhooks defines.",
  DISCORD: "A Discord channel's webhook URL. Each event is an embed.",
  SLACK: 'A Slack incoming webhook. Each event is a message.',
  FOUNDRY_RELAY: "The ThreeHats REST relay for Foundry VTT. Each event is a card in the world's chat.",
});

const WebhookOutcome = enumOf<DeliveryOutcome>('WebhookOutcome', 'How an attempt to send an event ended.', {
  DELIVERED: 'The receiver took it.',
  FAILED: 'The receiver did not. Unless it was a test, it stays first in line.',
  SKIPPED: 'A chat service can never show this message, or change this card, so the webhook went on.',
});

@object('Names a webhook in an event.')
export class WebhookRef {
  @field(() => ID, 'Names the webhook in its campaign.')
  id!: string;

  @optional(() => String, 'What the GM calls it.')
  name!: string | null;

  @field(() => WebhookFormat, 'What kind of receiver it speaks to.')
  format!: Format;
}

@object('How far a webhook has got.')
class WebhookProgress implements Progress {
  @field(() => String, 'Everything up to here is dealt with. It can be passed as `after`.')
  cursor!: string;

  @field(() => Int, 'How many times the next event has been tried.')
  failedAttempts!: number;

  @optional(() => DateTime, 'When it will be tried again.')
  retryAt!: string | null;
}

@object('How a webhook announces who is awaited.')
class WebhookReminders implements Reminders {
  @field(() => Boolean, 'Whether it mentions the awaited seats whose `externalId` is a user of the service.')
  mention!: boolean;

  @field(() => Int, 'How long before a deadline it reminds again.')
  minutesBeforeDeadline!: number;
}

@object("An address that is sent the campaign's events, in order and at least once.")
export class Webhook extends WebhookRef implements WebhookView {
  @field(() => String, "The URL's scheme, host and port. The rest is often a credential, and is never shown.")
  origin!: string;

  @optional(() => [String], 'The kinds of event that it is sent. Null for all.')
  eventTypes!: string[] | null;

  @field(() => [String], 'The kinds of event that it is never sent.')
  excludedEventTypes!: string[];

  @field(() => Boolean, 'True if it is sent no bookkeeping.')
  storyOnly!: boolean;

  @optional(() => WebhookReminders, 'Its turn reminders. Null if it sends none.')
  reminders!: Reminders | null;

  @optional(() => ID, "The seat whose view it asks for. Null for a spectator's.")
  seatId!: string | null;

  @field(() => Boolean, "True while that seat does not agree. Meanwhile it gets a spectator's view.")
  awaitingConsent!: boolean;

  @field(() => Boolean, 'False if a GM paused it or the server switched it off. Its events wait for it.')
  enabled!: boolean;

  @optional(() => String, 'Why the server switched it off.')
  disabledReason!: string | null;

  @optional(
    () => String,
    'Why it is not getting through, until the next delivery. Or else the last event that it skipped, ' +
      'or card that it could not redraw, until a GM changes the webhook.',
  )
  warning!: string | null;

  @optional(() => DateTime, 'When the secret before the last rotation stops, or stopped, being used.')
  oldSecretExpiresAt!: string | null;

  @optional(() => WebhookProgress, "How far it has got. Null if its view is another seat's.")
  progress!: Progress | null;
}

@object('One attempt to send one event, or to redraw its card.')
export class WebhookDelivery implements Delivery {
  @field(() => ID, 'Names the attempt.')
  id!: string;

  @field(() => ID, "The event's id, which is also the `webhook-id` header.")
  eventId!: string;

  @field(() => String, 'The kind of event.')
  eventType!: string;

  @field(() => Int, "The event's revision.")
  revision!: number;

  @field(() => Int, 'Which try this was, counted from 1, and afresh after any change to the webhook.')
  attempt!: number;

  @field(() => WebhookOutcome, 'How it ended.')
  outcome!: DeliveryOutcome;

  @optional(() => Int, "The reply's status. Null if none came.")
  httpStatus!: number | null;

  @optional(() => String, 'What went wrong.')
  problem!: string | null;

  @field(() => Int, 'How long it took, in milliseconds.')
  durationMs!: number;

  @field(() => DateTime, 'When it began.')
  attemptedAt!: Date;
}

export const WebhookDeliveryConnection = connection(
  'WebhookDeliveryConnection',
  'delivery attempts',
  () => [WebhookDelivery],
  'newest first',
);
