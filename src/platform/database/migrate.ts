import { type DataSource, MigrationExecutor } from 'typeorm';
import { StartUpError } from '../errors/start-up-error';

// Any number, so long as every replica takes the same one.
const MIGRATION_LOCK = 1939_1900;

/** Brings the tables up to date in one transaction. Replicas that start together take turns. */
export async function migrate(source: DataSource): Promise<void> {
  await source.transaction(async (manager) => {
    await manager.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
    const executor = new MigrationExecutor(source, manager.queryRunner);
    const known = source.migrations.map((migration) => migration.constructor.name);
    const unknown = (await executor.getExecutedMigrations()).find(({ name }) => !known.includes(name));
    if (unknown) {
      throw new StartUpError(
        `This database was written by a newer Rulekeeper (migration ${unknown.name}). Upgrade to open it.`,
      );
    }
    await executor.executePendingMigrations();
  });
}
