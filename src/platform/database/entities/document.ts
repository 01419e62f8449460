import { Column, Entity, ForeignKey, Index, PrimaryColumn, TableInheritance } from 'typeorm';
import { CampaignRow } from './campaign';

/** A seat, a character, a fight: whatever a game keeps. A game's own entities extend it, and need no tables. */
@Entity('document')
@TableInheritance({ column: { name: 'kind', type: 'text' } })
@Index('document_by_kind', ['campaignId', 'kind', 'active', 'position'])
@Index('document_by_external_id', ['campaignId', 'externalId'], { where: 'external_id IS NOT NULL' })
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- A child entity names its data here.
export class DocumentRow<Data extends object = object> {
  @PrimaryColumn('uuid', { name: 'campaign_id', primaryKeyConstraintName: 'document_key' })
  @ForeignKey(() => CampaignRow, { name: 'document_campaign', onDelete: 'CASCADE' })
  campaignId!: string;

  @PrimaryColumn('text', { primaryKeyConstraintName: 'document_key' })
  id!: string;

  // TypeORM would index `kind` alone, which no query could use: each names a campaign first.
  @Index('document_by_kind_alone', { synchronize: false })
  @Column('text')
  kind!: string;

  /** Orders documents by when they were made. It is never shown, since its gaps would count secrets. */
  @Column('bigint')
  position!: string;

  @Column('boolean')
  active!: boolean;

  @Column('text', { name: 'external_id', nullable: true })
  externalId!: string | null;

  @Index('document_by_deadline', { where: 'due_at IS NOT NULL' })
  @Column('timestamptz', { name: 'due_at', nullable: true })
  dueAt!: Date | null;

  @Column('smallint')
  format!: number;

  @Column('jsonb')
  data!: Data;
}

/** A `@ChildEntity` of `DocumentRow`, for one kind of document. */
export type DocumentEntity = new () => DocumentRow;
