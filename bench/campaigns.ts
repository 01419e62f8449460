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
    check: (token = gm.token) => ({
      token,
      query: CHECK,
      variables: { input: { characterId, stat: 'AGILE' }, options: { idempotencyKey: randomUUID() } },
    }),

    /** Copies the campaign, and returns the copies' GM tokens. */
    async copy(count: number): Promise<string[]> {
      const first = FIRST_COPY + copies;
      copies += count;
      const ids = `(SELECT ('${COPY_PREFIX}' || n)::uuid AS copy FROM generate_series(${first}, ${first + count - 1}) n) ids`;
      const rows = (table: string, changed = `'campaign_id', copy`, key = 'campaign_id') =>
        `INSERT INTO ${table} SELECT made.* FROM ${table} t, ${ids}, jsonb_populate_record(t, jsonb_build_object(${changed})) made
         WHERE t.${key} = '${gm.campaignId}';`;
      const hash = `encode(sha256(convert_to('rk_' || copy || '_${secret}', 'UTF8')), 'hex')`;
      await sql(
        databaseUrl,
        rows('campaign', `'id', copy, 'head', t.head || jsonb_build_object('id', copy)`, 'id') +
          rows('document') +
          rows('journal') +
          rows('ledger_entry') +
          rows('token', `'campaign_id', copy, 'hash', ${hash}`) +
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
         INSERT INTO receipt SELECT made.* FROM receipt one, ${more},
           jsonb_populate_record(one, jsonb_build_object('key', md5(n::text))) made
           WHERE one.${mine} AND one.key = '${variables.options.idempotencyKey}';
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
