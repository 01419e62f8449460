import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { CampaignRow } from './campaign';
import type { Reminded } from './webhook';

// What the Discord app stores. The tables exist whether or not it runs, so that every backup holds them.

/** Why a channel takes no messages. */
export type ChannelTrouble = 'GONE' | 'NO_PERMISSION' | 'LOCKED' | 'REFUSED';

/** A campaign's channel, and how much of the story it has been told. */
@Entity('discord_binding')
@Index('discord_binding_by_channel', ['channelId'], { unique: true })
export class DiscordBindingRow {
  @PrimaryColumn('uuid', { name: 'campaign_id', primaryKeyConstraintName: 'discord_binding_key' })
  @ForeignKey(() => CampaignRow, { name: 'discord_binding_campaign', onDelete: 'CASCADE' })
  campaignId!: string;

  @Column('text', { name: 'guild_id' })
  guildId!: string;

  /** A channel or a thread. Null once the table has left it, or it is gone. */
  @Column('text', { name: 'channel_id', nullable: true })
  channelId!: string | null;

  /** The app's own INTEGRATION seat. */
  @Column('text', { name: 'seat_id' })
  seatId!: string;

  /** Of that seat's token, which is kept nowhere. */
  @Column('text', { name: 'token_hash' })
  tokenHash!: string;

  /** Whether the Join button has been posted in this channel. */
  @Column('boolean')
  greeted!: boolean;

  /** Every public event up to here has its card. */
  @Column('integer', { name: 'sent_revision' })
  sentRevision!: number;

  /** Every secret up to here has been offered to its readers. */
  @Column('integer', { name: 'whispered_revision' })
  whisperedRevision!: number;

  /** Every card that was reworded up to here has been marked. */
  @Column('integer', { name: 'checked_revision' })
  checkedRevision!: number;

  /** Nothing at all is owed for the commits up to here. */
  @Column('integer', { name: 'settled_revision' })
  settledRevision!: number;

  /** The message that says who is awaited. It is `buried` once the app has posted below it. */
  @Column('jsonb', { nullable: true })
  waiting!: { channelId: string; messageId: string; digest: string; buried: boolean } | null;

  @Column('jsonb')
  reminded!: Reminded;

  @Column('timestamptz', { name: 'remind_at', nullable: true })
  remindAt!: Date | null;

  @Column('text', { nullable: true })
  trouble!: ChannelTrouble | null;
}

/** A card in a channel or a DM, kept so that it is posted once and can be redrawn. It holds none of its words. */
@Entity('discord_card')
@Index('discord_card_by_topic', ['campaignId', 'topic'], { where: 'topic IS NOT NULL' })
@Index('discord_card_stale', ['campaignId'], { where: 'stale' })
export class DiscordCardRow {
  @PrimaryColumn('uuid', { name: 'campaign_id', primaryKeyConstraintName: 'discord_card_key' })
  @ForeignKey(() => DiscordBindingRow, { name: 'discord_card_binding', onDelete: 'CASCADE' })
  campaignId!: string;

  @PrimaryColumn('integer', { primaryKeyConstraintName: 'discord_card_key' })
  revision!: number;

  @PrimaryColumn('text', { name: 'message_id', primaryKeyConstraintName: 'discord_card_key' })
  messageId!: string;

  @Column('text', { name: 'channel_id' })
  channelId!: string;

  @Column('text', { name: 'event_id' })
  eventId!: string;

  /** The seat whose view it shows, in a DM. Null for a spectator's. */
  @Column('text', { name: 'seat_id', nullable: true })
  seatId!: string | null;

  /** What it quotes from outside its own commit, such as a note. */
  @Column('text', { nullable: true })
  topic!: string | null;

  @Column('text')
  digest!: string;

  /** Its event may read differently now. */
  @Column('boolean')
  stale!: boolean;
}

export type Reach = 'MENTION' | 'DM' | 'SILENCE';

/** What one Discord user has chosen, and has seen, at one table. */
@Entity('discord_member')
export class DiscordMemberRow {
  @PrimaryColumn('uuid', { name: 'campaign_id', primaryKeyConstraintName: 'discord_member_key' })
  @ForeignKey(() => DiscordBindingRow, { name: 'discord_member_binding', onDelete: 'CASCADE' })
  campaignId!: string;

  @PrimaryColumn('text', { name: 'user_id', primaryKeyConstraintName: 'discord_member_key' })
  userId!: string;

  @Column('text', { default: 'MENTION' })
  reach!: Reach;

  /** Discord has refused a DM since they chose them. */
  @Column('boolean', { name: 'dm_closed', default: false })
  dmClosed!: boolean;

  /** They have been shown their secrets up to here. */
  @Column('integer', { name: 'read_revision', default: 0 })
  readRevision!: number;

  /** A seat that the app made for them, until they ask for its link. Replacing its token logs nobody out. */
  @Column('text', { name: 'unused_seat_id', nullable: true })
  unusedSeatId!: string | null;
}

/** A form that is being filled in. A button has no room for its answers, and may be pressed after a restart. */
@Entity('discord_draft')
export class DiscordDraftRow {
  @PrimaryColumn('uuid', { name: 'campaign_id', primaryKeyConstraintName: 'discord_draft_key' })
  @ForeignKey(() => DiscordBindingRow, { name: 'discord_draft_binding', onDelete: 'CASCADE' })
  campaignId!: string;

  @PrimaryColumn('text', { primaryKeyConstraintName: 'discord_draft_key' })
  id!: string;

  @Column('text', { name: 'seat_id' })
  seatId!: string;

  @Column('jsonb')
  contents!: object;

  @Column('timestamptz', { name: 'touched_at' })
  touchedAt!: Date;
}

/** One row, which names the replica that holds the gateway. */
@Entity('discord_lease')
export class DiscordLeaseRow {
  @PrimaryColumn('text', { primaryKeyConstraintName: 'discord_lease_key' })
  name!: string;

  @Column('uuid')
  holder!: string;

  @Column('timestamptz', { name: 'held_until' })
  heldUntil!: Date;
}
