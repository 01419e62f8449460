import { type EntityManager, MoreThan } from 'typeorm';
import type { Commit } from '../../kernel/campaign/journal';
import type { Receipt } from '../../kernel/referee/receipts';
import { ReceiptRow } from '../database/entities/receipt';
import { applyPatch, diff, type Patch } from './patches';
import { builtOnce, selectFrom } from './select';

// A payload can show far more than its command changed: one declaration returns the whole fight. So a large
// receipt is kept as a patch to a recent one, its base, from the same seat and command.

const LARGE_PAYLOAD = 4_000;
/** How long a receipt serves as a base. */
export const BASE_HOURS = 12;

export interface KeyedReceipt extends Receipt {
  seatId: string;
  key: string;
}

export async function toReceiptRow(
  manager: EntityManager,
  campaignId: string,
  { command, occurredAt }: Commit,
  receipt: KeyedReceipt,
): Promise<ReceiptRow> {
  const createdAt = new Date(occurredAt);
  const row = { campaignId, ...receipt, createdAt, baseFor: null, baseKey: null };
  const whole = JSON.stringify(receipt.payload);
  if (whole.length < LARGE_PAYLOAD) return row;

  const since = new Date(createdAt.getTime() - BASE_HOURS * 3_600_000);
  const base = await manager.findOne(ReceiptRow, {
    where: { campaignId, seatId: receipt.seatId, baseFor: command, createdAt: MoreThan(since) },
    order: { createdAt: 'DESC' },
  });
  const patch = base && diff(base.payload, JSON.parse(whole));
  // Once the base has grown too unlike the payloads, this one takes its place.
  return base && patch && JSON.stringify(patch).length < whole.length / 4
    ? { ...row, payload: patch, baseKey: base.key }
    : { ...row, baseFor: command };
}

export const receiptUnder = builtOnce((source) =>
  selectFrom(source, ReceiptRow, 'r', ['fingerprint', 'payload'])
    .leftJoin(ReceiptRow, 'b', 'b.campaignId = r.campaignId AND b.seatId = r.seatId AND b.key = r.baseKey')
    .addSelect('b.payload', 'base')
    .where('r.campaignId = :campaignId AND r.seatId = :seatId AND r.key = :idempotencyKey'),
);

export interface ReceiptWithBase extends Pick<ReceiptRow, 'fingerprint' | 'payload'> {
  base: object | null;
}

export const toReceipt = ({ fingerprint, payload, base }: ReceiptWithBase): Receipt => ({
  fingerprint,
  payload: (base ? applyPatch(base, payload as Patch) : payload) as Receipt['payload'],
});
