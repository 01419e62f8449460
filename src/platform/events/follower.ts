import { setTimeout as sleep } from 'node:timers/promises';
import type { Commit, GameEvent } from '../../kernel/campaign/journal';
import { eventsOf, isPublic } from '../../kernel/secrets/picture';
import { readEvents } from '../../kernel/queries/events';
import type { Seat } from '../../kernel/campaign/seats';
import type { SeatCaller } from '../auth/callers';
import type { Release } from '../scheduling/slots';
import { yieldThread } from '../scheduling/time-slices';
import { isOutage } from '../errors/api-errors';
import type { Platform } from '../runtime/platform';
import { Reader } from '../queries/reader';
import type { Feed } from './feed';

const RETRY_MS = 1_000;
const COMMITS_PER_BATCH = 20;

const publicEvents = new WeakMap<Commit, GameEvent[]>();

/** A commit with no secret gives every viewer the same objects, so that their results can be shared too. */
function eventsFor(commit: Commit, viewer: Seat): GameEvent[] {
  if (!isPublic(commit)) return eventsOf(commit, viewer);
  const events = publicEvents.get(commit) ?? eventsOf(commit, null);
  publicEvents.set(commit, events);
  return events;
}

/**
 * One subscription's place in the journal. Up to the revision at which its token was checked it reads as a
 * query does; from there it follows the feed. It reads only when asked, so a slow reader builds no queue.
 */
export class Follower implements AsyncIterableIterator<GameEvent> {
  #ready: GameEvent[] = [];
  /** Where it is in the history, until it has read it all. */
  #cursor: string | null = null;
  #revision: number;
  #releaseBatch: Release | undefined;
  #ended = false;
  #halted = false;
  #resume: (() => void) | undefined;
  readonly #wake = () => this.#resume?.();

  constructor(
    private readonly platform: Platform,
    private readonly feed: Feed,
    private readonly admitted: SeatCaller,
    private readonly types: readonly string[] | null,
  ) {
    this.#revision = admitted.head.revision;
  }

  /** With the role that the seat has now. */
  get caller(): SeatCaller {
    const { head, seat } = this.admitted;
    const update = this.feed.seatUpdates.get(seat.id);
    return update && update.revision > head.revision
      ? { ...this.admitted, seat: { ...seat, ...update.seat } }
      : this.admitted;
  }

  /** Refuses a cursor that the caller was never given. */
  async start(after: string | null): Promise<this> {
    if (after !== null) await this.#batchAfter(after, 1);
    this.#cursor = after;
    return this;
  }

  async next(): Promise<IteratorResult<GameEvent, undefined>> {
    while (!this.#ended) {
      if (this.#halted) {
        await new Promise<void>((resume) => (this.#resume = resume));
        continue;
      }
      const value = this.#ready.shift();
      if (value) return { done: false, value };
      this.#releaseBatch?.();
      try {
        await (this.#cursor === null ? this.#readFeed() : this.#readHistory(this.#cursor));
      } catch (error) {
        this.#releaseBatch?.();
        if (!isOutage(error)) throw error;
        await sleep(RETRY_MS, undefined, { ref: false });
      }
    }
    this.#releaseBatch?.();
    return { done: true, value: undefined };
  }

  /** Gives nothing more, but does not end. */
  halt(): void {
    this.#halted = true;
  }

  return(): Promise<IteratorResult<GameEvent, undefined>> {
    this.#ended = true;
    this.#wake();
    return this.next();
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  async #readHistory(after: string): Promise<void> {
    this.#releaseBatch = await this.feed.catchUps.take(this.admitted.seat.id);
    if (this.#ended) return;
    await yieldThread(this.feed.campaignId);
    const batch = await this.#batchAfter(after, COMMITS_PER_BATCH);
    this.#ready = batch.events;
    this.#cursor = batch.more ? batch.cursor : null;
  }

  #batchAfter(after: string, commits: number) {
    // A reader keeps all that it has fetched, so each batch has its own.
    const reader = new Reader(this.platform, this.admitted.head, this.caller.seat);
    return reader.look((picture) => readEvents(picture, after, commits, this.types));
  }

  /** The feed's copies may hold words that have since been withdrawn, which only a picture knows. */
  async #reread(commits: Commit[]): Promise<GameEvent[]> {
    const head = { ...this.admitted.head, revision: this.feed.revision };
    const filter = { fromRevision: this.#revision + 1, limit: commits.length };
    const { seat } = this.caller;
    const read = await new Reader(this.platform, head, seat).look((picture) => picture.journal(filter));
    // A role that changed during the read holds for these events too.
    return this.caller.seat.role === seat.role ? read.flatMap(({ events }) => events) : this.#reread(commits);
  }

  async #readFeed(): Promise<void> {
    const { feed, types } = this;
    if (feed.revision <= this.#revision) {
      feed.wakers.add(this.#wake);
      await new Promise<void>((resume) => (this.#resume = resume));
      feed.wakers.delete(this.#wake);
      return;
    }
    const commits = await feed.after(this.#revision);
    const events =
      feed.rewordedAt > this.#revision
        ? await this.#reread(commits)
        : commits.flatMap((commit) => eventsFor(commit, this.caller.seat));
    // None are left once the campaign is deleted, and the feed is about to close the socket.
    this.#revision = commits.at(-1)?.revision ?? feed.revision;
    this.#ready = types ? events.filter(({ type }) => types.includes(type)) : events;
  }
}
