import { signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { type Client, type ClientOptions, createClient, RulekeeperError } from 'rulekeeper/client';
import type { SeatKey } from '../browser/seats';
import { fetchSettingClock } from './clock';
import { withGameFields } from './entries';
import { type Entry, ENTRY, Journal } from './journal';
import { LiveQueries } from './live-queries';
import { eventsAfter } from './polling';
import { isUnanswered } from './problems';
import { API_URL } from './site';

/** `polling` is for a server that answers requests but takes no WebSocket. */
export type Connection = 'connecting' | 'live' | 'polling' | 'lost' | 'revoked';

const RESTART_MS = 2_000;
/** Fewer than the client's default, since someone is watching the button. */
const RETRIES = 3;

export function clientFor({ token, actAs }: SeatKey, options: Partial<ClientOptions>): Client {
  const client = createClient({
    url: API_URL,
    token,
    timeoutMs: 15_000,
    fetch: fetchSettingClock,
    ...options,
  });
  return actAs ? client.actAs(actAs) : client;
}

/** One open seat. It follows the campaign's events, and tells the log and the queries on screen of each. */
export class Session {
  readonly client: Client;
  readonly queries: LiveQueries;
  readonly journal = new Journal();
  readonly connection = signal<Connection>('connecting');

  #following = new AbortController();
  #cursor: string | undefined;
  #gameFields: object | undefined;

  constructor(
    readonly seat: SeatKey,
    private readonly onEvent?: (entry: Entry) => void,
  ) {
    this.client = clientFor(seat, { retries: RETRIES });
    this.queries = new LiveQueries(this.client, (error) => this.noteFailure(error));
  }

  /** Begins to follow, once it is known which game's fields to ask of each event. */
  start(gameFields: object | undefined): void {
    this.#gameFields = gameFields;
    this.follow();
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
    this.connection.value = 'lost';
    this.follow();
  }

  /** Told of every failed request, since any of them may be the first to find the token revoked. */
  noteFailure(error: unknown): void {
    if (!(error instanceof RulekeeperError && error.code === 'UNAUTHENTICATED')) return;
    this.stop();
    this.connection.value = 'revoked';
  }

  /** Listens on a socket. Each time that fails, it asks for the news by a plain request, and tries again. */
  async #keepFollowing(signal: AbortSignal): Promise<void> {
    const client = clientFor(this.seat, { retries: 0 });
    let socketFailed = false;
    while (!signal.aborted) {
      try {
        if (this.#cursor === undefined) {
          const { cursor, revision } = await this.journal.open(client, signal, this.#gameFields);
          this.#cursor = cursor;
          if (this.connection.value === 'connecting') this.queries.hear({ revision });
          else this.queries.reloadAll();
        }
        const connected = await this.#listen(signal);
        const missed = await eventsAfter(client, this.#cursor, signal, this.#gameFields);
        for (const entry of missed) this.#hear(entry);
        // One failure may be a server that was just starting.
        if (socketFailed && !connected) this.connection.value = 'polling';
        socketFailed = !connected;
      } catch (error) {
        // eslint-disable-next-line @typescript-eslint/no-unnecessary-condition -- It changes while this waits.
        if (signal.aborted) return;
        this.connection.value = 'lost';
        this.noteFailure(error);
        socketFailed = false;
        // The cursor may be the fault, as when the server was restored from a backup.
        if (!isUnanswered(error)) this.#cursor = undefined;
      }
      await new Promise((wake) => setTimeout(wake, RESTART_MS));
    }
  }

  /** Hears events until the socket fails, and says whether it had opened. */
  async #listen(following: AbortSignal): Promise<boolean> {
    const dropped = new AbortController();
    const client = clientFor(this.seat, { retries: 0, onRetry: () => dropped.abort() });
    const { signal } = dropped;
    following.addEventListener('abort', () => dropped.abort(), { signal });
    const select = withGameFields(ENTRY, this.#gameFields);
    let connected = false;
    const onConnect = () => {
      connected = true;
      this.connection.value = 'live';
    };
    try {
      for await (const entry of client.events({ after: this.#cursor, select, onConnect, signal }))
        this.#hear(entry);
    } catch (error) {
      if (!isUnanswered(error)) throw error;
    } finally {
      dropped.abort();
    }
    following.throwIfAborted();
    return connected;
  }

  #hear(entry: Entry): void {
    this.#cursor = entry.cursor;
    this.journal.add(entry);
    this.queries.hear(entry);
    this.onEvent?.(entry);
  }
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('No seat is open.');
  return session;
}
