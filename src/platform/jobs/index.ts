import type { Platform } from '../runtime/platform';
import { repeat } from '../runtime/repeat';
import { playDeadlines } from './deadlines';
import { forgetOldReceipts, HOUR } from './receipts';

export const startJobs = (platform: Platform): (() => Promise<void>)[] => [
  repeat(platform, 1_000, playDeadlines),
  repeat(platform, HOUR, forgetOldReceipts),
];
