import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { postgresProgram } from '../scripts/postgres';
import { Client } from '../test/support/client';
import { sql } from '../test/support/database';
import { startServer } from '../test/support/server';
import { type BenchTable, campaignOf, COPY_PREFIX } from './campaigns';
import { CONNECTIONS } from './load';
import { SECONDS } from './measure';

/** Every statement that one check sends, taken from a live server so that the comparison cannot drift. */
async function recordCheck(table: BenchTable, token: string) {
  const server = await startServer({ env: { DATABASE_URL: table.databaseUrl } });
  const gm = new Client(server, token);
  const revision = (await gm.revision()) + 1;
  const recorded: { text: string; values: unknown[] }[] = [];
  server.platform.database.source.logger.logQuery = (text: string, values: unknown[] = []) => {
    // The look for webhooks that follows is no part of the check.
    if (values.includes(campaignOf(token)) && !text.includes('webhook')) recorded.push({ text, values });
  };
  const { query, variables } = table.check(token);
  await gm.query(query, variables);
  await server.close();
  const { idempotencyKey } = (variables as { options: { idempotencyKey: string } }).options;
  return { recorded, revision, idempotencyKey };
}

/** The same statements and values, but for the campaign, its revision and the key, which must vary. */
async function scriptFor(table: BenchTable, tokens: string[]) {
  const [sample = ''] = tokens;
  const sampleId = campaignOf(sample);
  const { recorded, revision, idempotencyKey } = await recordCheck(table, sample);
  // With one hash for all these copies, the token's look-up finds its row without pgbench having to hash.
  await sql(
    table.databaseUrl,
    'UPDATE token SET hash = (SELECT hash FROM token WHERE campaign_id = $1) WHERE campaign_id = ANY($2)',
    [sampleId, tokens.map(campaignOf)],
  );

  const defines: string[] = [];
  const constant = (text: string) => `:v${defines.push(`--define=v${defines.length}=${text}`) - 1}`;
  const campaignId = `('${COPY_PREFIX}' || :n)`;
  const varying = new Map<unknown, string>([
    [sampleId, `${campaignId}::uuid`],
    [revision - 1, ':was'],
    [revision, ':next'],
    [idempotencyKey, ':key'],
    [null, 'NULL'],
  ]);
  const fixed = (value: unknown) => {
    if (value instanceof Date) return constant(value.toISOString());
    if (Array.isArray(value)) return constant(`{${value.join()}}`);
    if (!String(value).includes(sampleId)) return constant(String(value));
    const revised = `replace(${constant(String(value))}, ${constant(`"revision":${revision}`)}, ${constant('"revision":')} || :next)`;
    return `replace(${revised}, '${sampleId}', ${campaignId})`;
  };
  const [first, ...rest] = recorded.map(({ text, values }) => {
    const bound = values.map((value) => varying.get(value) ?? fixed(value));
    return text.replace(/\$(\d+)/g, (_, number: string) => bound[Number(number) - 1] ?? '');
  });
  // Each client has campaigns of its own, so that none overtakes another's command.
  const rounds = Math.floor(tokens.length / CONNECTIONS);
  const lines = [
    `\\set n ${sampleId.slice(COPY_PREFIX.length)} + :client_id + ${CONNECTIONS} * random(0, ${rounds - 1})`,
    '\\set key random(1, 1000000000000000)',
    `SELECT *, head->'revision' AS was FROM (${first}) found \\gset`,
    '\\set next :was + 1',
    ...rest.map((statement) => `${statement};`),
  ];
  return { defines, text: `${lines.join('\n')}\n` };
}

/** A trial in which pgbench replays a check's own statements in these campaigns. Its script goes in `folder`. */
export async function pgbenchTrial(table: BenchTable, tokens: string[], folder: string) {
  const { defines, text } = await scriptFor(table, tokens);
  const script = join(folder, 'check.sql');
  writeFileSync(script, text);
  const flags = [
    '--no-vacuum',
    '--protocol=prepared',
    `--client=${CONNECTIONS}`,
    `--time=${SECONDS}`,
    `--file=${script}`,
  ];
  const commits = async () => {
    const total = 'SELECT sum(revision)::int FROM campaign WHERE id = ANY($1)';
    return (await sql(table.databaseUrl, total, [tokens.map(campaignOf)]))[0].sum;
  };
  return async (): Promise<number> => {
    const before = await commits();
    const { stdout } = await promisify(execFile)(postgresProgram('pgbench'), [
      ...flags,
      ...defines,
      table.databaseUrl,
    ]);
    if ((await commits()) - before !== Number(/actually processed: (\d+)/.exec(stdout)?.[1]))
      throw new Error('Some of the checks that pgbench counted stored nothing.');
    return Number(/tps = ([\d.]+)/.exec(stdout)?.[1]);
  };
}
