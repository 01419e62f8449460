import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import pg from 'pg';
import { Pool } from 'undici';
import { LIMITS } from '../src/kernel/rules/limits';
import { makeNpc } from '../test/support/century';
import { createCampaign } from '../test/support/client';
import { sql } from '../test/support/database';
import { brawl, copyDocument, repeatLastCommand, times } from '../test/support/large';
import { type BenchTable, cycle } from './campaigns';
import { CONNECTIONS, type Request } from './load';
import { percentile, report } from './measure';

const SECONDS = Number(process.env.BENCH_NEIGHBOUR_SECONDS ?? 15);
const EXPORT_BYTES = 30e6;
const IMPORT =
  'mutation ($input: CampaignImportInput!) { campaignImport(input: $input) { refusals { message } } }';

/** Sends one request, and gives how it ended: `answered`, or its error's or refusal's code. */
type Send = (request: Request | Buffer) => Promise<string>;

interface Neighbour {
  /** How many requests it keeps in flight. */
  atOnce: number;
  /** Spaces its requests evenly at this rate. Without it, each follows the last one's answer. */
  perSecond?: number;
  next: () => Request | Buffer;
  /** How its requests may end. At least one must end in the first way. */
  outcomes: string[];
  /** Runs before it starts, and returns what to run when it stops. */
  arrange?: () => Promise<() => Promise<void>>;
}

/** A bystander's p99 beside each of the worst legal neighbours, against its p99 beside ordinary load. */
export async function benchNeighbours(table: BenchTable): Promise<void> {
  const { ordinary, ...worst } = await neighboursAt(table);
  // The first run only warms the server up.
  await p99Beside(table, ordinary, SECONDS / 2);
  const full = await p99Beside(table, ordinary, SECONDS);
  report(`A bystander's p99 beside ordinary load at full rate (${full.tally})`, full.p99, 'ms');
  // A saturated server is a flattering baseline, since almost any neighbour does less harm.
  const half = await p99Beside(table, { ...ordinary, perSecond: full.perSecond / 2 }, SECONDS);
  report(`Beside half that rate, which leaves the server half idle (${half.tally})`, half.p99, 'ms');
  for (const [name, neighbour] of Object.entries(worst)) {
    const { p99, tally } = await p99Beside(table, neighbour, SECONDS);
    const [toFull, toHalf] = [full, half].map((baseline) => (p99 / baseline.p99).toFixed(2));
    report(`Beside ${name} (${tally})`, p99, `ms; ratio ${toFull} to full load, ${toHalf} to half`);
  }
}

async function neighboursAt(table: BenchTable) {
  const { server, databaseUrl } = table;
  const run = (text: string) => sql(databaseUrl, text);
  const campaign = () => createCampaign(server, 'TWENTIETH_CENTURY');
  const [busy = '', locked = '', ...others] = await table.copy(2 + CONNECTIONS);

  const brawler = await campaign();
  const { firstRound } = await brawl(run, brawler, 200);
  const pages = times(
    50,
    (n) => `a${n}: events(first: 200, after: "${firstRound + n}") { pageInfo { hasNextPage } }`,
  );
  const turns = 'turns { character { name } roll { text } blows { explanation } }';
  const heavy = [
    pages,
    'waitingOn { character { actions { open } } }',
    `events(first: 200, after: "${firstRound}") { nodes { ... on CenturyRoundResolvedEvent { ${turns} } } }`,
  ].map((fields) => ({ token: brawler.token, query: `{ campaign { ${fields} } }` }));

  const exporter = await campaign();
  await brawl(run, exporter, 1);
  const [{ bytes }] = await run(
    `SELECT max(length(record::text)) AS bytes FROM journal WHERE campaign_id = '${exporter.campaignId}'`,
  );
  await repeatLastCommand(run, exporter, Math.floor(EXPORT_BYTES / bytes));

  const crowded = await campaign();
  await copyDocument(run, crowded, await makeNpc(crowded), LIMITS.characters - 1);
  const { campaignExport } = await crowded.query('{ campaignExport }');
  const upload = Buffer.from(
    JSON.stringify({ query: IMPORT, variables: { input: { export: campaignExport } } }),
  );
  await run('ANALYZE');

  async function lock() {
    const client = new pg.Client(databaseUrl);
    await client.connect();
    await client.query('BEGIN');
    await client.query('SELECT FROM campaign WHERE id = $1 FOR UPDATE', [locked.split('_')[1]]);
    return () => client.end();
  }

  const [token, kind] = [cycle(others), cycle(['read', 'read', 'check'] as const)];
  const busyOrAnswered = ['answered', 'LIMIT_EXCEEDED', 'UNAVAILABLE'];
  return {
    ordinary: { atOnce: CONNECTIONS, next: () => table[kind()](token()), outcomes: ['answered'] },
    'heavy reads': { atOnce: 12, next: cycle(heavy), outcomes: ['answered', 'LIMIT_EXCEEDED'] },
    'a burst of commands': { atOnce: 300, next: () => table.check(busy), outcomes: busyOrAnswered },
    exports: {
      atOnce: 16,
      next: () => ({ token: exporter.token, query: '{ campaignExport }' }),
      outcomes: busyOrAnswered,
    },
    'an import': { atOnce: 1, next: () => upload, outcomes: ['answered'] },
    'a locked campaign': {
      atOnce: 30,
      next: () => table.check(locked),
      outcomes: ['UNAVAILABLE', 'answered', 'LIMIT_EXCEEDED'],
      arrange: lock,
    },
  } satisfies Record<string, Neighbour>;
}

/** Only the start of a reply is kept, since parsing large ones would take the server's processor. */
function senderTo(pool: Pool): Send {
  return async (request) => {
    const { token, ...body } = Buffer.isBuffer(request) ? { token: undefined } : request;
    const reply = await pool.request({
      path: '/graphql',
      method: 'POST',
      headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
      body: Buffer.isBuffer(request) ? request : JSON.stringify(body),
    });
    let start = '';
    for await (const chunk of reply.body) start ||= String(chunk);
    if (!/^\{"errors"|"refusals":\[\{/.test(start)) return 'answered';
    return /"code":"(\w+)"/.exec(start)?.[1] ?? start;
  };
}

async function p99Beside(table: BenchTable, neighbour: Neighbour, seconds: number) {
  const { url } = table.server;
  const undo = await neighbour.arrange?.();
  const workerData = { url, read: table.read(), check: table.check() };
  const bystander = new Worker(join(__dirname, 'bystander.js'), { workerData, execArgv: [] });
  await once(bystander, 'message');

  const pool = new Pool(url);
  const send = senderTo(pool);
  const ends = new Map<string, number>();
  const began = performance.now();
  let [stopping, sent] = [false, 0];
  const sending = Array.from({ length: neighbour.atOnce }, async () => {
    while (!stopping) {
      const due = began + (sent++ * 1_000) / (neighbour.perSecond ?? Infinity);
      if (due > performance.now()) await sleep(due - performance.now());
      const end = await send(neighbour.next());
      ends.set(end, (ends.get(end) ?? 0) + 1);
      // As a client does when it is told to wait.
      if (end === 'UNAVAILABLE' || end === 'LIMIT_EXCEEDED') await sleep(1_000);
    }
  });
  await sleep(seconds * 1_000);
  // An import takes longer than that, and all of it must be measured.
  while (ends.size === 0) await sleep(100);
  bystander.postMessage('stop');
  const [latencies] = (await once(bystander, 'message')) as [number[]];
  stopping = true;
  const perSecond = (sent * 1_000) / (performance.now() - began);
  await undo?.();
  await Promise.all(sending);
  await pool.close();

  const tally = [...ends].map(([end, count]) => `${count} ${end}`).join(', ');
  // A neighbour who is turned away for some other reason would make a quiet one.
  if (
    !ends.has(neighbour.outcomes[0] ?? '') ||
    [...ends.keys()].some((end) => !neighbour.outcomes.includes(end))
  )
    throw new Error(`The neighbour's requests ended as: ${tally}.`);
  return { p99: percentile(latencies, 0.99), perSecond, tally };
}
