import { betweenBackups } from '../backups/automatic';
import type { Platform } from '../runtime/platform';
import { repeat } from '../runtime/repeat';
import { playDeadlines } from './deadlines';
import { forgetOldReceipts, HOUR } from './receipts';

const tidyReceipts = (platform: Platform) =>
  betweenBackups(platform.database, () => forgetOldReceipts(platform));

export const startJobs = (platform: Platform): (() => Promise<void>)[] => [
  repeat(platform, 1_000, playDeadlines),
  repeat(platform, HOUR, tidyReceipts),
];
