import { past, REQUEST_LIMITS } from '../config/limits';
import { isOutage, unavailable } from '../errors/api-errors';
import { type Release, Slots } from './slots';

// Every line that a request may wait in, so that no table can slow another.

const READS_PER_CAMPAIGN = 3;

/** Lets a few of each campaign's jobs run at a time, in the order that they came. */
class Queue {
  /** When a campaign's job last found the database away, for as long as others wait behind it. */
  readonly #outages = new Map<string, { at: number; error: unknown }>();

  constructor(private readonly slots: Slots) {}

  waiting(campaignId: string): number {
    return this.slots.waiting(campaignId);
  }

  async run<Result>(campaignId: string, job: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    const came = performance.now();
    const release = this.slots.tryTake(campaignId) ?? (await this.#wait(campaignId, signal));
    try {
      // Or each would wait out a timeout of its own, one after another.
      const outage = this.#outages.get(campaignId);
      if (outage && outage.at > came) throw outage.error;
      return await job().catch((error: unknown) => {
        if (isOutage(error)) this.#outages.set(campaignId, { at: performance.now(), error });
        throw error;
      });
    } finally {
      if (this.waiting(campaignId) === 0) this.#outages.delete(campaignId);
      release();
    }
  }

  async #wait(campaignId: string, signal?: AbortSignal): Promise<Release> {
    const leaving = new AbortController();
    const timer = setTimeout(() => leaving.abort(), REQUEST_LIMITS.waitSeconds.max * 1_000);
    const either = signal ? AbortSignal.any([signal, leaving.signal]) : leaving.signal;
    const release = await this.slots.take(campaignId, either);
    clearTimeout(timer);
    if (release) return release;
    throw signal?.aborted ? unavailable('The caller has gone.') : past('waitSeconds', 429);
  }
}

/** A campaign's work waits here before it takes a connection, so no campaign can hold many of them. */
export class CampaignQueues {
  readonly #reads = new Queue(new Slots(READS_PER_CAMPAIGN));
  readonly #commands = new Queue(new Slots(1));
  readonly #locks: Queue;

  constructor(poolSize: number) {
    this.#locks = new Queue(new Slots(1, poolSize / 2));
  }

  read<Result>(campaignId: string, job: () => Promise<Result>): Promise<Result> {
    return this.#reads.run(campaignId, job);
  }

  /** One at a time. When the signal aborts, a command that is still waiting leaves, and is not carried out. */
  async command<Result>(
    campaignId: string,
    job: () => Promise<Result>,
    signal?: AbortSignal,
  ): Promise<Result> {
    if (this.waitingCommands(campaignId) >= REQUEST_LIMITS.waitingCommands.max)
      throw past('waitingCommands', 429);
    return this.#commands.run(campaignId, job, signal);
  }

  waitingCommands(campaignId: string): number {
    return this.#commands.waiting(campaignId);
  }

  /** For a command that may wait for a lock. However many campaigns are stuck, they hold at most half of the pool. */
  locking<Result>(campaignId: string, job: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    return this.#locks.run(campaignId, job, signal);
  }
}

interface Reply {
  bytes: number;
  /** Closes its connection. */
  drop(): void;
}

/** Bounds the replies that callers have yet to read. The campaign that holds the most loses its oldest. */
class UnreadReplies {
  readonly #campaigns = new Map<string, { bytes: number; replies: Set<Reply> }>();
  #bytes = 0;

  /** Counts a reply until it is released. */
  hold(campaign: string, reply: Reply): Release {
    const held = this.#campaigns.get(campaign) ?? { bytes: 0, replies: new Set() };
    this.#campaigns.set(campaign, held);
    held.replies.add(reply);
    held.bytes += reply.bytes;
    this.#bytes += reply.bytes;
    while (this.#bytes > REQUEST_LIMITS.unreadReplies.max) this.#dropOne();
    return () => this.#release(campaign, reply);
  }

  #release(campaign: string, reply: Reply): void {
    const held = this.#campaigns.get(campaign);
    if (!held?.replies.delete(reply)) return;
    held.bytes -= reply.bytes;
    this.#bytes -= reply.bytes;
    if (held.replies.size === 0) this.#campaigns.delete(campaign);
  }

  #dropOne(): void {
    const [campaign, { replies }] = [...this.#campaigns].reduce((most, one) =>
      one[1].bytes > most[1].bytes ? one : most,
    );
    const [oldest] = replies;
    if (!oldest) return;
    this.#release(campaign, oldest);
    oldest.drop();
  }
}

/** How a replica's callers share it. A caller with no seat counts as a seat and a campaign of its own. */
export class Shares {
  readonly seatQueries = new Slots(REQUEST_LIMITS.queriesPerSeat.max);
  readonly campaignQueries = new Slots(REQUEST_LIMITS.queriesPerCampaign.max);
  /** One for each campaign. */
  readonly heavyRequests = new Slots(1, REQUEST_LIMITS.heavyRequests.max);
  /** One for each campaign. */
  readonly exports = new Slots(1, REQUEST_LIMITS.exportsInFlight.max);
  /** Under one key, since an import has no campaign yet. */
  readonly imports = new Slots(REQUEST_LIMITS.importsInFlight.max);
  readonly unreadReplies = new UnreadReplies();
}

/** Whose share a request uses. */
export interface Owner {
  seat: string;
  campaign: string;
}
