import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { IndexEntry } from '../../../kernel/campaign/event-index';
import { CampaignRow } from './campaign';

// Spread it: TypeORM writes a column's type into the options that it is given.
const key = { primaryKeyConstraintName: 'event_index_key' };

/** An event, in the list of those that one audience may see, about one character or about anything. */
@Entity('event_index')
@Index('event_index_by_id', ['campaignId', 'eventId'], { where: "character_id = ''" })
@Index('event_index_by_actor', ['campaignId', 'actorId', 'audience', 'revision', 'position'], {
  where: 'actor_id IS NOT NULL',
})
export class EventIndexRow implements IndexEntry {
  @PrimaryColumn('uuid', { name: 'campaign_id', ...key })
  @ForeignKey(() => CampaignRow, { name: 'event_index_campaign', onDelete: 'CASCADE' })
  campaignId!: string;

  @PrimaryColumn('text', { ...key })
  audience!: string;

  @PrimaryColumn('text', { name: 'character_id', ...key })
  characterId!: string;

  @PrimaryColumn('integer', { ...key })
  revision!: number;

  @PrimaryColumn('integer', { ...key })
  position!: number;

  @Column('text', { name: 'event_id' })
  eventId!: string;

  @Column('text')
  type!: string;

  @Column('smallint', { nullable: true })
  phase!: number | null;

  @Column('text', { nullable: true })
  words!: string | null;

  @Column('text', { name: 'actor_id', nullable: true })
  actorId!: string | null;
}
