export type Release = () => void;

interface Line {
  holders: number;
  waiters: Set<(release: Release) => void>;
}

/** A semaphore with a limit for each key and one for all of them. Keys that wait are served in rotation. */
export class Slots {
  readonly #lines = new Map<string, Line>();
  /** The keys that have waiters, next to be served first. */
  readonly #rotation = new Set<string>();
  #holders = 0;

  constructor(
    private readonly each: number,
    private readonly total = Infinity,
  ) {}

  waiting(key: string): number {
    return this.#lines.get(key)?.waiters.size ?? 0;
  }

  /** A slot, if one is free. */
  tryTake(key: string): Release | undefined {
    const line = this.#lineOf(key);
    if (line.holders >= this.each || this.#holders >= this.total) return undefined;
    this.#lines.set(key, line);
    line.holders++;
    this.#holders++;
    let held = true;
    return () => {
      if (!held) return;
      held = false;
      line.holders--;
      this.#holders--;
      this.#serve(key);
      this.#forgetIfIdle(key);
    };
  }

  /** Waits for a slot. Once the signal aborts, it leaves the line and gives none. */
  take(key: string): Promise<Release>;
  take(key: string, signal: AbortSignal): Promise<Release | undefined>;
  take(key: string, signal?: AbortSignal): Promise<Release | undefined> {
    if (signal?.aborted) return Promise.resolve(undefined);
    const free = this.tryTake(key);
    if (free) return Promise.resolve(free);
    const line = this.#lineOf(key);
    this.#lines.set(key, line);
    this.#rotation.add(key);
    return new Promise((resolve) => {
      const waiter = (release?: Release) => {
        signal?.removeEventListener('abort', leave);
        line.waiters.delete(waiter);
        if (line.waiters.size === 0) this.#rotation.delete(key);
        this.#forgetIfIdle(key);
        resolve(release);
      };
      const leave = () => waiter();
      signal?.addEventListener('abort', leave);
      line.waiters.add(waiter);
    });
  }

  /** Hands on the slot that a key has freed. That key goes to the back of the rotation. */
  #serve(freedBy: string): void {
    if (this.#rotation.delete(freedBy)) this.#rotation.add(freedBy);
    for (const key of this.total === Infinity ? [freedBy] : this.#rotation) {
      const [waiter] = this.#lines.get(key)?.waiters ?? [];
      const release = waiter && this.tryTake(key);
      if (release) return waiter(release);
    }
  }

  #lineOf(key: string): Line {
    return this.#lines.get(key) ?? { holders: 0, waiters: new Set() };
  }

  #forgetIfIdle(key: string): void {
    const line = this.#lines.get(key);
    if (line?.holders === 0 && line.waiters.size === 0) this.#lines.delete(key);
  }
}
