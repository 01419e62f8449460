import { setImmediate as letOthersIn } from 'node:timers/promises';
import { escapeIdentifier as quote } from 'pg';
import type { DataSource, EntityManager } from 'typeorm';
import { type BackupRequest, startHeading } from './back-up';
import { type Batch, type Heading, writeBackupFile } from './file';
import { batchOf, countRows, openCursors, readCursor, rowAsText, ROWS_PER_BATCH, rowsOf } from './rows';
import { findTables, prepareForCopying, type DatabaseTable } from './tables';

// The embedded database has one connection, so a backup in one long transaction would stop all play. This one takes
// a short transaction for the tables whose rows change. History only grows, so the part of it that existed at that
// moment is read afterwards, a batch at a time, between other requests.

/** A campaign at the moment of the backup. */
interface Mark {
  id: string;
  revision: number;
  /** The first transaction after that moment. */
  transaction: number;
}

const upToRevision = ({ revision }: Mark) => `revision <= ${revision}`;

/** The tables that only grow, each with the condition for the rows that a campaign had at its mark. */
const HISTORY: Record<string, ((mark: Mark) => string) | undefined> = {
  journal: upToRevision,
  event_index: upToRevision,
  ledger_entry: upToRevision,
  receipt: ({ transaction }) => `xmin::text::bigint < ${transaction}`,
};

/** The one column of history that is ever written again. */
const asItWas = ({ revision }: Mark) => ({
  undone_at: `CASE WHEN undone_at <= ${revision} THEN undone_at END`,
});

/** Writes the same file as `backUp`. Nothing may delete history meanwhile: see `betweenBackups`. */
export async function backUpBesidePlay(
  source: DataSource,
  request: BackupRequest,
): Promise<Heading | undefined> {
  const { manager } = source;
  try {
    const { tables, heading, marks } = await source.transaction((inside) => markMoment(inside, request));
    if (marks.length === 0) return undefined;

    const parts: AsyncIterable<Batch>[] = [];
    for (const table of tables) {
      const existed = HISTORY[table.name];
      if (!existed) {
        parts.push(readCursor(manager, table));
        continue;
      }
      let count = 0;
      for (const mark of marks) {
        const condition = `${rowsOf(table, mark.id)} AND ${existed(mark)}`;
        await letOthersIn();
        count += await countRows(manager, table, condition);
        parts.push(readHistory(manager, table, condition, mark));
      }
      heading.tables[table.name] = count;
    }
    await writeBackupFile(request.path, heading, parts);
    return heading;
  } finally {
    await source.query('CLOSE ALL');
  }
}

async function markMoment(manager: EntityManager, request: BackupRequest) {
  await prepareForCopying(manager);
  const tables = await findTables(manager);
  const heading = await startHeading(manager, request);
  const changing = tables.filter(({ name }) => !HISTORY[name]);
  heading.tables = await openCursors(manager, changing, request.campaignId, 'WITH HOLD');
  const marks = await manager.query<Mark[]>(
    `SELECT id, revision, pg_snapshot_xmax(pg_current_snapshot())::text::float8 AS transaction
     FROM campaign WHERE $1::uuid IS NULL OR id = $1`,
    [request.campaignId ?? null],
  );
  return { tables, heading, marks };
}

/** Pages along the primary key, so each batch costs the same however long the history is. */
async function* readHistory(
  manager: EntityManager,
  table: DatabaseTable,
  condition: string,
  mark: Mark,
): AsyncGenerator<Batch> {
  const key = table.key.map(quote).join(', ');
  const places = table.key.map((column) => table.columns.findIndex(({ name }) => name === column));
  const beyond = `AND (${key}) > (${places.map((_, index) => `$${index + 1}`).join(', ')})`;
  let last: Batch['rows'][number] | undefined;
  for (;;) {
    const fetched = await manager.query<{ row: Batch['rows'][number] }[]>(
      `SELECT ${rowAsText(table, asItWas(mark))} AS row
       FROM (SELECT * FROM ${quote(table.name)} WHERE ${condition} ${last ? beyond : ''}
             ORDER BY ${key} LIMIT ${ROWS_PER_BATCH}) AS page
       ORDER BY ${key}`,
      last && places.map((place) => last?.[place]),
    );
    if (fetched.length === 0) return;
    const rows = fetched.map(({ row }) => row);
    last = rows.at(-1);
    yield batchOf(table, rows);
  }
}
