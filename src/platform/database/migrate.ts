import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { extname, join } from 'node:path';
import { type DataSource, type EntityManager, MigrationExecutor, type MigrationInterface } from 'typeorm';
import { PACKAGE_ROOT } from '../config/version';
import { StartUpError } from '../errors/start-up-error';
import { limitLockWait } from './timeouts';
import { upgradeRows } from './upgrade-rows';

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

/** Waits for any other transaction that is changing the tables, and keeps the next one waiting. */
export async function lockMigrations(manager: EntityManager): Promise<void> {
  await limitLockWait(manager, 0);
  await manager.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
}

/** Whether the database has had some migrations, but not all. */
export const isBehind = (source: DataSource): Promise<boolean> =>
  source.transaction(async (manager) => {
    await lockMigrations(manager);
    const { length } = await new MigrationExecutor(source, manager.queryRunner).getExecutedMigrations();
    return length > 0 && length < source.migrations.length;
  });

export function refuseNewer(source: DataSource, executed: { name: string }[]): void {
  const known = source.migrations.map((migration) => migration.constructor.name);
  const unknown = executed.find(({ name }) => !known.includes(name));
  if (unknown) {
    throw new StartUpError(
      `This database was written by a newer Rulekeeper (migration ${unknown.name}). Upgrade to open it.`,
    );
  }
}

/** Brings the tables up to date in one transaction. Replicas that start together take turns. */
export async function migrate(source: DataSource): Promise<void> {
  await source.transaction(async (manager) => {
    await lockMigrations(manager);
    const executor = new MigrationExecutor(source, manager.queryRunner);
    refuseNewer(source, await executor.getExecutedMigrations());
    await upgradeRows(manager, await executor.executePendingMigrations());
  });
}
