import type { EntityManager } from 'typeorm';
import { CampaignRow } from '../database/entities/campaign';
import { DocumentRow } from '../database/entities/document';
import { JournalRow } from '../database/entities/journal';
import { Statement } from './statement';
import { Table } from './table';

/** Counts a campaign's `storedBytes` afresh, for rows that no command wrote. */
export async function recountStorage(manager: EntityManager, campaignId: string): Promise<number> {
  const statement = new Statement();
  const campaign = new Table(statement, manager.dataSource, CampaignRow);
  const document = new Table(statement, manager.dataSource, DocumentRow);
  const journal = new Table(statement, manager.dataSource, JournalRow);
  const total = (table: typeof document | typeof journal, bytes: string) =>
    `(SELECT coalesce(sum(${bytes}), 0) FROM ${table.name} WHERE ${table.matching({ campaignId })})`;
  const column = campaign.column('storedBytes');
  const [row] = await statement.run<{ bytes: string }>(
    manager,
    `UPDATE ${campaign.name}
     SET ${column} = ${total(document, document.bytes('data'))} + ${total(journal, journal.bytes('record', 'beforeImages'))}
     WHERE ${campaign.matching({ id: campaignId })} RETURNING ${column} AS bytes`,
  );
  return Number(row?.bytes);
}
