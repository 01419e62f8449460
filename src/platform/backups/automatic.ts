import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { DataSource } from 'typeorm';
import type { Settings } from '../config/settings';
import { IN_MEMORY } from '../database/embedded';
import { makeFolder } from '../database/flushing';
import { backUp } from './back-up';

// The backups that the embedded database keeps by itself, in DATA_DIR/backups.

const DAILY_KEPT = 5;
const DAILY = /^daily-\d{4}-\d\d-\d\d\.backup$/;

function folderIn({ DATA_DIR }: Settings): string {
  const folder = join(DATA_DIR, 'backups');
  makeFolder(folder);
  return folder;
}

/** Makes today's backup and gives its path, unless it exists or there is nothing to keep. Then it deletes the oldest. */
export async function backUpDaily(
  source: DataSource,
  settings: Settings,
  now: Date,
): Promise<string | undefined> {
  const folder = folderIn(settings);
  const today = `daily-${now.toISOString().slice(0, 10)}.backup`;
  const earlier = (await readdir(folder)).filter((name) => DAILY.test(name)).sort();
  if (earlier.includes(today) || !(await backUp(source, join(folder, today), now))) return undefined;
  for (const name of earlier.slice(0, 1 - DAILY_KEPT)) await rm(join(folder, name));
  return join(folder, today);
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
