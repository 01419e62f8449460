import type { EntityManager } from 'typeorm';
import type { CampaignHead } from '../../kernel/campaign';
import type { GameEvent } from '../../kernel/journal';
import { eventsOf } from '../../kernel/picture';
import type { Seat } from '../../kernel/seats';
import { issueToken } from '../auth/tokens';
import { yieldThread } from '../budget/time-slices';
import { CampaignRow } from '../database/entities/campaign';
import { DocumentRow } from '../database/entities/document';
import { JournalRow } from '../database/entities/journal';
import { LedgerEntryRow } from '../database/entities/ledger-entry';
import type { Platform } from '../runtime/platform';
import { Statement } from '../store/statement';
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
    await countStorage(manager, head.id);
    await writeChanges(manager, changes);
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

/** Commands keep this count as they write, and the cap on a campaign's storage goes by it. */
async function countStorage(manager: EntityManager, campaignId: string): Promise<void> {
  const statement = new Statement();
  const campaign = new Table(statement, manager.dataSource, CampaignRow);
  const document = new Table(statement, manager.dataSource, DocumentRow);
  const journal = new Table(statement, manager.dataSource, JournalRow);
  await statement.run(
    manager,
    `UPDATE ${campaign.name} SET ${campaign.column('storedBytes')} =
       (SELECT sum(${document.bytes('data')}) FROM ${document.name} WHERE ${document.matching({ campaignId })}) +
       (SELECT sum(${journal.bytes('record')}) FROM ${journal.name} WHERE ${journal.matching({ campaignId })})
     WHERE ${campaign.matching({ id: campaignId })}`,
  );
}
