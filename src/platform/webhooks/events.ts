import { type Audience, gmAnd } from '../../kernel/secrets/audiences';
import { defineEvent } from '../../kernel/campaign/journal';
import type { Seat } from '../../kernel/campaign/seats';
import type { WebhookFormat, WebhookRow } from '../database/entities/webhook';

/** Names a webhook in an event. Even its host is left out, since some services put the credential there. */
export interface WebhookRef {
  id: string;
  name: string | null;
  format: WebhookFormat;
}

export const refToWebhook = ({ id, name, format }: WebhookRef): WebhookRef => ({ id, name, format });

export const keepersOf = ({ seatId }: Pick<WebhookRow, 'seatId'>): Audience => gmAnd(seatId);

const KINDS = { STANDARD: '', DISCORD: 'Discord ', SLACK: 'Slack ', FOUNDRY_RELAY: 'Foundry ' };

const called = ({ name, format }: WebhookRef) => `${KINDS[format]}webhook${name === null ? '' : ` ${name}`}`;

// The events that someone needs to notice are not marked, so that no filter of bookkeeping hides them.
const ROUTINE = { bookkeeping: true } as const;

interface About {
  webhook: WebhookRef;
}

export const WebhookCreated = defineEvent<About & { awaitingConsent: boolean }>(
  'webhook.created',
  ({ webhook, awaitingConsent }) =>
    `The ${called(webhook)} is added${awaitingConsent ? ", and asks for a seat's consent" : ''}.`,
  ROUTINE,
);

export const WebhookUpdated = defineEvent<About & { enabled: boolean }>(
  'webhook.updated',
  ({ webhook, enabled }) => `The ${called(webhook)} is changed, and is ${enabled ? 'on' : 'off'}.`,
  ROUTINE,
);

export const WebhookDeleted = defineEvent<About>(
  'webhook.deleted',
  ({ webhook }) => `The ${called(webhook)} is deleted.`,
  ROUTINE,
);

export const WebhookSecretRotated = defineEvent<About>(
  'webhook.secret.rotated',
  ({ webhook }) => `The ${called(webhook)} has a new secret.`,
  ROUTINE,
);

export const WebhookReplayed = defineEvent<About>(
  'webhook.replayed',
  ({ webhook }) => `The ${called(webhook)} starts again from another point in the story.`,
  ROUTINE,
);

export const WebhookTested = defineEvent<About>(
  'webhook.tested',
  ({ webhook }) => `This is a test of the ${called(webhook)}.`,
  ROUTINE,
);

export const WebhookDisabled = defineEvent<About & { reason: string }>(
  'webhook.disabled',
  ({ webhook, reason }) => `The ${called(webhook)} has been switched off. ${reason}`,
);

export const WebhookWarned = defineEvent<About & { reason: string }>(
  'webhook.warned',
  ({ webhook, reason }) => `The ${called(webhook)} needs attention. ${reason}`,
);

// Public, since a GM who had borrowed the seat could otherwise leave a way to peek that nobody knew of.
export const WebhookConsentGiven = defineEvent<About & { seat: Seat }>(
  'webhook.consent.given',
  ({ webhook, seat }) => `${seat.name} lets the ${called(webhook)} receive their secrets.`,
);

export const WebhookConsentEnded = defineEvent<About & { seat: Seat }>(
  'webhook.consent.ended',
  ({ webhook, seat }) => `The ${called(webhook)} no longer receives the secrets of ${seat.name}.`,
  ROUTINE,
);
