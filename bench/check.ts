import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import pg from 'pg';
import { Client } from '../test/support/client';
import { sql } from '../test/support/database';
import { temporaryFolder } from '../test/support/process';
import { type BenchTable, campaignOf, cycle } from './campaigns';
import { rateOf, type Request } from './load';
import { compare, inTurn } from './measure';
import { pgbenchTrial } from './pgbench';
import { signJwt, startPostGraphile } from './postgraphile';

const CAMPAIGNS = 500;

const PEER_CHECK = `mutation ($input: CheckRollInput!) {
  checkRoll(input: $input) { result { outcome roll { total dice { face kept } modifiers { value source } } } }
}`;

/** Sends one request, and gives how many rows each table then has for the campaign. */
async function rowsAfter(table: BenchTable, server: object, campaignId: string, request: Request) {
  await new Client(server, request.token).query(request.query, request.variables);
  const tables = await sql(
    table.databaseUrl,
    `SELECT table_name FROM information_schema.columns WHERE table_schema = 'public' AND column_name = 'campaign_id'`,
  );
  const counts = tables.map(
    ({ table_name: name }) => `(SELECT count(*) FROM ${name} WHERE campaign_id = $1) AS ${name}`,
  );
  return sql(table.databaseUrl, `SELECT revision, ${counts.join()} FROM campaign WHERE id = $1`, [
    campaignId,
  ]);
}

/** Makes the peer's function, with the JSON of the one check that this campaign has rolled. */
async function definePeerCheck({ databaseUrl }: BenchTable, campaignId: string): Promise<void> {
  const [sample] = await sql(
    databaseUrl,
    `SELECT event_types::text, record::text, before_images::text, touched::text, payload::text
     FROM journal JOIN receipt USING (campaign_id) WHERE campaign_id = $1 ORDER BY revision DESC LIMIT 1`,
    [campaignId],
  );
  const text = readFileSync('bench/peers/check.sql', 'utf8');
  await sql(
    databaseUrl,
    text.replace(/\{\{(\w+)\}\}/g, (_, column: string) => pg.escapeLiteral(sample[column])),
  );
}

export async function benchCheck(table: BenchTable): Promise<void> {
  const [ourSample = '', peerSample = ''] = await table.copy(2);
  const ourRows = await rowsAfter(table, table.server, campaignOf(ourSample), table.check(ourSample));
  await definePeerCheck(table, campaignOf(ourSample));
  const peer = await startPostGraphile(table.databaseUrl, 'peer_check');

  const jwtFor = (token: string) => signJwt({ campaign_id: campaignOf(token), seat_id: table.gm.id });
  const peerCheck = (jwt: string): Request => ({
    token: jwt,
    query: PEER_CHECK,
    variables: { input: { characterId: table.characterId, stat: 'AGILE', idempotencyKey: randomUUID() } },
  });
  const peerRows = await rowsAfter(table, peer, campaignOf(peerSample), peerCheck(jwtFor(peerSample)));
  assert.deepEqual(peerRows, ourRows, 'The peer must write the same rows.');

  const nextToken = cycle(await table.copy(CAMPAIGNS));
  const nextJwt = cycle((await table.copy(CAMPAIGNS)).map(jwtFor));
  const folder = temporaryFolder();
  const rates = await inTurn({
    ours: rateOf(table.server.url, () => table.check(nextToken())),
    peer: rateOf(peer.url, () => peerCheck(nextJwt())),
    pgbench: await pgbenchTrial(table, await table.copy(CAMPAIGNS), folder.path),
  });
  compare('Commit a check', rates.ours, 'PostGraphile', rates.peer, 'per second');
  compare('Commit a check', rates.ours, 'pgbench', rates.pgbench, 'per second');
  folder.remove();
  await peer.stop();
}
