import { LessThan } from 'typeorm';
import { ReceiptRow } from '../database/entities/receipt';
import type { Platform } from '../runtime/platform';

export const HOUR = 3_600_000;
export const RECEIPT_HOURS = 48;

export async function forgetOldReceipts({ database, now }: Platform): Promise<void> {
  const expired = LessThan(new Date(now().getTime() - RECEIPT_HOURS * HOUR));
  await database.bulk.manager.delete(ReceiptRow, { createdAt: expired });
}
