import { randomUUID } from 'node:crypto';
import { DiscordLeaseRow } from '../../platform/database/entities/discord';
import { describeFault } from '../../platform/errors/faults';
import type { Platform } from '../../platform/runtime/platform';
import { pause } from './pauses';

const NAME = 'gateway';
const LEASE_SECONDS = 20;
const RENEW_MS = 2_000;
/** Leaves a request to Discord the time to end before another replica can take over. */
const FRESH_MS = 8_000;

/** Lets one replica at a time hold the gateway and write to the channels. */
export class Lease {
  readonly #holder = randomUUID();
  #renewedAt = -Infinity;

  constructor(private readonly platform: Platform) {}

  /** Whether it is certain that no other replica holds it. */
  get fresh(): boolean {
    return this.platform.database.embedded || performance.now() - this.#renewedAt < FRESH_MS;
  }

  /** Runs the work each time that this replica gains the lease. Its signal aborts when the lease is lost. */
  async whileHeld(stopping: AbortSignal, work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    // Only one process can open the embedded database.
    if (this.platform.database.embedded) return work(stopping);
    while (!stopping.aborted) {
      if (await this.#claim()) await this.#hold(stopping, work);
      await pause(RENEW_MS, stopping);
    }
  }

  async #hold(stopping: AbortSignal, work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    const ended = new AbortController();
    const renewing = (async () => {
      while (!ended.signal.aborted) {
        // While the database is away nobody can take the lease, and users should still be told what is wrong.
        if ((await this.#claim()) === false) ended.abort();
        await pause(RENEW_MS, ended.signal);
      }
    })();
    try {
      await work(AbortSignal.any([stopping, ended.signal]));
    } finally {
      ended.abort();
      await renewing;
      const { manager } = this.platform.database.source;
      // If this fails, the lease runs out by itself.
      await manager.delete(DiscordLeaseRow, { holder: this.#holder }).catch(() => undefined);
    }
  }

  /** Takes or renews it, by the database's clock. Undefined if the database did not say. */
  async #claim(): Promise<boolean | undefined> {
    const asked = performance.now();
    try {
      const rows = await this.platform.database.source.query<unknown[]>(
        `INSERT INTO discord_lease AS lease (name, holder, held_until)
         VALUES ($1, $2, now() + make_interval(secs => $3))
         ON CONFLICT (name) DO UPDATE SET holder = excluded.holder, held_until = excluded.held_until
         WHERE lease.holder = excluded.holder OR lease.held_until < now()
         RETURNING name`,
        [NAME, this.#holder, LEASE_SECONDS],
      );
      this.#renewedAt = rows.length > 0 ? asked : -Infinity;
      return rows.length > 0;
    } catch (error) {
      this.platform.log.debug({ fault: describeFault(error) }, "could not renew the Discord gateway's lease");
      return undefined;
    }
  }
}
