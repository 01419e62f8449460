import { escapeIdentifier as quote } from 'pg';
import { type DataSource, type EntityManager, MigrationExecutor } from 'typeorm';
import { refuseNewer } from '../database/migrate';
import { BACKUP_FORMAT, type Batch, type Heading, writeBackupFile } from './file';
import { findTables, prepareForCopying, type Table } from './tables';

const ROWS_PER_BATCH = 200;

/** Writes every row as of one moment, and returns the file's heading. With no campaign to keep, it writes nothing. */
export function backUp(source: DataSource, path: string, now: Date): Promise<Heading | undefined> {
  return source.transaction('REPEATABLE READ', async (manager) => {
    await prepareForCopying(manager);
    const tables = await findTables(manager);
    if (tables.length === 0) return undefined;
    const executed = await new MigrationExecutor(source, manager.queryRunner).getExecutedMigrations();
    // It may have tables that this version does not know to copy.
    refuseNewer(source, executed);
    const heading: Heading = {
      ...BACKUP_FORMAT,
      madeAt: now.toISOString(),
      migrations: executed.map(({ name }) => name).reverse(),
      tables: await countRows(manager, tables),
    };
    if (!heading.tables.campaign) return undefined;
    async function* lines() {
      yield heading;
      for (const table of tables) yield* batchesOf(manager, table);
    }
    await writeBackupFile(path, lines());
    return heading;
  });
}

async function countRows(manager: EntityManager, tables: Table[]): Promise<Heading['tables']> {
  const counts = tables.map(({ name }) => `(SELECT count(*)::float8 FROM ${quote(name)}) AS ${quote(name)}`);
  const [row] = await manager.query<[Heading['tables']]>(`SELECT ${counts.join(', ')}`);
  return row;
}

async function* batchesOf(manager: EntityManager, table: Table): AsyncGenerator<Batch> {
  const columns = table.columns.map(({ name }) => name);
  const values = columns.map((name) => `${quote(name)}::text`).join(', ');
  await manager.query(
    `DECLARE backup CURSOR FOR SELECT json_build_array(${values}) AS row FROM ${quote(table.name)}`,
  );
  for (;;) {
    const fetched = await manager.query<{ row: Batch['rows'][number] }[]>(
      `FETCH ${ROWS_PER_BATCH} FROM backup`,
    );
    if (fetched.length === 0) break;
    yield { table: table.name, columns, rows: fetched.map(({ row }) => row) };
  }
  await manager.query('CLOSE backup');
}
