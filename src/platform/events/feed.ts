import { SeatRevoked, SeatUpdated } from '../../kernel/commands/seats';
import type { Commit } from '../../kernel/campaign/journal';
import type { Seat } from '../../kernel/campaign/seats';
import { SeatTokenReissued } from '../campaigns/seats';
import { Slots } from '../scheduling/slots';
import { describeFault } from '../errors/faults';
import type { Platform } from '../runtime/platform';
import { selectCommits, selectHead } from '../store/reads';
import { MemoryAllowance } from './allowance';

export const COMMITS_PER_READ = 50;
const LAST_REVISION = 2 ** 31 - 1;

const CATCH_UPS = { perSeat: 2, perCampaign: 8 };

const DISMISSALS = new Map([
  [SeatRevoked.type, 'The seat has been revoked.'],
  [SeatTokenReissued.type, "The seat's token has been replaced."],
  [SeatUpdated.type, 'X-Act-As no longer holds, since a seat has been changed.'],
]);

const REWORDING = /^(event\.struck|command\.undone|narration\.edited|note\.)/;

/** A socket that holds a seat in the campaign. */
export interface Listener {
  /** Its seat, and the integration's if it is acting as another. */
  seatIds: string[];
  /** The revision at which its token was checked. */
  since: number;
  /** Whether it may stay after a change to one of those seats. */
  outlasts(updated: Seat): boolean;
  dismiss(reason: string): void;
}

/**
 * One campaign's new commits, read once for all its sockets. A commit is offered only after the listeners
 * that it dismisses are gone and the roles that it changes are noted, so nothing later can reach the wrong seat.
 */
export class Feed {
  readonly listeners = new Set<Listener>();
  /** Each is called when `revision` rises. */
  readonly wakers = new Set<() => void>();
  readonly memory = new MemoryAllowance('subscriptionMemoryPerCampaign');
  /** A subscription holds one, by its seat, while it has a batch of history in memory. */
  readonly catchUps = new Slots(CATCH_UPS.perSeat, CATCH_UPS.perCampaign);
  /** The latest change to each seat, of those that this feed has read. */
  readonly seatUpdates = new Map<string, { revision: number; seat: Seat }>();
  /** The latest revision that may have changed how it, or an earlier one, reads. */
  rewordedAt = 0;
  #recent: Commit[] = [];
  readonly #rereads = new Map<number, Promise<Commit[]>>();
  #stale = false;
  #reading: Promise<void> | undefined;

  constructor(
    private readonly platform: Platform,
    readonly campaignId: string,
    public revision: number,
  ) {}

  /** Reads on in the journal. After a failure, the next look starts from the same place. */
  look(): Promise<void> {
    this.#stale = true;
    return (this.#reading ??= this.#readOn());
  }

  /** Some of the commits after a revision that is below the feed's own. Readers that lag together share a read. */
  after(revision: number): Commit[] | Promise<Commit[]> {
    const kept = this.#recent.findIndex((commit) => commit.revision === revision + 1);
    if (kept >= 0) return this.#recent.slice(kept);
    const reread =
      this.#rereads.get(revision) ??
      this.#select(revision, this.revision).finally(() => this.#rereads.delete(revision));
    this.#rereads.set(revision, reread);
    return reread;
  }

  /** A quiet campaign should hold no commits in memory. */
  forget(): void {
    this.#recent = [];
  }

  async #readOn(): Promise<void> {
    try {
      while (this.#stale && this.listeners.size > 0) {
        this.#stale = false;
        const commits = await this.#select(this.revision, LAST_REVISION);
        if (commits.length === COMMITS_PER_READ) this.#stale = true;
        if (commits.length > 0) this.#offer(commits);
        else if (!(await selectHead(this.platform.database.source.manager, this.campaignId))) {
          for (const listener of this.listeners) listener.dismiss('The campaign has been deleted.');
        }
      }
    } catch (error) {
      this.platform.log.debug({ fault: describeFault(error) }, 'could not read new events');
    }
    // Not before `look` has stored this promise.
    await Promise.resolve();
    this.#reading = undefined;
    if (this.#stale && this.listeners.size > 0) void this.look();
  }

  #offer(commits: Commit[]): void {
    for (const { revision, events } of commits) {
      for (const { type, data } of events) {
        if (REWORDING.test(type)) this.rewordedAt = revision;
        const reason = DISMISSALS.get(type);
        if (reason === undefined) continue;
        const { seat } = data as { seat: Seat };
        const updated = type === SeatUpdated.type;
        if (updated) this.seatUpdates.set(seat.id, { revision, seat });
        for (const listener of this.listeners) {
          if (listener.since >= revision || !listener.seatIds.includes(seat.id)) continue;
          if (!updated || !listener.outlasts(seat)) listener.dismiss(reason);
        }
      }
      this.revision = revision;
    }
    this.#recent = [...this.#recent, ...commits].slice(-COMMITS_PER_READ);
    for (const wake of this.wakers) wake();
  }

  #select(after: number, upTo: number): Promise<Commit[]> {
    const filter = { fromRevision: after + 1, limit: COMMITS_PER_READ };
    return selectCommits(this.platform.database.source.manager, this.campaignId, upTo, filter);
  }
}
