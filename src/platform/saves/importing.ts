import type { EntityManager } from 'typeorm';
import type { CampaignHead } from '../../kernel/campaign/head';
import type { GameEvent } from '../../kernel/campaign/journal';
import { eventsOf } from '../../kernel/secrets/picture';
import { FileRefused } from '../../kernel/saves';
import type { Seat } from '../../kernel/campaign/seats';
import { issueToken } from '../auth/tokens';
import { yieldThread } from '../scheduling/time-slices';
import { storageCapOf } from '../commands/storage-cap';
import { CampaignRow } from '../database/entities/campaign';
import { copiedFields, DocumentRow } from '../database/entities/document';
import { LedgerEntryRow } from '../database/entities/character';
import type { Platform } from '../runtime/platform';
import { recountStorage } from '../store/storage';
import { insertRows, writeChanges, writePastCommits } from '../store/writes';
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
  if ('entries' in batch) {
    const entries = batch.entries.map((entry) => ({ campaignId, ...entry }));
    return insertRows(manager, LedgerEntryRow, entries);
  }
  const documents = batch.documents.map((row) => ({
    campaignId,
    ...row,
    ...copiedFields(manager.dataSource, row),
  }));
  return insertRows(manager, DocumentRow, documents);
}
