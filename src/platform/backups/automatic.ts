import { join } from 'node:path';
import pLimit, { type Limit } from 'p-limit';
import type { DataSource } from 'typeorm';
import type { Settings } from '../config/settings';
import type { Database } from '../database/database';
import { makeFolder } from '../database/flushing';
import { lockMigrations } from '../database/migrate';
import { StartUpError } from '../errors/start-up-error';
import { backUp, type BackupRequest, fingerprintOf } from './back-up';
import { backUpBesidePlay } from './beside-play';
import { readHeading } from './file';
import { backupFolder, prune, regularBackupsIn, timeInName } from './folder';

// The backups that the server takes by itself.

interface Server {
  database: Database;
  settings: Settings;
  now: () => Date;
}

const turns = new WeakMap<Database, Limit>();

/** Runs a backup, or work that deletes history, when no other such work is under way. PostgreSQL needs no turns. */
export function betweenBackups<Result>(database: Database, work: () => Promise<Result>): Promise<Result> {
  if (!database.embedded) return work();
  const inTurn = turns.get(database) ?? pLimit(1);
  turns.set(database, inTurn);
  return inTurn(work);
}

const backUpLive = ({ embedded, bulk }: Database, request: BackupRequest) =>
  (embedded ? backUpBesidePlay : backUp)(bulk, request);

/** Takes a backup and gives its path, unless the latest one is still current. Then it thins out the older ones. */
export async function backUpIfChanged({ database, settings, now }: Server): Promise<string | undefined> {
  const folder = backupFolder(settings);
  if (folder === undefined) return undefined;
  makeFolder(folder);
  return betweenBackups(database, async () => {
    const [latest] = await regularBackupsIn(folder);
    // One that cannot be read is no reason to skip the next.
    const heading =
      latest === undefined ? undefined : await readHeading(join(folder, latest)).catch(() => undefined);
    if (heading?.fingerprint === (await fingerprintOf(database.source.manager))) return undefined;

    const time = now();
    const name = `auto-${timeInName(time)}.backup`;
    const path = join(folder, name);
    const made = await backUpLive(database, { path, now: time });
    await prune(folder, time, name);
    return made && path;
  });
}

/** Call it inside `betweenBackups`, with the deletion. */
export async function backUpBeforeDeleting(
  { database, settings, now }: Server,
  campaignId: string,
): Promise<void> {
  const folder = backupFolder(settings);
  if (folder === undefined) return;
  makeFolder(folder);
  const path = join(folder, `before-delete-${timeInName(now())}-${campaignId}.backup`);
  await backUpLive(database, { path, now: now(), campaignId });
}

/** Keeps the whole database before a step that cannot be taken back. These are never deleted. */
export async function backUpBefore(
  step: 'migration' | 'restore',
  source: DataSource,
  settings: Settings,
): Promise<string | undefined> {
  const folder = backupFolder(settings);
  if (folder === undefined) return undefined;
  const now = new Date();
  const path = join(folder, `before-${step}-${timeInName(now)}.backup`);
  const copy = async () => (await backUp(source, { path, now })) && path;
  try {
    makeFolder(folder);
    if (settings.DATABASE_URL === undefined) return await copy();
    // A replica that starts beside this one must not change the tables while they are being copied.
    return await source.transaction((manager) => lockMigrations(manager).then(copy));
  } catch (error) {
    if (error instanceof StartUpError) throw error;
    throw new StartUpError(
      `Cannot back up before the ${step}: ${(error as Error).message}. ` +
        'Set BACKUP_DIR to a folder with room, or BACKUP_MINUTES=0 to do without automatic backups.',
    );
  }
}
