import type { EntityManager } from 'typeorm';

/** In seconds. */
export interface Timeouts {
  /** How long PostgreSQL lets a transaction sit idle, as a frozen replica's would. */
  idle: number;
  /** How long PostgreSQL lets a statement wait for a lock. */
  lock: number;
  statement: number;
  /** How long the driver waits for a connection, or for a reply from a database that may be frozen. */
  client: number;
}

/** Each is longer than the one before, so a command outlasts a frozen replica's lock, and the driver gives up last. */
export const PLAY_TIMEOUTS: Timeouts = { idle: 4, lock: 5, statement: 6, client: 8 };

export const BULK_TIMEOUTS: Timeouts = { idle: 300, lock: 5, statement: 1_800, client: 1_810 };

/** The statements that put these in force, for a whole session or for one transaction. */
export const settingsFor = ({ idle, lock, statement }: Timeouts, scope: 'SESSION' | 'LOCAL'): string =>
  `SET ${scope} idle_in_transaction_session_timeout = '${idle}s';
   SET ${scope} lock_timeout = '${lock}s';
   SET ${scope} statement_timeout = '${statement}s'`;

/** For the rest of this transaction. With 0 it waits as long as it takes. */
export async function limitLockWait(manager: EntityManager, milliseconds: number): Promise<void> {
  await manager.query(`SELECT set_config('lock_timeout', $1, true)`, [`${milliseconds}ms`]);
}
