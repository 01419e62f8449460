import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { CampaignRow } from './campaign';

export const WEBHOOK_FORMATS = ['STANDARD', 'DISCORD', 'SLACK', 'FOUNDRY_RELAY'] as const;
export type WebhookFormat = (typeof WEBHOOK_FORMATS)[number];

export interface Relay {
  apiKey: string;
  clientId: string;
  whisperTo: string[];
}

export interface Reminders {
  mention: boolean;
  minutesBeforeDeadline: number;
}

/**
 * The waits that have been announced, by key. `since` is when a wait's deadline was first seen, in Unix milliseconds,
 * and null once no more is to be said of it.
 */
export type Reminded = Record<string, { deadline: string | null; since: number | null }>;

/** An endpoint and its place in the journal. Its URL, secrets and relay key never leave this row but to be used. */
@Entity('webhook')
export class WebhookRow {
  @PrimaryColumn('uuid', { name: 'campaign_id', primaryKeyConstraintName: 'webhook_key' })
  @ForeignKey(() => CampaignRow, { name: 'webhook_campaign', onDelete: 'CASCADE' })
  campaignId!: string;

  @PrimaryColumn('text', { primaryKeyConstraintName: 'webhook_key' })
  id!: string;

  @Column('integer', { name: 'created_revision' })
  createdRevision!: number;

  /** The revision of the last command about it, by which a sender knows that what it holds is stale. */
  @Column('integer', { name: 'changed_revision' })
  changedRevision!: number;

  @Column('text', { nullable: true })
  name!: string | null;

  @Column('text')
  format!: WebhookFormat;

  @Column('text')
  url!: string;

  @Column('jsonb', { nullable: true })
  relay!: Relay | null;

  @Column('text', { nullable: true })
  secret!: string | null;

  @Column('text', { name: 'old_secret', nullable: true })
  oldSecret!: string | null;

  @Column('timestamptz', { name: 'old_secret_until', nullable: true })
  oldSecretUntil!: Date | null;

  @Column('text', { name: 'event_types', array: true, nullable: true })
  eventTypes!: string[] | null;

  @Column('text', { name: 'excluded_event_types', array: true, default: [] })
  excludedEventTypes!: string[];

  @Column('boolean', { name: 'story_only', default: false })
  storyOnly!: boolean;

  @Column('jsonb', { nullable: true })
  reminders!: Reminders | null;

  @Column('jsonb', { default: {} })
  reminded!: Reminded;

  /** It gives a wait that comes round again a reminder with a new id. */
  @Column('integer', { name: 'reminders_sent', default: 0 })
  remindersSent!: number;

  /** When to look at the waits next, unless a commit comes first. */
  @Column('timestamptz', { name: 'remind_at', nullable: true })
  remindAt!: Date | null;

  @Column('text', { name: 'seat_id', nullable: true })
  seatId!: string | null;

  /** The seat's secrets after this revision may be sent. Null while it has not agreed. */
  @Column('integer', { name: 'consent_revision', nullable: true })
  consentRevision!: number | null;

  @Column('boolean')
  enabled!: boolean;

  @Column('text', { name: 'disabled_reason', nullable: true })
  disabledReason!: string | null;

  /** What the GM has been told of trouble that has not switched it off. */
  @Column('text', { nullable: true })
  warning!: string | null;

  /** The last thing that it gave up on, such as a skipped event. Unlike a warning, it outlasts the next delivery. */
  @Column('text', { nullable: true })
  loss!: string | null;

  /** The cards that commits up to this one reworded are marked for redrawing. A replay does not move it. */
  @Column('integer', { name: 'checked_revision', default: 0 })
  checkedRevision!: number;

  /** Every commit up to this one is dealt with. */
  @Column('integer', { name: 'sent_revision' })
  sentRevision!: number;

  /** So are these events of the next. Ids, unlike a position, keep their meaning when the view or filter changes. */
  @Column('text', { name: 'sent_ids', array: true })
  sentIds!: string[];

  /** The attempts so far at the next event. */
  @Column('integer')
  attempts!: number;

  /** Those of them that used up a step of the retry schedule. */
  @Column('integer')
  failures!: number;

  @Column('timestamptz', { name: 'failing_since', nullable: true })
  failingSince!: Date | null;

  @Column('timestamptz', { name: 'not_before', nullable: true })
  notBefore!: Date | null;

  /** A commit after this revision cuts the wait short. */
  @Column('integer', { name: 'wake_revision', nullable: true })
  wakeRevision!: number | null;

  /** The fencing token: a sender writes only while this is the one that it was given. */
  @Column('uuid', { nullable: true })
  lease!: string | null;

  @Column('timestamptz', { name: 'leased_until', nullable: true })
  leasedUntil!: Date | null;
}
