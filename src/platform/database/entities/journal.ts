import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { Commit } from '../../../kernel/campaign/journal';
import type { BeforeImages } from '../../../kernel/undo/images';
import { CampaignRow } from './campaign';

/** One command that was carried out. Only `undoneAt` ever changes. */
@Entity('journal')
@Index('journal_undoable', ['campaignId', 'revision'], {
  where: 'before_images IS NOT NULL AND undone_at IS NULL',
})
export class JournalRow {
  @PrimaryColumn('uuid', { name: 'campaign_id', primaryKeyConstraintName: 'journal_key' })
  @ForeignKey(() => CampaignRow, { name: 'journal_campaign', onDelete: 'CASCADE' })
  campaignId!: string;

  @PrimaryColumn('integer', { primaryKeyConstraintName: 'journal_key' })
  revision!: number;

  @Column('text', { name: 'event_types', array: true })
  eventTypes!: string[];

  @Column('smallint', { default: 1 })
  format!: number;

  /** `json`, not `jsonb`, so that an event's fields and rolls keep their order. */
  @Column('json')
  record!: Omit<Commit, 'revision' | 'beforeImages' | 'undoneAt'>;

  @Column('json', { name: 'before_images', nullable: true })
  beforeImages!: BeforeImages | null;

  @Column('integer', { name: 'undone_at', nullable: true })
  undoneAt!: number | null;

  /** The paths of what it changed, by which an undo finds the commands in its way. */
  @Column('text', { array: true, default: '{}' })
  touched!: string[];
}
