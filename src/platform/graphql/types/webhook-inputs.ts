import { IsOptional, Max, MaxLength, Min } from 'class-validator';
import { ID, Int } from 'type-graphql';
import type { WebhookFormat as WebhookFormatName } from '../../database/entities/webhook';
import { PATTERNS } from '../../events/filter';
import { OVERLAP_HOURS } from '../../webhooks/commands/manage';
import { NOTICE_MINUTES, URL_LENGTH } from '../../webhooks/commands/settings';
import { defaulted, field, input, optional } from '../decorators';
import { WebhookFormat } from './webhook';

const UrlLength = () =>
  MaxLength(URL_LENGTH, { message: `url must be at most ${URL_LENGTH} characters long` });
const OVERLAP = { message: `overlapHours must be from 0 to ${OVERLAP_HOURS.most}` };
const EVENT_TYPES = `The kinds of event to send, ${PATTERNS}.`;
const EXCLUDED = `The kinds of event to leave out, ${PATTERNS}.`;
const STORY_ONLY =
  'True leaves out the events that are `bookkeeping`, such as who has declared. Whatever takes something back is still sent.';

@input('Turn reminders: who is awaited, once when the wait begins and again before its deadline.')
class WebhookRemindersInput {
  @defaulted(
    () => Boolean,
    false,
    'For DISCORD and SLACK: mention each awaited seat whose `externalId` is the id of a user there.',
  )
  mention!: boolean;

  @defaulted(
    () => Int,
    NOTICE_MINUTES.usual,
    `How long before a deadline to remind again, up to ${NOTICE_MINUTES.most}. It is never before half the time has gone.`,
  )
  minutesBeforeDeadline!: number;
}

@input('How to reach a Foundry world through the relay.')
class WebhookRelayInput {
  @field(() => String, "The relay's API key, with the scope chat:write. It is never shown again.")
  apiKey!: string;

  @field(() => String, "The relay's id for the world.")
  clientId!: string;

  @optional(
    () => [String],
    'The 16-character ids of the Foundry users to whisper secret events to. Needed with `seatId`.',
  )
  whisperTo?: string[] | null;
}

@input(
  'A new webhook. Without `seatId` it sees what a spectator sees. ' +
    "A STANDARD body is {type, timestamp, data}; `data` holds the Event's fields and the campaign.",
)
export class WebhookCreateInput {
  @field(() => String, 'Where to post: a public https address, or a host that the operator has listed.')
  @UrlLength()
  url!: string;

  @defaulted(() => WebhookFormat, 'STANDARD', 'What kind of receiver is there. It cannot be changed later.')
  format!: WebhookFormatName;

  @optional(() => String, 'What to call it, since its URL is never shown again.')
  name?: string | null;

  @optional(() => [String], `${EVENT_TYPES} Without it, all.`)
  eventTypes?: string[] | null;

  @optional(() => [String], EXCLUDED)
  excludedEventTypes?: string[] | null;

  @optional(() => Boolean, STORY_ONLY)
  storyOnly?: boolean | null;

  @optional(() => WebhookRemindersInput, 'Also announce who is awaited, whichever events it is sent.')
  reminders?: WebhookRemindersInput | null;

  @optional(() => ID, "Send this seat's view: your own at once, or another's once it agrees.")
  seatId?: string | null;

  @optional(() => WebhookRelayInput, 'For the format FOUNDRY_RELAY.')
  relay?: WebhookRelayInput | null;
}

@input('The webhook to act on.')
export class WebhookInput {
  @field(() => ID, "The webhook's id.")
  webhookId!: string;
}

@input('Changes to a webhook. What is left out stays as it is.')
export class WebhookUpdateInput extends WebhookInput {
  @optional(() => String, "Its new URL. A relay's must come with `relay`.")
  @IsOptional()
  @UrlLength()
  url?: string | null;

  @optional(() => String, 'Its new name, or null for none.')
  name?: string | null;

  @optional(() => [String], `${EVENT_TYPES} Null for all.`)
  eventTypes?: string[] | null;

  @optional(() => [String], `${EXCLUDED} Null for none.`)
  excludedEventTypes?: string[] | null;

  @optional(() => Boolean, STORY_ONLY)
  storyOnly?: boolean | null;

  @optional(() => WebhookRemindersInput, 'Its new turn reminders, or null for none.')
  reminders?: WebhookRemindersInput | null;

  @optional(() => WebhookRelayInput, 'Its new relay settings.')
  relay?: WebhookRelayInput | null;

  @optional(() => Boolean, 'False pauses it. True resumes it from where it stopped.')
  enabled?: boolean | null;
}

@input('The webhook to give a new secret.')
export class WebhookSecretRotateInput extends WebhookInput {
  @defaulted(
    () => Int,
    OVERLAP_HOURS.usual,
    `For how long to sign with the old secret too, up to ${OVERLAP_HOURS.most}. Give 0 if it has leaked.`,
  )
  @Min(0, OVERLAP)
  @Max(OVERLAP_HOURS.most, OVERLAP)
  overlapHours!: number;
}

@input('Where a webhook should send on from.')
export class WebhookReplayInput extends WebhookInput {
  @field(() => String, 'An event\'s cursor, or a revision: "0" for the start, the latest to skip a backlog.')
  after!: string;
}

@input('The webhook that may be sent your secrets.')
export class WebhookConsentGiveInput extends WebhookInput {
  @field(() => String, "The URL that you mean them to go to. It must be the webhook's.")
  @UrlLength()
  url!: string;
}
