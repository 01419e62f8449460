import { backUpIfChanged } from '../backups/automatic';
import { backupFolder } from '../backups/folder';
import { describeFault } from '../errors/faults';
import type { Platform } from '../runtime/platform';
import { repeat } from '../runtime/repeat';

/** Backs up at the start, then regularly, and once more when it is stopped. Stop it after all else that writes. */
export function startBackups(platform: Platform): () => Promise<void> {
  const { settings } = platform;
  if (backupFolder(settings) === undefined) return () => Promise.resolve();
  const stop = repeat(platform, settings.BACKUP_MINUTES * 60_000, keepBackup);
  return () => stop().then(() => keepBackup(platform));
}

export async function keepBackup(platform: Platform): Promise<void> {
  try {
    const file = await backUpIfChanged(platform);
    if (file) platform.log.info({ file }, 'backed up');
  } catch (error) {
    platform.log.error({ fault: describeFault(error) }, 'the automatic backup failed');
  }
}
