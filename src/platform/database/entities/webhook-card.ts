import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { WebhookRow } from './webhook';

/** Where a chat service put a message. It holds no credential. */
export interface Posted {
  messageId: string;
  /** Discord's id for the webhook, or the relay's for the world. No other can change the message. */
  senderId: string;
  threadId: string | null;
}

/** A card that is in a chat, kept so that it can be redrawn. It holds none of the card's words. */
@Entity('webhook_card')
@ForeignKey(() => WebhookRow, ['campaignId', 'webhookId'], ['campaignId', 'id'], {
  name: 'webhook_card_webhook',
  onDelete: 'CASCADE',
})
@Index('webhook_card_by_topic', ['campaignId', 'webhookId', 'topic'], { where: 'topic IS NOT NULL' })
@Index('webhook_card_owed', ['campaignId', 'webhookId', 'revision'], { where: 'owed IS NOT NULL' })
export class WebhookCardRow {
  @PrimaryColumn('uuid', { name: 'campaign_id', primaryKeyConstraintName: 'webhook_card_key' })
  campaignId!: string;

  @PrimaryColumn('text', { name: 'webhook_id', primaryKeyConstraintName: 'webhook_card_key' })
  webhookId!: string;

  @PrimaryColumn('integer', { primaryKeyConstraintName: 'webhook_card_key' })
  revision!: number;

  /** Not the event's id, since a replay posts a second card. */
  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'webhook_card_key' })
  id!: string;

  @Column('text', { name: 'event_id' })
  eventId!: string;

  @Column('text', { name: 'event_type' })
  eventType!: string;

  @Column('boolean')
  secret!: boolean;

  /** What it quotes from outside its own commit, such as a note. */
  @Column('text', { nullable: true })
  topic!: string | null;

  /** Of its words, to tell whether they have changed. */
  @Column('text')
  digest!: string;

  /** Null if the service did not say, as Slack never does. */
  @Column('jsonb', { nullable: true })
  posted!: Posted | null;

  @Column('timestamptz', { name: 'posted_at' })
  postedAt!: Date;

  /** REDRAW when its event may read differently, and DELETE once the service has refused an edit. */
  @Column('text', { nullable: true })
  owed!: 'REDRAW' | 'DELETE' | null;
}
