import { randomUUID } from 'node:crypto';
import { makeCharacter } from '../test/support/century';
import { createCampaign } from '../test/support/client';
import { sql } from '../test/support/database';
import type { Request } from './load';
import { startRulekeeper } from './processes';

export const READ = `{ campaign { id name revision characters { nodes { id name externalId ... on CenturyCharacter {
  type { key name knacks } stats { forceful agile insightful charming }
  health maxHealth knockedOut armed cashCents windfalls walletPoints items { id name }
} } } } }`;

export const CHECK = `mutation ($input: CenturyCheckRollInput!, $options: CommandOptions) {
  centuryCheckRoll(input: $input, options: $options) {
    refusals { code } check { outcome roll { total dice { face kept } modifiers { value source } } }
  }
}`;

// Copies have ids that pgbench can work out from a number.
export const COPY_PREFIX = '00000000-0000-4000-8000-';
export const FIRST_COPY = 100_000_000_000;

export const campaignOf = (token: string): string => token.split('_')[1] ?? '';

/** A server on a database of its own, with one campaign of six characters. */
export async function openTable(postgresUrl: string) {
  const name = `bench_${randomUUID().slice(0, 8)}`;
  await sql(postgresUrl, `CREATE DATABASE ${name}`);
  const databaseUrl = new URL(name, postgresUrl).href;
  const server = await startRulekeeper({ DATABASE_URL: databaseUrl });
  const gm = await createCampaign(server, 'TWENTIETH_CENTURY');
  let characterId = '';
  for (const type of ['BARNSTORMER', 'GAMBLER', 'NURSE', 'ORPHAN', 'RACKETEER', 'SCHOLAR']) {
    characterId = await makeCharacter(gm, { name: `The ${type.toLowerCase()}`, type });
  }
  const secret = gm.token.slice(-64);
  let copies = 0;

  return {
    server,
    databaseUrl,
    gm,
    characterId,
    read: (token = gm.token): Request => ({ token, query: READ }),
    check: (token = gm.token): Request => ({
      token,
      query: CHECK,
      variables: { input: { characterId, stat: 'AGILE' }, options: { idempotencyKey: randomUUID() } },
    }),

    /** Copies the campaign, and returns the copies' GM tokens. */
    async copy(count: number): Promise<string[]> {
      const first = FIRST_COPY + copies;
      copies += count;
      const ids = `(SELECT ('${COPY_PREFIX}' || n)::uuid AS copy FROM generate_series(${first}, ${first + count - 1}) n) ids`;
      const rows = (table: string, columns: string, key = 'campaign_id') =>
        `INSERT INTO ${table} SELECT copy, ${columns} FROM ${table}, ${ids} WHERE ${key} = '${gm.campaignId}';`;
      await sql(
        databaseUrl,
        rows(
          'campaign',
          `external_id, created_at, revision, format, head || jsonb_build_object('id', copy)`,
          'id',
        ) +
          rows('document', 'id, kind, position, active, external_id, due_at, format, data') +
          rows('journal', 'revision, event_types, format, record, before_images, undone_at') +
          rows('ledger_entry', 'character_id, revision, position, account, change, balance, reason') +
          rows('token', `encode(sha256(convert_to('rk_' || copy || '_${secret}', 'UTF8')), 'hex'), seat_id`) +
          'ANALYZE',
      );
      return Array.from({ length: count }, (_, index) => `rk_${COPY_PREFIX}${first + index}_${secret}`);
    },

    /** Rolls one check, and repeats its journal line and receipt until the campaign has this many. */
    async lengthen(revisions: number): Promise<void> {
      const { query, variables } = this.check();
      await gm.query(query, variables);
      const [last, mine] = [await gm.revision(), `campaign_id = '${gm.campaignId}'`];
      const more = `generate_series(${last + 1}, ${revisions}) n`;
      await sql(
        databaseUrl,
        `INSERT INTO journal SELECT campaign_id, n, event_types, format, record, before_images FROM journal, ${more}
           WHERE ${mine} AND revision = ${last};
         INSERT INTO receipt SELECT campaign_id, seat_id, gen_random_uuid(), fingerprint, payload, created_at
           FROM (SELECT * FROM receipt WHERE ${mine} LIMIT 1) one, ${more};
         UPDATE campaign SET revision = ${revisions}, head = head || '{"revision": ${revisions}}' WHERE id = '${gm.campaignId}';
         ANALYZE`,
      );
    },
  };
}

export type BenchTable = Awaited<ReturnType<typeof openTable>>;

/** Goes round and round the items. */
export function cycle<Item>(items: Item[]): () => Item {
  let next = 0;
  return () => items[next++ % items.length] as Item;
}
