import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { Receipt } from '../../../kernel/referee/receipts';
import { CampaignRow } from './campaign';

/** The first result under a seat's idempotency key. It never holds a token or a webhook's secret. */
@Entity('receipt')
export class ReceiptRow implements Receipt {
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
  payload!: Receipt['payload'];

  @Index('receipt_by_age')
  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;

  @Index('receipt_by_format')
  @Column('smallint', { default: 1 })
  format!: number;
}
