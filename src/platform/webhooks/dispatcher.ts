import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { describeFault } from '../errors/faults';
import type { Platform } from '../runtime/platform';
import { claim, type Leased, release, releaseAll } from './queue';
import { Sender } from './sender';

const ENDPOINTS_AT_ONCE = 1_000;
const ENDPOINTS_PER_CLAIM = 100;
/** The webhooks' share of the pool. Without it a player's request would wait behind a statement from every endpoint. */
const CONNECTIONS = 4;
/** A campaign may hold one place for every so many that are free, so slow receivers always leave room for others. */
const FREE_PLACES_PER_LEASE = 20;
/** Notifications that come within this time of a claim share the next one. */
const BETWEEN_CLAIMS_MS = 25;
/** A longer wait is left to the sweep. */
const LONGEST_TIMER_SECONDS = 60;
const SHUTDOWN_GRACE_MS = 3_000;

/** Finds the endpoints that have work, and has each sent to by itself, so that none waits for another. */
export class Dispatcher {
  readonly #sender: Sender;
  readonly #inTurn = pLimit(CONNECTIONS);
  readonly #stale = new Set<string>();
  readonly #working = new Set<Promise<void>>();
  #sweepDue = false;
  /** The last claim ran out of room, so any campaign may be waiting. */
  #crowded = false;
  #stopped = false;
  #staleLeases: boolean;
  #claiming: Promise<void> | undefined;

  constructor(private readonly platform: Platform) {
    this.#sender = new Sender(platform, this.#inTurn);
    this.#staleLeases = platform.database.embedded;
  }

  /** Looks at one campaign's endpoints, or without an id at all. */
  readonly wake = (campaignId?: string): void => {
    if (this.#stopped) return;
    if (campaignId === undefined) this.#sweepDue = true;
    else this.#stale.add(campaignId);
    this.#claiming ??= this.#claimUntilIdle();
  };

  /** Lets requests under way finish if they are quick, since one that is cut off will be sent again. */
  async stop(): Promise<void> {
    this.#stopped = true;
    this.#sender.finish();
    await this.#claiming;
    await Promise.race([Promise.all(this.#working), sleep(SHUTDOWN_GRACE_MS, undefined, { ref: false })]);
    await this.#sender.close();
    await Promise.all(this.#working);
  }

  async #claimUntilIdle(): Promise<void> {
    do {
      await this.#claim().catch((error: unknown) =>
        this.platform.log.warn({ fault: describeFault(error) }, 'could not look for webhooks to send'),
      );
      await sleep(BETWEEN_CLAIMS_MS);
    } while (!this.#stopped && (this.#sweepDue || this.#stale.size > 0));
    this.#claiming = undefined;
  }

  async #claim(): Promise<void> {
    const campaignIds = this.#sweepDue || this.#crowded ? null : [...this.#stale];
    this.#sweepDue = false;
    this.#stale.clear();
    if (this.#staleLeases) await releaseAll(this.platform);
    this.#staleLeases = false;

    const free = ENDPOINTS_AT_ONCE - this.#working.size;
    const total = Math.min(ENDPOINTS_PER_CLAIM, free);
    const perCampaign = Math.ceil(free / FREE_PLACES_PER_LEASE);
    const claimed = total > 0 ? await claim(this.platform, campaignIds, { total, perCampaign }) : [];
    this.#crowded = claimed.length === total;
    if (this.#crowded && total > 0) this.#sweepDue = true;
    for (const endpoint of claimed) {
      const work: Promise<void> = this.#work(endpoint).finally(() => this.#working.delete(work));
      this.#working.add(work);
    }
  }

  async #work(endpoint: Leased): Promise<void> {
    const { campaignId, id } = endpoint;
    try {
      const seconds = await this.#sender.drain(endpoint);
      await this.#inTurn(() => release(this.platform, endpoint));
      // A notification that came while the lease was held found nothing to claim.
      if (seconds === 0) this.wake(campaignId);
      else if (seconds <= LONGEST_TIMER_SECONDS) {
        setTimeout(this.wake, Math.ceil(seconds * 1_000) + 1, campaignId).unref();
      }
    } catch (error) {
      // The lease is left to run out, which spaces out the tries.
      this.platform.log.warn({ fault: describeFault(error), campaignId, webhookId: id }, 'a delivery failed');
    }
  }
}
