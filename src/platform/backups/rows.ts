import { escapeIdentifier as quote, escapeLiteral } from 'pg';
import type { EntityManager } from 'typeorm';
import type { Batch, Heading } from './file';
import type { DatabaseTable } from './tables';

export const ROWS_PER_BATCH = 100;

/** The condition for one campaign's rows, or with no campaign for every row. */
export function rowsOf({ name, columns }: DatabaseTable, campaignId: string | undefined): string {
  if (campaignId === undefined) return 'true';
  const column = name === 'campaign' ? 'id' : 'campaign_id';
  return columns.some((one) => one.name === column) ? `${column} = ${escapeLiteral(campaignId)}` : 'false';
}

/** A row as a JSON array of texts. `instead` gives an expression for any column that is not to be read as it stands. */
export const rowAsText = ({ columns }: DatabaseTable, instead: Record<string, string> = {}): string =>
  `json_build_array(${columns.map(({ name }) => `(${instead[name] ?? quote(name)})::text`).join(', ')})`;

export const batchOf = ({ name, columns }: DatabaseTable, rows: Batch['rows']): Batch => ({
  table: name,
  columns: columns.map((column) => column.name),
  rows,
});

export async function countRows(
  manager: EntityManager,
  table: DatabaseTable,
  condition: string,
): Promise<number> {
  const [{ count }] = await manager.query<[{ count: number }]>(
    `SELECT count(*)::float8 AS count FROM ${quote(table.name)} WHERE ${condition}`,
  );
  return count;
}

/**
 * Opens a cursor on each table, for `readCursor`, and gives their counts of rows. A cursor `WITH HOLD` outlasts the
 * transaction, and goes on showing the rows of that moment.
 */
export async function openCursors(
  manager: EntityManager,
  tables: DatabaseTable[],
  campaignId: string | undefined,
  hold: 'WITH HOLD' | 'WITHOUT HOLD',
): Promise<Heading['tables']> {
  const counts: Heading['tables'] = {};
  for (const table of tables) {
    const [name, condition] = [quote(table.name), rowsOf(table, campaignId)];
    counts[table.name] = await countRows(manager, table, condition);
    await manager.query(
      `DECLARE ${name} CURSOR ${hold} FOR SELECT ${rowAsText(table)} AS row FROM ${name} WHERE ${condition}`,
    );
  }
  return counts;
}

export async function* readCursor(manager: EntityManager, table: DatabaseTable): AsyncGenerator<Batch> {
  for (;;) {
    const fetched = await manager.query<{ row: Batch['rows'][number] }[]>(
      `FETCH ${ROWS_PER_BATCH} FROM ${quote(table.name)}`,
    );
    if (fetched.length === 0) return;
    yield batchOf(
      table,
      fetched.map(({ row }) => row),
    );
  }
}
