import { randomUUID } from 'node:crypto';
import type { CampaignHead } from '../../kernel/campaign/head';
import type { StoredDocument } from '../../kernel/state/documents';
import { WebhookRow } from '../database/entities/webhook';
import type { Platform } from '../runtime/platform';
import { STORED_DOCUMENT } from '../store/reads';
import { Statement } from '../store/statement';
import { ATTEMPT_MS } from './http-client';
import type { Plan } from './retries';

// The journal is the queue. A sender leases an endpoint's row, and leases and retries go by the database's clock.
// Reminders go by the server's, as deadlines do.

/** An attempt must begin this soon after a renewal, so that it is over before the lease is. */
export const FRESH_LEASE_MS = 4_000;
const LEASE_END = `now() + interval '${ATTEMPT_MS + FRESH_LEASE_MS + 1_000} milliseconds'`;

/** A leased endpoint. One statement reads all three, so no event in `head` is newer than the consent in the row. */
export interface Leased extends WebhookRow {
  head: CampaignHead;
  seat: StoredDocument | null;
  /** By `performance.now()`. */
  renewedAt: number;
}

export type Place = Pick<WebhookRow, 'sentRevision' | 'sentIds'>;
export type ReminderPlace = Pick<WebhookRow, 'reminded' | 'remindersSent' | 'remindAt'>;

/** As `remindAt`, it has the waits looked at as soon as the endpoint has caught up. */
export const AT_ONCE = new Date(0);

async function lease({ database }: Platform, statement: Statement, update: string): Promise<Leased[]> {
  const columns = database.source
    .getMetadata(WebhookRow)
    .columns.map(({ databaseName, propertyName }) => `w.${databaseName} AS "${propertyName}"`);
  const renewedAt = performance.now();
  const rows = await statement.run<Omit<Leased, 'renewedAt'>>(
    database.source.manager,
    `WITH w AS (${update} RETURNING webhook.*)
     SELECT ${columns.join(', ')}, c.head,
       (SELECT ${STORED_DOCUMENT} FROM document d WHERE d.campaign_id = c.id AND d.id = w.seat_id) AS seat
     FROM w JOIN campaign c ON c.id = w.campaign_id`,
  );
  return rows.map((row) => ({ ...row, renewedAt }));
}

const isDue = (now: string) => `w.enabled AND (w.sent_revision < c.revision OR w.remind_at <= ${now})
  AND (w.leased_until IS NULL OR w.leased_until <= now())
  AND (w.not_before IS NULL OR w.not_before <= now() OR w.wake_revision < c.revision)`;

export interface LeaseLimits {
  /** How many endpoints to lease. */
  total: number;
  /** How many of one campaign's may be leased at once, counting those that already are. */
  perCampaign: number;
}

/**
 * Leases the endpoints that have something to send and may send it, in these campaigns or else in all.
 * Campaigns take turns: first those with the fewest leases, and of those the one served longest ago.
 * A row that a stuck transaction has locked is passed over.
 */
export function claim(
  platform: Platform,
  campaignIds: string[] | null,
  limits: LeaseLimits,
): Promise<Leased[]> {
  const statement = new Statement();
  const { bind } = statement;
  const due = isDue(bind(platform.now()));
  return lease(
    platform,
    statement,
    `WITH line AS (
       SELECT w.campaign_id, w.id, served.last,
         served.leases + row_number() OVER (PARTITION BY w.campaign_id ORDER BY w.leased_until NULLS FIRST) AS place
       FROM webhook w JOIN campaign c ON c.id = w.campaign_id,
         LATERAL (SELECT count(*) FILTER (WHERE leased_until > now()) AS leases, max(leased_until) AS last
                  FROM webhook WHERE campaign_id = c.id) served
       WHERE ${campaignIds ? `w.campaign_id = ANY(${bind(campaignIds)}) AND` : ''} ${due}),
     chosen AS MATERIALIZED (
       SELECT w.campaign_id, w.id FROM line JOIN webhook w USING (campaign_id, id) JOIN campaign c ON c.id = w.campaign_id
       WHERE line.place <= ${bind(limits.perCampaign)} AND ${due}
       ORDER BY line.place, line.last NULLS FIRST
       LIMIT ${bind(limits.total)} FOR NO KEY UPDATE OF w SKIP LOCKED)
     UPDATE webhook SET lease = ${bind(randomUUID())}, leased_until = ${LEASE_END}
     FROM chosen WHERE webhook.campaign_id = chosen.campaign_id AND webhook.id = chosen.id`,
  );
}

const heldBy = ({ bind }: Statement, held: Leased) =>
  `campaign_id = ${bind(held.campaignId)} AND id = ${bind(held.id)} AND lease = ${bind(held.lease)}`;

/**
 * Records progress and renews the lease. Undefined if the lease was lost or the webhook deleted.
 * A GM's command since `held` was read wins: a replay keeps its place, and a new URL is not blamed for the old.
 */
export async function renew(
  platform: Platform,
  held: Leased,
  { place, plan }: { place?: Place | ReminderPlace | undefined; plan?: Plan } = {},
): Promise<Leased | undefined> {
  const statement = new Statement();
  const { bind } = statement;
  const setIf = (condition: string, values: Record<string, string>) =>
    Object.entries(values).map(
      ([column, value]) => `${column} = CASE WHEN ${condition} THEN ${value} ELSE ${column} END`,
    );
  const changes = [`leased_until = ${LEASE_END}`, `checked_revision = ${bind(held.checkedRevision)}`];
  const unchanged = () => `changed_revision = ${bind(held.changedRevision)}`;
  if (place && 'sentRevision' in place) {
    changes.push(
      ...setIf(`sent_revision = ${bind(held.sentRevision)} AND sent_ids = ${bind(held.sentIds)}`, {
        sent_revision: bind(place.sentRevision),
        sent_ids: bind(place.sentIds),
      }),
      ...setIf('reminders IS NOT NULL', { remind_at: bind(AT_ONCE) }),
    );
  } else if (place) {
    changes.push(
      `reminders_sent = ${bind(place.remindersSent)}`,
      ...setIf('reminders IS NOT NULL', { reminded: `${bind(JSON.stringify(place.reminded))}::jsonb` }),
      ...setIf(unchanged(), { remind_at: bind(place.remindAt) }),
    );
  }
  if (plan) {
    changes.push(
      ...setIf(unchanged(), {
        attempts: bind(plan.attempts),
        failures: bind(plan.failures),
        not_before: `now() + make_interval(secs => ${bind(plan.waitSeconds || null)})`,
        wake_revision: bind(plan.wakeOnCommit ? held.head.revision : null),
        failing_since: bind(plan.done ? null : (held.failingSince ?? platform.now())),
        ...(plan.done && { warning: 'NULL' }),
      }),
    );
  }
  const update = `UPDATE webhook SET ${changes.join(', ')} WHERE ${heldBy(statement, held)}`;
  return (await lease(platform, statement, update))[0];
}

/** The lease's end stays, as the record of when the endpoint last had a turn. */
export async function release({ database }: Platform, held: Leased): Promise<void> {
  const statement = new Statement();
  await statement.run(
    database.source.manager,
    `UPDATE webhook SET lease = NULL, leased_until = now() WHERE ${heldBy(statement, held)}`,
  );
}

/** For the embedded database, which no other process can be using: its leases are a dead process's. */
export async function releaseAll({ database }: Platform): Promise<void> {
  await database.source.query('UPDATE webhook SET lease = NULL, leased_until = NULL WHERE lease IS NOT NULL');
}

/** How many commits the enabled webhooks have yet to deal with, summed over all of them. */
export async function webhookBacklog({ database }: Platform): Promise<number> {
  const [row] = await database.source.query<{ backlog: number }[]>(
    `SELECT coalesce(sum(c.revision - w.sent_revision), 0)::float8 AS backlog
     FROM webhook w JOIN campaign c ON c.id = w.campaign_id WHERE w.enabled`,
  );
  return row?.backlog ?? 0;
}
