import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Settings } from '../config/settings';
import { IN_MEMORY } from '../database/embedded';

// The folder of automatic backups: what its files are called, and how long each is kept.

const DAY_MS = 86_400_000;
const DELETED_CAMPAIGN_DAYS = 30;

/** How many periods keep their last backup. A period is a prefix of the name, such as `auto-2030-01` for a month. */
const KEPT = [
  { period: 'auto-YYYY-MM-DDThh-mm-ss', count: 4 },
  { period: 'auto-YYYY-MM-DDThh', count: 4 },
  { period: 'auto-YYYY-MM-DD', count: 7 },
  { period: 'auto-YYYY-MM', count: 3 },
];
const REGULAR = /^auto-\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d\.backup$/;
const OF_DELETED_CAMPAIGN = /^before-delete-(\d{4}-\d\d-\d\d)T.*\.backup$/;
const UNFINISHED = /\.backup\.[\da-f-]+\.partial$/;

/** Undefined where automatic backups are off. */
export function backupFolder({ BACKUP_DIR, BACKUP_MINUTES, DATA_DIR }: Settings): string | undefined {
  if (BACKUP_MINUTES === 0) return undefined;
  return BACKUP_DIR ?? (DATA_DIR === IN_MEMORY ? undefined : join(DATA_DIR, 'backups'));
}

/** Windows allows no colon in a name. */
export const timeInName = (time: Date): string => time.toISOString().slice(0, 19).replaceAll(':', '-');

/** The names of the regular backups, latest first. */
export const regularBackupsIn = async (folder: string): Promise<string[]> =>
  (await readdir(folder))
    .filter((name) => REGULAR.test(name))
    .sort()
    .reverse();

/** Deletes what is no longer worth its room. `justMade` stays even if a clock that was set back made it look old. */
export async function prune(folder: string, now: Date, justMade: string): Promise<void> {
  const regular = await regularBackupsIn(folder);
  const kept = new Set([justMade]);
  for (const { period, count } of KEPT) {
    const periodOf = (name = '') => name.slice(0, period.length);
    const lastOfEach = regular.filter((name, place) => periodOf(name) !== periodOf(regular[place - 1]));
    for (const name of lastOfEach.slice(0, count)) kept.add(name);
  }

  async function isSpent(name: string): Promise<boolean> {
    const deletedOn = OF_DELETED_CAMPAIGN.exec(name)?.[1];
    if (deletedOn) return now.getTime() - Date.parse(deletedOn) > (DELETED_CAMPAIGN_DAYS + 1) * DAY_MS;
    // Left by a crash, unless another replica is writing it now.
    if (UNFINISHED.test(name)) return Date.now() - (await stat(join(folder, name))).mtimeMs > DAY_MS;
    return regular.includes(name) && !kept.has(name);
  }
  for (const name of await readdir(folder))
    if (await isSpent(name)) await rm(join(folder, name), { force: true });
}
