import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { extname, join } from 'node:path';
import { type DataSource, MigrationExecutor, type MigrationInterface } from 'typeorm';
import { PACKAGE_ROOT } from '../config/version';
import { StartUpError } from '../errors/start-up-error';

// Any number, so long as every replica takes the same one.
const MIGRATION_LOCK = 1939_1900;

type Migration = new () => MigrationInterface;

/** The classes in `migrations/`, oldest first. The build compiles that folder to `dist/migrations`. */
export function loadMigrations(): Migration[] {
  const extension = extname(__filename);
  const folder = join(PACKAGE_ROOT, extension === '.ts' ? 'migrations' : 'dist/migrations');
  const load = createRequire(__filename);
  return readdirSync(folder)
    .filter((file) => extname(file) === extension)
    .sort()
    .flatMap((file) => Object.values(load(join(folder, file)) as Record<string, Migration>));
}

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
