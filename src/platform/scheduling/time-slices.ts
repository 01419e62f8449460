import { setImmediate } from 'node:timers/promises';
import { Slots } from './slots';

/** In units of work, each about a microsecond. Ordinary requests end within their first slice. */
export const FIRST_SLICE = 10_000;
export const SLICE = 2_000;

const thread = new Slots(1, 1);

/** Resolves in a later round of the event loop. One caller goes in each round, and campaigns go in rotation. */
export async function yieldThread(campaign: string): Promise<void> {
  const release = await thread.take(campaign);
  await setImmediate();
  release();
}

/** Resolves once every promise callback that is ready has run. */
const microtasks = () => new Promise((resume) => process.nextTick(resume));

/** Cuts one request's work into slices, and lets everyone else run between them. */
export class TimeSlices {
  #left: number;
  readonly #paused: (() => void)[] = [];
  #resuming = false;

  constructor(
    private readonly campaign: string,
    first: number,
  ) {
    this.#left = first;
  }

  use(units: number): void {
    this.#left -= units;
  }

  fits(units: number): boolean {
    return units < this.#left;
  }

  /** Resolves in a slice that has room. */
  next(): Promise<void> {
    const resumed = new Promise<void>((resume) => this.#paused.push(resume));
    if (!this.#resuming) void this.#resume();
    return resumed;
  }

  async #resume(): Promise<void> {
    this.#resuming = true;
    do {
      await microtasks();
      if (this.#left <= 0) {
        await yieldThread(this.campaign);
        this.#left = SLICE;
      }
      this.#left--;
      // Last in, first out: a branch is finished before the next is begun, so that few are paused at once.
      this.#paused.pop()?.();
    } while (this.#paused.length > 0);
    this.#resuming = false;
  }
}
