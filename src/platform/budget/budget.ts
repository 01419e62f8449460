import type { GraphQLError } from 'graphql';
import type { Source } from '../../kernel/state/source';
import { type LimitName, past, REQUEST_LIMITS } from '../config/limits';
import { jsonSize } from '../scheduling/json-size';
import type { Owner, Shares } from '../scheduling/queues';
import type { Release, Slots } from '../scheduling/slots';
import { FIRST_SLICE, TimeSlices } from '../scheduling/time-slices';

const MB = 1024 * 1024;

/** Past any of these, a request is heavy. */
export const HEAVY = { work: 100_000, bytesLoaded: 2 * MB, replySize: 2 * MB };

type Measure = keyof typeof HEAVY;

/** Thrown through a read that may go on only after `budget.resume()`. It is shared, to spare a stack trace. */
export const PAUSE = new Error('The request must wait for its turn.');

/**
 * What one request has really used. Its limits are counts and not times, so that a busy machine does not refuse
 * what a quiet one would answer. Time only decides when it lets others run.
 */
export class Budget {
  readonly used: Record<Measure, number> = { work: 0, bytesLoaded: 0, replySize: 0 };
  /** Why it may do no more. */
  stopped: GraphQLError | undefined;
  /** The response keys of the mutations that have been carried out. */
  readonly committed: string[] = [];
  readonly slices: TimeSlices;
  readonly #ended = new AbortController();
  #finished = false;
  #inCommand = false;
  #weight: 'light' | 'waiting' | 'heavy' = 'light';
  #heavySlot: Promise<void> | undefined;
  #waits = 0;
  readonly #releases: Release[] = [];
  #releaseSeat: Release | undefined;
  #exportSlot: Promise<Release | undefined> | undefined;

  constructor(
    private readonly shares: Shares,
    readonly owner: Owner,
    firstSlice = FIRST_SLICE,
  ) {
    this.slices = new TimeSlices(owner.campaign, firstSlice);
  }

  /** Aborts when the caller has gone. */
  get signal(): AbortSignal {
    return this.#ended.signal;
  }

  /** Waits until the seat and the campaign have room for another query. Commands have a queue of their own. */
  async admitQuery(): Promise<void> {
    const { shares, owner } = this;
    this.#releaseSeat = await this.#wait(shares.seatQueries, owner.seat);
    if (!this.stopped) this.#hold(await this.#wait(shares.campaignQueries, owner.campaign));
    if (this.stopped) throw this.stopped;
  }

  /** Waits for room to export, which it keeps until the reply has been read. */
  async admitExport(): Promise<void> {
    await (this.#exportSlot ??= this.#wait(this.shares.exports, this.owner.campaign));
    if (this.stopped) throw this.stopped;
  }

  /** Waits for room to start an import's process. */
  async admitImport(): Promise<Release> {
    return (await this.#wait(this.shares.imports, '')) ?? Promise.reject(this.stopped as GraphQLError);
  }

  spend(measure: Measure, amount: number): void {
    const used = (this.used[measure] += amount);
    if (measure === 'work') this.slices.use(amount);
    if (used <= HEAVY[measure] || this.#inCommand) return;
    if (used > REQUEST_LIMITS[measure].max) this.#stop(measure);
    else if (this.#weight === 'light') this.#becomeHeavy();
  }

  /** Counts stored data as it arrives, and throws when no more may. */
  readonly load = (bytes: number): void => {
    if (this.#inCommand) return void (this.used.bytesLoaded += bytes);
    if (!this.stopped && !this.lacksSlot) this.spend('bytesLoaded', bytes);
    if (this.stopped) throw this.stopped;
    if (this.lacksSlot) throw PAUSE;
  };

  /** A query that is executed again is held to its limits afresh. */
  startOver(): void {
    Object.assign(this.used, { work: 0, bytesLoaded: 0, replySize: 0 });
  }

  /** Runs a rule now, or throws. Its time shortens the slice, since rules differ more than their counts show. */
  compute<Result>(rule: () => Result): Result {
    if (this.stopped) throw this.stopped;
    if (this.mustPause()) throw PAUSE;
    const began = performance.now();
    try {
      return rule();
    } finally {
      this.slices.use((performance.now() - began) * 1_000);
    }
  }

  /** Carries out a command, which is never paused or stopped halfway. */
  async command<Result>(carryOut: () => Result): Promise<Awaited<Result>> {
    this.#inCommand = true;
    try {
      return await carryOut();
    } finally {
      this.#inCommand = false;
    }
  }

  /** Whether it has become heavy, and other heavy requests have every slot. */
  get lacksSlot(): boolean {
    return this.#weight === 'waiting' && !this.#inCommand;
  }

  /** Whether this much more work must wait for `resume`. */
  mustPause(work = 0): boolean {
    return !this.#inCommand && (this.lacksSlot || !this.slices.fits(work));
  }

  /** Resolves when the request may go on, or has been stopped. */
  async resume(): Promise<void> {
    do {
      if (this.lacksSlot) await this.#heavySlot;
      await this.slices.next();
    } while (this.lacksSlot);
  }

  /** The caller has gone, so nothing more is worth doing. */
  abandon(): void {
    if (this.#finished) return;
    this.#stop('waitSeconds');
    this.#ended.abort();
  }

  /** Frees what the request holds, but for its seat's slot: `close` frees that once the reply has been read. */
  finish(): void {
    if (this.#waits > 0) this.abandon();
    this.#finished = true;
    for (const release of this.#releases.splice(0)) release();
  }

  close(): void {
    this.finish();
    this.#releaseSeat?.();
    void this.#exportSlot?.then((release) => release?.());
  }

  #stop(limit: LimitName, status?: number): void {
    this.stopped ??= past(limit, status);
  }

  #hold(release: Release | undefined): void {
    if (this.#finished) release?.();
    else if (release) this.#releases.push(release);
  }

  #becomeHeavy(): void {
    const { shares, owner } = this;
    const free = shares.heavyRequests.tryTake(owner.campaign);
    this.#weight = free ? 'heavy' : 'waiting';
    if (free) return this.#hold(free);
    this.#heavySlot = this.#wait(shares.heavyRequests, owner.campaign).then((release) => {
      this.#hold(release);
      this.#weight = 'heavy';
      // The load that was broken off begins again, and must not count twice.
      this.used.bytesLoaded = 0;
    });
  }

  /** Gives no slot, and stops the request, if the line is full or too slow. */
  async #wait(slots: Slots, key: string): Promise<Release | undefined> {
    const free = slots.tryTake(key);
    if (free) return free;
    if (slots.waiting(key) >= REQUEST_LIMITS.waitingRequests.max) {
      this.#stop('waitingRequests', 429);
      return undefined;
    }
    const patience = new AbortController();
    const giveUp = () => {
      this.#stop('waitSeconds', 429);
      patience.abort();
    };
    if (this.signal.aborted) giveUp();
    const timer = setTimeout(giveUp, REQUEST_LIMITS.waitSeconds.max * 1_000);
    this.signal.addEventListener('abort', giveUp);
    this.#waits++;
    const release = await slots.take(key, patience.signal);
    this.#waits--;
    this.signal.removeEventListener('abort', giveUp);
    clearTimeout(timer);
    return release;
  }
}

const BYTES_PER_UNIT = 100;

const commitWork = new WeakMap<object, number>();

/** A document is checked once and then only looked at. A commit's events are gone through at every reading. */
function workFor(record: unknown): number {
  if (typeof record !== 'object' || record === null || !('events' in record)) return 1;
  let work = commitWork.get(record);
  if (work === undefined) commitWork.set(record, (work = Math.ceil(jsonSize(record) / BYTES_PER_UNIT)));
  return work;
}

/** A source that charges a rule for each record that it is handed, and ends the rule when the budget is spent. */
export function metered(source: Source, budget: Budget): Source {
  return new Proxy(source, {
    get(_source, name: keyof Source) {
      return (...question: unknown[]) => {
        const answer = (source[name] as (...given: unknown[]) => unknown).apply(source, question);
        const records: unknown[] = Array.isArray(answer) ? answer : [answer];
        budget.spend(
          'work',
          records.reduce((work: number, record) => work + workFor(record), 0),
        );
        if (budget.stopped) throw budget.stopped;
        return answer;
      };
    },
  });
}
