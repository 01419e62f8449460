import { setTimeout as sleep } from 'node:timers/promises';
import { RateLimitError } from '@discordjs/rest';

const FIRST_MS = 1_000;
const LONGEST_MS = 60_000;

/** Ends early, and quietly, when the signal aborts. */
export const pause = (ms: number, signal: AbortSignal): Promise<void> =>
  sleep(ms, undefined, { signal }).catch(() => undefined);

/** How long to leave Discord alone: as long as it asked, or else longer with each failure in a row. */
export const backOff = (failures: number, error?: unknown): number =>
  error instanceof RateLimitError ? error.retryAfter : Math.min(FIRST_MS * 2 ** failures, LONGEST_MS);
