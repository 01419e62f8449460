import { statfs } from 'node:fs/promises';
import { IN_MEMORY } from '../database/embedded';
import type { Platform } from '../runtime/platform';
import { repeat } from '../runtime/repeat';

// PGlite runs no background process, so these jobs do what a PostgreSQL server does for itself.

const MB = 1024 * 1024;
const LOG_BETWEEN_CHECKPOINTS = 4 * MB;
/** Room for two more files of the log. If the log cannot be written, the database has to stop. */
export const DISK_RESERVE = 32 * MB;

export function startUpkeep(platform: Platform): (() => Promise<void>)[] {
  if (!platform.database.embedded) return [];
  const tidying = repeat(platform, 2_000, reclaimSpace);
  if (platform.settings.DATA_DIR === IN_MEMORY) return [tidying];
  return [tidying, repeat(platform, 500, diskWatcher())];
}

/** Once enough has been written, frees the room of dead rows and then the log. */
export async function reclaimSpace({ database: { source } }: Platform): Promise<void> {
  const [due] = await source.query<unknown[]>(
    `SELECT FROM pg_control_checkpoint()
     WHERE pg_current_wal_insert_lsn() - redo_lsn > $1 AND current_setting('transaction_read_only') = 'off'`,
    [LOG_BETWEEN_CHECKPOINTS],
  );
  if (!due) return;
  await source.query('VACUUM');
  await source.query('CHECKPOINT');
}

/** While the disk is all but full the database only reads, so that commands get a 503 and the server stays up. */
function diskWatcher(): (platform: Platform) => Promise<void> {
  let wasFull = false;
  return async function watchDisk({ database, settings, log }) {
    const { bavail, bsize } = await statfs(settings.DATA_DIR);
    const freeBytes = bavail * bsize;
    const full = freeBytes < DISK_RESERVE;
    if (full === wasFull) return;
    await database.source.query(`SET default_transaction_read_only = ${full ? 'on' : 'off'}`);
    wasFull = full;
    if (full)
      log.error({ freeBytes }, 'the disk of DATA_DIR is nearly full: commands are refused until it has room');
    else log.warn({ freeBytes }, 'the disk of DATA_DIR has room again');
  };
}
