import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import type { CampaignHead } from '../../../kernel/campaign/head';

/** Every command locks this row to write, which puts a campaign's commands in one order. */
@Entity('campaign')
export class CampaignRow {
  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'campaign_key' })
  id!: string;

  @Index('campaign_by_external_id', { where: 'external_id IS NOT NULL' })
  @Column('text', { name: 'external_id', nullable: true })
  externalId!: string | null;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;

  @Column('integer')
  revision!: number;

  @Column('smallint', { default: 1 })
  format!: number;

  @Column('jsonb')
  head!: CampaignHead;

  /** The size of its documents and its journal, as JSON. */
  @Column('bigint', { name: 'stored_bytes', default: 0 })
  storedBytes!: string;
}
