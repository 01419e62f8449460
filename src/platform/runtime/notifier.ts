import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import type { Platform } from './platform';

const CHANNEL = 'rulekeeper';
// A notification holds 8,000 bytes.
const IDS_PER_NOTIFICATION = 200;
/** Changes that come within this time of a notification share the next one. */
const BETWEEN_NOTIFICATIONS_MS = 10;
const HEARTBEAT_MS = 5_000;

interface Notifications {
  /** This campaign has new commits, or is gone. */
  changed: [campaignId: string];
  /** Notifications may have been missed, so every campaign is worth a look. */
  reconnected: [];
}

/**
 * Tells every replica that a campaign has changed. It only saves waiting: a replica can die between a commit
 * and its notification, so whoever listens also looks at the journal now and then.
 *
 * NOTIFY is sent after the commit and for many campaigns at once, because inside a transaction it takes
 * a lock that makes all the server's commits queue.
 */
export class Notifier extends EventEmitter<Notifications> {
  readonly #replica = randomUUID();
  readonly #unsent = new Set<string>();
  readonly #stopping = new AbortController();
  readonly #listening: Promise<void> | undefined;
  #client: pg.Client | undefined;
  #sending: Promise<void> | undefined;

  constructor(private readonly platform: Platform) {
    super();
    platform.eventBus.on('committed', ({ head }) => this.#notify(head.id));
    platform.eventBus.on('deleted', (campaignId) => this.#notify(campaignId));
    const url = platform.database.listenUrl;
    this.#listening = url === undefined ? undefined : this.#listen(url);
  }

  #notify(campaignId: string): void {
    this.emit('changed', campaignId);
    if (!this.#client) return;
    this.#unsent.add(campaignId);
    this.#sending ??= this.#send(this.#client);
  }

  async stop(): Promise<void> {
    await this.#sending;
    this.#stopping.abort();
    await this.#listening;
  }

  async #send(client: pg.Client): Promise<void> {
    do {
      const ids = [...this.#unsent].slice(0, IDS_PER_NOTIFICATION);
      for (const id of ids) this.#unsent.delete(id);
      await client
        .query('SELECT pg_notify($1, $2)', [CHANNEL, [this.#replica, ...ids].join()])
        .catch(() => undefined);
      await sleep(BETWEEN_NOTIFICATIONS_MS);
    } while (this.#unsent.size > 0);
    this.#sending = undefined;
  }

  async #listen(connectionString: string): Promise<void> {
    const { signal } = this.#stopping;
    const stopped = () => signal.aborted;
    while (!stopped()) {
      const client = new pg.Client({
        connectionString,
        application_name: 'rulekeeper listener',
        connectionTimeoutMillis: HEARTBEAT_MS,
        query_timeout: HEARTBEAT_MS,
        // A notification may be sent while a heartbeat waits for its reply.
        pipeline: true,
      });
      const lost = new AbortController();
      client.on('error', () => lost.abort());
      client.on('notification', ({ payload = '' }) => {
        const [replica, ...ids] = payload.split(',');
        if (replica !== this.#replica) for (const id of ids) this.emit('changed', id);
      });
      try {
        await client.connect();
        await client.query(`LISTEN ${CHANNEL}`);
        this.#client = client;
        this.emit('reconnected');
        const ending = AbortSignal.any([signal, lost.signal]);
        // A connection that was cut without a word is only noticed by using it.
        for (;;)
          await sleep(HEARTBEAT_MS, undefined, { signal: ending }).then(() => client.query('SELECT 1'));
      } catch {
        if (this.#client && !stopped())
          this.platform.log.warn('lost the connection that listens for other replicas');
      }
      this.#client = undefined;
      await client.end();
      await sleep(500, undefined, { signal }).catch(() => undefined);
    }
  }
}
