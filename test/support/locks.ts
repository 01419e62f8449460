import pg from 'pg';
import { sql } from './database';
import { until } from './receiver';

/** Locks a campaign's row as a stuck replica would, and returns what frees it. */
export async function lockCampaign(databaseUrl, { campaignId }) {
  const holder = new pg.Client(databaseUrl);
  await holder.connect();
  await holder.query('BEGIN');
  await holder.query('SELECT FROM campaign WHERE id = $1 FOR NO KEY UPDATE', [campaignId]);
  return () => holder.end();
}

/** How many connections to this database are waiting for a lock. */
export const lockWaiters = async (databaseUrl) =>
  (
    await sql(
      databaseUrl,
      `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`,
    )
  ).length;

/** Keeps a campaign's commands waiting in one server's queue, as a slow command would, until `release`. */
export function holdQueue({ platform: { queues } }, { campaignId }) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  void queues.command(campaignId, () => held);
  const holds = (count) => until(() => queues.waitingCommands(campaignId) === count);
  return {
    release,
    holds,
    /** Sends requests that join the queue after all that are in it. */
    async add(...requests) {
      const before = queues.waitingCommands(campaignId);
      const answers = Promise.all(requests);
      await holds(before + requests.length);
      return { answers };
    },
  };
}
