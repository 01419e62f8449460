import { escapeIdentifier as quote } from 'pg';
import { type DataSource, type EntityManager, MigrationExecutor } from 'typeorm';
import { CampaignRow } from '../database/entities/campaign';
import { lockMigrations } from '../database/migrate';
import { upgradeRows } from '../database/upgrade-rows';
import { StartUpError } from '../errors/start-up-error';
import type { BackupFile, Batch } from './file';
import { findTables, prepareForCopying, type DatabaseTable } from './tables';

/**
 * Puts a backup's rows in place of all that a migrated database holds, in one transaction. The emptied tables are
 * first taken back to the shape that the backup knew, so that later migrations treat its rows as they would any.
 */
export function restore(source: DataSource, { heading, batches }: BackupFile): Promise<void> {
  return source.transaction(async (manager) => {
    await lockMigrations(manager);
    await prepareForCopying(manager);
    const executor = new MigrationExecutor(source, manager.queryRunner);
    await manager.query(`TRUNCATE ${(await findTables(manager)).map(({ name }) => quote(name)).join(', ')}`);
    await migrateTo(executor, heading.migrations);

    const tables = await findTables(manager);
    for await (const batch of batches) await insert(manager, tables, batch);
    for (const table of tables) await continueSequences(manager, table);
    await upgradeRows(manager, await executor.executePendingMigrations());
    await manager.query(`ANALYZE ${(await findTables(manager)).map(({ name }) => quote(name)).join(', ')}`);
  });
}

/** Puts a backup of one campaign in place of that campaign, and leaves the others as they are. */
export function restoreCampaign(source: DataSource, { heading, batches }: BackupFile): Promise<void> {
  return source.transaction(async (manager) => {
    await lockMigrations(manager);
    await prepareForCopying(manager);
    const executed = await new MigrationExecutor(source, manager.queryRunner).getExecutedMigrations();
    if (
      executed
        .map(({ name }) => name)
        .sort()
        .join() !== heading.migrations.toSorted().join()
    ) {
      throw new StartUpError(
        'This backup of one campaign is from another version, so it cannot go straight in beside others. ' +
          'Restore it into an empty DATA_DIR, run `rulekeeper backup --campaign` there, and restore that file here.',
      );
    }
    await manager.delete(CampaignRow, { id: heading.campaignId });
    const tables = await findTables(manager);
    for await (const batch of batches) await insert(manager, tables, batch);
    for (const table of tables) await continueSequences(manager, table);
  });
}

async function migrateTo(executor: MigrationExecutor, wanted: string[]): Promise<void> {
  while ((await executor.getExecutedMigrations()).some(({ name }) => !wanted.includes(name)))
    await executor.undoLastMigration();
  for (const migration of await executor.getPendingMigrations())
    if (wanted.includes(migration.name)) await executor.executeMigration(migration);
  const executed = (await executor.getExecutedMigrations()).map(({ name }) => name);
  const unknown = wanted.find((name) => !executed.includes(name));
  if (unknown !== undefined)
    throw new StartUpError(
      `This backup was written by a newer Rulekeeper (migration ${JSON.stringify(unknown)}). Upgrade to restore it.`,
    );
}

async function insert(
  manager: EntityManager,
  tables: DatabaseTable[],
  { table, columns, rows }: Batch,
): Promise<void> {
  const known = tables.find(({ name }) => name === table)?.columns;
  const values = columns.map((column, index) => {
    const type = known?.find(({ name }) => name === column)?.type;
    if (type === undefined)
      throw new StartUpError(
        `This backup holds ${JSON.stringify(`${table}.${column}`)}, which is no column of Rulekeeper's.`,
      );
    return `CAST(cells ->> ${index} AS ${type})`;
  });
  await manager.query(
    `INSERT INTO ${quote(table)} (${columns.map(quote).join(', ')}) OVERRIDING SYSTEM VALUE
     SELECT ${values.join(', ')} FROM json_array_elements($1) AS cells`,
    [JSON.stringify(rows)],
  );
}

async function continueSequences(manager: EntityManager, table: DatabaseTable): Promise<void> {
  for (const { name, sequence } of table.columns) {
    if (sequence === null) continue;
    // Never back, since a sequence would stay so if the transaction failed.
    await manager.query(
      `SELECT setval($1, greatest(max(${quote(name)}), nextval($1))) FROM ${quote(table.name)}`,
      [sequence],
    );
  }
}
