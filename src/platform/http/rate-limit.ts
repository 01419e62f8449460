import { RateLimiterMemory, RateLimiterPostgres } from 'rate-limiter-flexible';
import { LessThan } from 'typeorm';
import { repeat } from '../runtime/repeat';
import { RateLimitRow } from '../database/entities/rate-limit';
import { rateLimited } from '../errors/api-errors';
import type { Platform } from '../runtime/platform';

const MINUTE_MS = 60_000;
const BLOCKS_PER_MINUTE = 50;
// Far below what the table's integer can add up to.
const LARGEST_BLOCK = 1_000;

/** Requests that this replica has taken from a caller's minute, and not yet used. */
interface Block {
  left: number;
  until: number;
  /** Whether the minute has no more to give. */
  last: boolean;
}

/**
 * Counts requests across replicas. Each takes them a block at a time, so most requests cost no SQL.
 * A caller never gets more than the limit, and may get up to a block less for each other replica.
 */
export class RateLimit {
  readonly #max: number;
  readonly #store: RateLimiterMemory | RateLimiterPostgres;
  readonly #blocks = new Map<string, Block>();
  readonly #taking = new Map<string, Promise<void>>();
  readonly stop: () => Promise<void>;

  constructor(platform: Platform) {
    const { settings, database } = platform;
    this.#max = settings.RATE_LIMIT_PER_MINUTE;
    const window = { points: this.#max, duration: MINUTE_MS / 1_000, keyPrefix: '' };
    const memory = new RateLimiterMemory(window);
    this.#store = database.embedded
      ? memory
      : new RateLimiterPostgres({
          ...window,
          // Given the data source itself, it would prepare its statements, which a pooler cannot keep.
          storeClient: {
            query: async ({ text, values }: { text: string; values: unknown[] }) => ({
              rows: await database.source.query<unknown[]>(text, values),
            }),
          },
          storeType: 'pool',
          tableName: 'rate_limit',
          tableCreated: true,
          clearExpiredByTimeout: false,
          // The catalogs and the odds need no database, so they outlast it.
          insuranceLimiter: memory,
        });

    const forgetOldRates = async () => {
      const now = Date.now();
      for (const [key, { until }] of this.#blocks) if (until <= now) this.#blocks.delete(key);
      if (this.#max > 0 && !database.embedded)
        await database.source.manager.delete(RateLimitRow, { expire: LessThan(String(now - MINUTE_MS)) });
    };
    this.stop = repeat(platform, MINUTE_MS, forgetOldRates);
  }

  /** Counts one request, or throws. */
  spend(key: string): Promise<void> {
    return this.#use(key, 1);
  }

  /** Throws if the key has no request left, and counts none. */
  check(key: string): Promise<void> {
    return this.#use(key, 0);
  }

  async #use(key: string, requests: 0 | 1): Promise<void> {
    while (this.#max > 0) {
      const block = this.#blocks.get(key);
      const remainingMs = (block?.until ?? 0) - Date.now();
      if (block && remainingMs > 0) {
        if (block.left > 0) return void (block.left -= requests);
        if (block.last) throw rateLimited(this.#max, Math.ceil(remainingMs / 1_000));
      }
      const taking = this.#taking.get(key) ?? this.#take(key).finally(() => this.#taking.delete(key));
      this.#taking.set(key, taking);
      await taking;
    }
  }

  async #take(key: string): Promise<void> {
    const size = Math.min(Math.ceil(this.#max / BLOCKS_PER_MINUTE), LARGEST_BLOCK);
    const { consumedPoints, msBeforeNext } = await this.#store.penalty(key, size);
    this.#blocks.set(key, {
      left: Math.min(size, this.#max - (consumedPoints - size)),
      until: Date.now() + msBeforeNext,
      last: consumedPoints >= this.#max,
    });
  }
}
