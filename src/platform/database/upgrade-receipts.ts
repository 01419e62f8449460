import { type EntityManager, LessThan } from 'typeorm';
import { FORMAT_VERSION } from '../../kernel/saves/format';
import { upgradeReceipt } from '../../kernel/saves/later-fields';
import { JournalRow } from './entities/journal';
import { ReceiptRow } from './entities/receipt';

const BATCH = 200;

/** Brings receipts up to today's format, so that a retry that spans an upgrade gets its first result. */
export async function upgradeReceipts(manager: EntityManager): Promise<void> {
  const next = () => manager.find(ReceiptRow, { where: { format: LessThan(FORMAT_VERSION) }, take: BATCH });
  for (let receipts = await next(); receipts.length > 0; receipts = await next()) {
    for (const receipt of receipts) {
      const { campaignId, seatId, key, payload } = receipt;
      const revision = payload.events[0]?.revision ?? 0;
      const commit = await manager.findOne(JournalRow, { where: { campaignId, revision } });
      await manager.update(
        ReceiptRow,
        { campaignId, seatId, key },
        { ...upgradeReceipt(receipt, commit?.record.command), format: FORMAT_VERSION },
      );
    }
  }
}
