import { IsNull, LessThan } from 'typeorm';
import { ReceiptRow } from '../database/entities/receipt';
import type { Platform } from '../runtime/platform';
import { BASE_HOURS } from '../store/receipts';

export const HOUR = 3_600_000;
export const RECEIPT_HOURS = 48;

export async function forgetOldReceipts({ database, now }: Platform): Promise<void> {
  const olderThan = (hours: number) => LessThan(new Date(now().getTime() - hours * HOUR));
  await database.bulk.manager.delete(ReceiptRow, [
    { baseFor: IsNull(), createdAt: olderThan(RECEIPT_HOURS) },
    // A base must outlast the patches to it.
    { createdAt: olderThan(RECEIPT_HOURS + BASE_HOURS) },
  ]);
}
