import type { EntityManager, EntityTarget, ObjectLiteral } from 'typeorm';
import { indexEntriesOf } from '../../kernel/campaign/event-index';
import type { Commit } from '../../kernel/campaign/journal';
import type { Changes } from '../../kernel/referee/turn';
import { FORMAT_VERSION } from '../../kernel/saves/format';
import { pathsTouched } from '../../kernel/undo/paths';
import { CampaignRow } from '../database/entities/campaign';
import { copiedFields, DocumentRow } from '../database/entities/document';
import { EventIndexRow } from '../database/entities/event-index';
import { JournalRow } from '../database/entities/journal';
import { LedgerEntryRow } from '../database/entities/character';
import { ReceiptRow } from '../database/entities/receipt';
import { TokenRow } from '../database/entities/token';
import { CampaignMoved } from './sql-source';
import { Statement } from './statement';
import { EntitySql } from './entity-sql';

/** More than one command can write, so positions from different revisions never meet. */
const POSITIONS_PER_REVISION = 1_000_000;

/** What must still be so for a command's changes to be stored. */
export interface Guard {
  revision: number;
  tokenHash: string;
}

type KeyedReceipt = Pick<ReceiptRow, 'seatId' | 'key' | 'fingerprint' | 'payload'>;

const toJournalRow = (campaignId: string, { revision, beforeImages, undoneAt, ...record }: Commit) => ({
  campaignId,
  revision,
  eventTypes: [...new Set(record.events.map(({ type }) => type))],
  format: FORMAT_VERSION,
  record,
  beforeImages,
  undoneAt,
  touched: pathsTouched({ beforeImages, events: record.events }),
});

const toIndexRows = (campaignId: string, commits: Commit[]) =>
  commits.flatMap(indexEntriesOf).map((entry) => ({ campaignId, ...entry }));

const toDocumentRows = ({ dataSource }: EntityManager, { head, documents, commit }: Changes) =>
  documents.flatMap((write, index) => {
    if (!write.stored) return [];
    const { id, stored, active, externalId, dueAt } = write;
    const { kind, format, data } = stored;
    const position = commit.revision * POSITIONS_PER_REVISION + index;
    const row = { campaignId: head.id, id, kind, position, active, externalId, dueAt, format, data };
    return [Object.assign(row, copiedFields(dataSource, stored))];
  });

/** Locks the campaign's row and gives it, if the guard holds. It never waits: whoever has the lock is about to move on. */
function lockIf(
  statement: Statement,
  { dataSource }: EntityManager,
  campaignId: string,
  guard: Guard,
): string {
  const campaign = new EntitySql(statement, dataSource, CampaignRow);
  const token = new EntitySql(statement, dataSource, TokenRow);
  return `SELECT FROM ${campaign.name} WHERE ${campaign.matching({ id: campaignId, revision: guard.revision })}
    AND EXISTS (SELECT FROM ${token.name} WHERE ${token.matching({ campaignId, hash: guard.tokenHash })})
    FOR NO KEY UPDATE SKIP LOCKED`;
}

const countMore = (campaign: EntitySql<CampaignRow>, bytes: string) =>
  `${campaign.column('storedBytes')} = ${campaign.column('storedBytes')} + ${bytes}`;

/** Stores all that a command changed, in one statement. If the guard fails, it stores nothing and throws `CampaignMoved`. */
export async function writeChanges(
  manager: EntityManager,
  changes: Changes,
  { guard, receipt }: { guard?: Guard; receipt?: KeyedReceipt | undefined } = {},
): Promise<void> {
  const statement = new Statement();
  const table = <Row extends ObjectLiteral>(entity: EntityTarget<Row>) =>
    new EntitySql(statement, manager.dataSource, entity, 'EXISTS (TABLE allowed)');
  const [campaign, document, journal] = [table(CampaignRow), table(DocumentRow), table(JournalRow)];
  const { head, entries, undoes, commit } = changes;
  const { revision } = commit;
  const campaignId = head.id;

  const allowed = guard ? lockIf(statement, manager, campaignId, guard) : 'SELECT';
  const steps = [
    `${journal.insert(toJournalRow(campaignId, commit))} RETURNING ${journal.bytes('record', 'beforeImages')} AS bytes`,
  ];
  const growth = ['(SELECT bytes FROM step0)'];
  const kept = toDocumentRows(manager, changes);
  if (kept.length > 0) {
    steps.push(
      `${document.insertMany(kept)} ${document.orUpdateAllBut(['kind', 'position'])}
       RETURNING ${document.bytes('data')} AS bytes`,
    );
    growth.push('(SELECT sum(bytes) FROM step1)');
  }
  const documentsAmong = (ids: string[]) =>
    `${document.name} WHERE ${document.matching({ campaignId })} AND ${document.column('id')} = ANY(${statement.bind(ids)})`;
  if (changes.documents.length > 0) {
    // Every part of a statement reads the rows as they were before it.
    const replaced = documentsAmong(changes.documents.map(({ id }) => id));
    growth.push(`(SELECT -coalesce(sum(${document.bytes('data')}), 0) FROM ${replaced})`);
  }
  const removed = changes.documents.filter(({ stored }) => !stored).map(({ id }) => id);
  if (removed.length > 0) steps.push(`DELETE FROM ${documentsAmong(removed)}`);
  if (entries.length > 0)
    steps.push(table(LedgerEntryRow).insertMany(entries.map((entry) => ({ campaignId, ...entry }))));
  const indexed = toIndexRows(campaignId, [commit]);
  if (indexed.length > 0) steps.push(table(EventIndexRow).insertMany(indexed));
  if (undoes !== null) {
    steps.push(
      `UPDATE ${journal.name} SET ${journal.equal({ undoneAt: revision }).join()} WHERE ${journal.matching({ campaignId, revision: undoes })}`,
    );
  }
  if (receipt) {
    const createdAt = new Date(commit.occurredAt);
    steps.push(table(ReceiptRow).insert({ campaignId, ...receipt, createdAt, format: FORMAT_VERSION }));
  }

  const written = await statement.run(
    manager,
    `WITH allowed AS (${allowed}), ${steps.map((step, index) => `step${index} AS (${step})`).join(', ')}
     UPDATE ${campaign.name} SET ${campaign.equal({ revision, head }).join(', ')}, ${countMore(campaign, growth.join(' + '))}
     WHERE ${campaign.matching({ id: campaignId })} RETURNING true`,
  );
  if (written.length === 0) throw new CampaignMoved();
}

const COMMITS_PER_WRITE = 1_000;

/** Stores an imported journal. It comes without before-images, so none of it can be undone. */
export async function writePastCommits(
  manager: EntityManager,
  campaignId: string,
  commits: Commit[],
): Promise<void> {
  for (let start = 0; start < commits.length; start += COMMITS_PER_WRITE) {
    const batch = commits.slice(start, start + COMMITS_PER_WRITE);
    await insertRows(
      manager,
      JournalRow,
      batch.map((commit) => toJournalRow(campaignId, { ...commit, beforeImages: null })),
    );
    await insertRows(manager, EventIndexRow, toIndexRows(campaignId, batch));
  }
}

export async function insertRows<Row extends ObjectLiteral>(
  manager: EntityManager,
  entity: EntityTarget<Row>,
  rows: Partial<Record<keyof Row & string, unknown>>[],
): Promise<void> {
  if (rows.length === 0) return;
  const statement = new Statement();
  await statement.run(manager, new EntitySql(statement, manager.dataSource, entity).insertMany(rows));
}
