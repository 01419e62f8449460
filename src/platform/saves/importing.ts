import type { EntityManager } from 'typeorm';
import type { CampaignHead } from '../../kernel/campaign/head';
import type { GameEvent } from '../../kernel/campaign/journal';
import { eventsOf } from '../../kernel/secrets/picture';
import { FileRefused } from '../../kernel/saves';
import type { Seat } from '../../kernel/campaign/seats';
import { issueToken } from '../auth/tokens';
import { yieldThread } from '../budget/time-slices';
import { storageCapOf } from '../commands/storage-cap';
import { CampaignRow } from '../database/entities/campaign';
import { DocumentRow } from '../database/entities/document';
import { LedgerEntryRow } from '../database/entities/ledger-entry';
import type { Platform } from '../runtime/platform';
import { Statement } from '../store/statement';
import { recountStorage } from '../store/storage';
import { Table } from '../store/table';
import { writeChanges, writePastCommits } from '../store/writes';
import type { Batch, Prepared } from './preparing';

export interface Imported {
  head: CampaignHead;
  gm: Seat;
  events: GameEvent[];
  tokens: { seat: Seat; token: string }[];
}

/** Stores a new campaign in one transaction, a batch at a time. */
export async function storeImport(
  platform: Platform,
  { changes, seats, gm, batches }: Prepared,
): Promise<Imported> {
  const { head, commit } = changes;
  const tokens = await platform.database.bulk.transaction(async (manager) => {
    await manager.insert(CampaignRow, {
      id: head.id,
      externalId: head.externalId,
      createdAt: new Date(commit.occurredAt),
      revision: 0,
      head,
    });
    for await (const batch of batches) {
      await yieldThread(head.id);
      await writeBatch(manager, head.id, batch);
    }
    await writeChanges(manager, changes);
    if ((await recountStorage(manager, head.id)) > storageCapOf(platform.settings)) {
      const allowed = `${platform.settings.CAMPAIGN_STORAGE_MB} MB`;
      throw new FileRefused([], `holds more than the ${allowed} that this server allows a campaign`);
    }
    const issued = [];
    for (const seat of seats) issued.push({ seat, token: await issueToken(manager, head.id, seat.id) });
    return issued;
  });
  platform.eventBus.emit('committed', changes);
  return { head, gm, events: eventsOf(commit, gm), tokens };
}

async function writeBatch(manager: EntityManager, campaignId: string, batch: Batch): Promise<void> {
  if ('commits' in batch) return writePastCommits(manager, campaignId, batch.commits);
  const statement = new Statement();
  const [entity, rows] =
    'documents' in batch ? [DocumentRow, batch.documents] : [LedgerEntryRow, batch.entries];
  const table = new Table<object>(statement, manager.dataSource, entity);
  await statement.run(manager, table.insertMany(rows.map((row) => ({ campaignId, ...row }))));
}
