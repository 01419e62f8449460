import pg from 'pg';
import type { DataSource } from 'typeorm';
import { PLAY_TIMEOUTS, settingsFor, type Timeouts } from './timeouts';

// A pooler in transaction mode gives each transaction whichever session is free, so nothing may be left in a
// session: no setting, no prepared statement and no LISTEN.

export const POOLER_ADVICE =
  'DATABASE_URL seems to be a pooler in transaction mode: set DATABASE_POOLER=transaction';

const sessionless = new WeakSet<DataSource>();

export const keepsSessions = (source: DataSource): boolean => !sessionless.has(source);

/** Has a data source that is initialized set its timeouts in each transaction, and prepare nothing. */
export function doWithoutSessions(source: DataSource, timeouts: Timeouts): void {
  sessionless.add(source);
  source.subscribers.push({
    afterTransactionStart: ({ queryRunner }) => queryRunner.query(settingsFor(timeouts, 'LOCAL')),
  });
}

/** Whether two open connections are served by one session. A busy pooler may not show it. */
export async function sharesSessions(connectionString: string): Promise<boolean> {
  const patience = PLAY_TIMEOUTS.client * 1_000;
  const options = { connectionString, connectionTimeoutMillis: patience, query_timeout: patience };
  const clients = [new pg.Client(options), new pg.Client(options)];
  try {
    const sessions = new Set<number | undefined>();
    for (const client of clients) {
      // A lost connection also fails the statement, which is where it is reported.
      await client.on('error', () => undefined).connect();
      sessions.add((await client.query<{ pid: number }>('SELECT pg_backend_pid() AS pid')).rows[0]?.pid);
    }
    return sessions.size === 1;
  } finally {
    await Promise.all(clients.map((client) => client.end()));
  }
}

/** PostgreSQL's codes for a prepared statement that is missing, and for one that is there already. */
export const showsSharedSession = (error: unknown): boolean =>
  error instanceof pg.DatabaseError && ['26000', '42P05'].includes(error.code ?? '');
