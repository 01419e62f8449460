import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { type Client, type ClientOptions, createClient, RulekeeperError } from 'rulekeeper/client';
import type { SeatKey } from '../browser/seats';
import { type Entry, ENTRY, Journal } from './journal';
import { API_URL } from './site';
import { Store } from './store';

export type Connection = 'connecting' | 'live' | 'lost' | 'revoked';

/** One command's events arrive one by one, and should cause one refresh. */
const BURST_MS = 40;
const RESTART_MS = 3_000;
/** Fewer than the client's default, since someone is watching the button. */
const RETRIES = 3;

export function clientFor({ token, actAs }: SeatKey, options: Partial<ClientOptions>): Client {
  const client = createClient({ url: API_URL, token, timeoutMs: 15_000, ...options });
  return actAs ? client.actAs(actAs) : client;
}

/** Runs `task` once at a time. Calls that come meanwhile share one more run. */
function queued(task: () => Promise<void>): () => Promise<void> {
  let running = Promise.resolve();
  let waiting: Promise<void> | undefined;
  return () =>
    (waiting ??= running =
      running.then(() => {
        waiting = undefined;
        return task();
      }));
}

/** One open seat. It follows the campaign's events, and reloads whatever is on screen after each. */
export class Session {
  readonly client: Client;
  readonly journal = new Journal();
  readonly connection = new Store<Connection>('connecting');
  /** A function for each query on screen. It loads the answer again, and returns a function that shows it. */
  readonly reloads = new Set<() => Promise<() => void>>();
  /** The latest answer to each query, so that a screen that was open before comes back at once. */
  readonly answers = new Map<unknown, { key: string; data: unknown }>();

  #following = new AbortController();
  #cursor: string | undefined;
  #burst: ReturnType<typeof setTimeout> | undefined;
  /** The answers are shown together, or a screen could offer the new round's task on the old round's form. */
  readonly #reloadAll = queued(async () => {
    for (const show of await Promise.all([...this.reloads].map((reload) => reload()))) show();
  });

  constructor(
    readonly seat: SeatKey,
    private readonly onEvent?: (entry: Entry) => void,
  ) {
    this.client = clientFor(seat, { retries: RETRIES });
  }

  async refresh(): Promise<void> {
    clearTimeout(this.#burst);
    await this.#reloadAll();
  }

  /** Connects, or connects anew: a phone that has slept may hold a dead socket without knowing it. */
  follow(): void {
    this.stop();
    this.#following = new AbortController();
    void this.#keepFollowing(this.#following.signal);
  }

  /** Reads the log again, for a seat that may see more or less than it did. */
  reopen(): void {
    this.#cursor = undefined;
    this.follow();
  }

  stop(): void {
    this.#following.abort();
  }

  /** For when the browser knows before the socket does. */
  lose(): void {
    if (this.connection.value === 'revoked') return;
    this.connection.set('lost');
    this.follow();
  }

  /** Told of every failed request, since any of them may be the first to find the token revoked. */
  noteFailure(error: unknown): void {
    if (!(error instanceof RulekeeperError && error.code === 'UNAUTHENTICATED')) return;
    this.stop();
    this.connection.set('revoked');
  }

  async #keepFollowing(signal: AbortSignal): Promise<void> {
    const lose = () => {
      if (!signal.aborted) this.connection.set('lost');
    };
    const client = clientFor(this.seat, { onRetry: lose });
    for (;;) {
      try {
        await this.#readEvents(client, signal);
        return;
      } catch (error) {
        if (signal.aborted) return;
        this.noteFailure(error);
        lose();
        // The cursor may be the fault, as when the server was restored from a backup.
        this.#cursor = undefined;
        await new Promise((wake) => setTimeout(wake, RESTART_MS));
      }
    }
  }

  async #readEvents(client: Client, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    this.#cursor ??= await this.journal.open(client, signal);
    const onConnect = () => {
      this.connection.set('live');
      void this.refresh();
    };
    for await (const entry of client.events({ after: this.#cursor, select: ENTRY, onConnect, signal })) {
      this.#cursor = entry.cursor;
      this.journal.add(entry);
      this.onEvent?.(entry);
      clearTimeout(this.#burst);
      this.#burst = setTimeout(() => void this.refresh(), BURST_MS);
    }
  }
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('No seat is open.');
  return session;
}
