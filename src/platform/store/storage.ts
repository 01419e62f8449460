import type { EntityManager } from 'typeorm';
import { CampaignRow } from '../database/entities/campaign';
import { DocumentRow } from '../database/entities/document';
import { JournalRow } from '../database/entities/journal';

/** Counts a campaign's `storedBytes` afresh, for rows that no command wrote. */
export async function recountStorage(manager: EntityManager, campaignId: string): Promise<number> {
  const bytesIn = async (entity: typeof DocumentRow | typeof JournalRow, columns: string) => {
    const total = await manager
      .createQueryBuilder<{ campaignId: string }>(entity, 'r')
      .select(`sum(octet_length(concat(${columns})))`, 'bytes')
      .where({ campaignId })
      .getRawOne<{ bytes: string | null }>();
    return Number(total?.bytes);
  };
  const bytes =
    (await bytesIn(DocumentRow, 'r.data')) + (await bytesIn(JournalRow, 'r.record, r.beforeImages'));
  await manager.update(CampaignRow, campaignId, { storedBytes: String(bytes) });
  return bytes;
}
