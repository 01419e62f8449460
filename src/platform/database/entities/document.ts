import {
  ChildEntity,
  Column,
  type DataSource,
  Entity,
  Index,
  JoinColumn,
  type JoinColumnOptions,
  ManyToOne,
  OneToMany,
  PrimaryColumn,
  TableInheritance,
} from 'typeorm';
import type { Kind, StoredDocument } from '../../../kernel/state/documents';
import { CampaignRow } from './campaign';

/**
 * A seat, a character, a fight: whatever a game keeps. The entities for those extend it, and need no tables.
 * A column that one of them adds is a copy of the field of that name in `data`, made at each write.
 */
@Entity('document')
@TableInheritance({ column: { name: 'kind', type: 'text' } })
@Index('document_by_kind', ['campaignId', 'kind', 'active', 'position'])
@Index('document_by_external_id', ['campaignId', 'externalId'], { where: 'external_id IS NOT NULL' })
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- A child entity names its data here.
export class DocumentRow<Data extends object = object> {
  @PrimaryColumn('uuid', { name: 'campaign_id', primaryKeyConstraintName: 'document_key' })
  campaignId!: string;

  @ManyToOne(() => CampaignRow, { onDelete: 'CASCADE', nullable: false })
  @JoinColumn({ name: 'campaign_id', foreignKeyConstraintName: 'document_campaign' })
  campaign!: CampaignRow;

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

/** The entities that a campaign has relations to. Any data source with `CampaignRow` needs them. */
export const CAMPAIGN_PARTS: DocumentEntity[] = [];

/** Declares the entity for a kind of document, and gives `CampaignRow` a relation to it by this name. */
export const partOfCampaign =
  (relation: keyof CampaignRow, { name }: Pick<Kind, 'name'>) =>
  (entity: DocumentEntity): void => {
    ChildEntity(name)(entity);
    OneToMany(() => entity, 'campaign')(CampaignRow.prototype, relation);
    CAMPAIGN_PARTS.push(entity);
  };

/** The join columns for a relation to the document whose id is in this column. */
export const inSameCampaign = (column: string): JoinColumnOptions[] => [
  { name: 'campaign_id', referencedColumnName: 'campaignId' },
  { name: column, referencedColumnName: 'id' },
];

/** A document's values for the columns that child entities add. Those of other kinds' are null. */
export function copiedFields(source: DataSource, { kind, data }: StoredDocument): Record<string, unknown> {
  const { columns, childEntityMetadatas } = source.getMetadata(DocumentRow);
  const entity = childEntityMetadatas.find(({ discriminatorValue }) => discriminatorValue === kind);
  const copies: Record<string, unknown> = {};
  for (const { target, propertyName } of columns) {
    if (target === DocumentRow) continue;
    const declared = entity?.ownColumns.some((column) => column.propertyName === propertyName);
    copies[propertyName] = declared ? Reflect.get(data as object, propertyName) : null;
  }
  return copies;
}
