import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { DataSource } from 'typeorm';
import type { Settings } from '../config/settings';
import { CampaignRow } from '../database/entities/campaign';
import { IN_MEMORY } from '../database/embedded';
import { makeFolder } from '../database/flushing';
import type { Platform } from '../runtime/platform';
import { backUp } from './back-up';

// The backups that the embedded database keeps by itself, in DATA_DIR/backups.

const DAILY_KEPT = 5;
const DAILY = /^daily-\d{4}-\d\d-\d\d\.backup$/;

function folderIn({ DATA_DIR }: Settings): string {
  const folder = join(DATA_DIR, 'backups');
  makeFolder(folder);
  return folder;
}

/** Makes today's backup, unless it exists or there is nothing to keep, and then deletes the oldest. */
export async function backUpDaily({ database: { source }, settings, now, log }: Platform): Promise<void> {
  if (!(await source.manager.exists(CampaignRow))) return;
  const folder = folderIn(settings);
  const today = `daily-${now().toISOString().slice(0, 10)}.backup`;
  const earlier = (await readdir(folder)).filter((name) => DAILY.test(name)).sort();
  if (earlier.includes(today)) return;
  await backUp(source, join(folder, today), now());
  for (const name of earlier.slice(0, 1 - DAILY_KEPT)) await rm(join(folder, name));
  log.info({ file: join(folder, today) }, 'backed up');
}

/** Keeps what the embedded database holds before a step that cannot be taken back. These are never deleted. */
export async function backUpBefore(
  step: 'migration' | 'restore',
  source: DataSource,
  settings: Settings,
): Promise<string | undefined> {
  if (settings.DATABASE_URL !== undefined || settings.DATA_DIR === IN_MEMORY) return undefined;
  const now = new Date();
  // Windows allows no colon in a name.
  const time = now.toISOString().slice(0, 19).replaceAll(':', '-');
  const path = join(folderIn(settings), `before-${step}-${time}.backup`);
  return (await backUp(source, path, now)) && path;
}
