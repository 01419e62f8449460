import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { CampaignRow } from './campaign';

/** The first result under a seat's idempotency key. It never holds a token or a webhook's secret. */
@Entity('receipt')
@Index('receipt_bases', ['campaignId', 'seatId', 'baseFor', 'createdAt'], { where: 'base_for IS NOT NULL' })
export class ReceiptRow {
  @PrimaryColumn('uuid', { name: 'campaign_id', primaryKeyConstraintName: 'receipt_key' })
  @ForeignKey(() => CampaignRow, { name: 'receipt_campaign', onDelete: 'CASCADE' })
  campaignId!: string;

  @PrimaryColumn('text', { name: 'seat_id', primaryKeyConstraintName: 'receipt_key' })
  seatId!: string;

  @PrimaryColumn('text', { primaryKeyConstraintName: 'receipt_key' })
  key!: string;

  @Column('text')
  fingerprint!: string;

  @Column('json')
  payload!: object;

  @Index('receipt_by_age')
  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;

  /** On a large receipt that is kept whole: the command whose later receipts may be kept as patches to it. */
  @Column('text', { name: 'base_for', nullable: true })
  baseFor!: string | null;

  /** When set, `payload` is a patch to the payload under this key of the same seat's. */
  @Column('text', { name: 'base_key', nullable: true })
  baseKey!: string | null;
}
