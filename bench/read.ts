import { isDeepStrictEqual } from 'node:util';
import { Client } from '../test/support/client';
import { sql } from '../test/support/database';
import { type BenchTable, campaignOf, cycle, READ } from './campaigns';
import { rateOf } from './load';
import { compare, inTurn, median, report } from './measure';
import { signJwt, startPostGraphile } from './postgraphile';
import { startProgram } from './processes';

const PEER_READ = `query ($id: UUID!) { campaign: campaignById(id: $id) { id name revision
  characters: charactersByCampaignId(first: 50, orderBy: POSITION_ASC) { nodes { id name externalId
    type { key name knacks } stats { forceful agile insightful charming }
    health maxHealth knockedOut armed cashCents windfalls walletPoints items { id name }
} } } }`;

/** The finished sheets in plain indexed tables, one row each, which is the kindest layout for the peer. */
async function fillPeerTables({ databaseUrl, gm }: BenchTable): Promise<void> {
  const { campaign } = await gm.query(READ);
  await sql(
    databaseUrl,
    `CREATE SCHEMA peer;
     CREATE TYPE peer.archetype AS (key text, name text, knacks text[]);
     CREATE TYPE peer.stats AS (forceful int, agile int, insightful int, charming int);
     CREATE TYPE peer.item AS (id text, name text);
     CREATE TABLE peer.campaign (id uuid PRIMARY KEY, name text, revision int);
     CREATE TABLE peer.character (campaign_id uuid REFERENCES peer.campaign, position int, id uuid, name text,
       "externalId" text, type peer.archetype, stats peer.stats, health int, "maxHealth" int, "knockedOut" boolean,
       armed boolean, "cashCents" int, windfalls int, "walletPoints" int, items peer.item[], PRIMARY KEY (campaign_id, position));
     INSERT INTO peer.campaign SELECT id, head->>'name', revision FROM campaign`,
  );
  await sql(
    databaseUrl,
    `INSERT INTO peer.character SELECT row.* FROM peer.campaign c, jsonb_array_elements($1) WITH ORDINALITY AS s (sheet, n),
       jsonb_populate_record(NULL::peer.character, sheet || jsonb_build_object('campaign_id', c.id, 'position', n)) row`,
    [JSON.stringify(campaign.characters.nodes)],
  );
  await sql(databaseUrl, 'ANALYZE');
}

export async function benchRead(table: BenchTable): Promise<void> {
  const tokens = await table.copy(200);
  await fillPeerTables(table);
  const peer = await startPostGraphile(table.databaseUrl, 'peer');
  const bare = await startProgram(['bench/bare-apollo.js']);

  const jwt = signJwt();
  const peerRead = (token: string) => ({
    token: jwt,
    query: PEER_READ,
    variables: { id: campaignOf(token) },
  });
  const [ours, theirs] = [
    await table.gm.query(READ),
    await new Client(peer, jwt).query(PEER_READ, peerRead(table.gm.token).variables),
  ];
  if (!isDeepStrictEqual(ours, theirs))
    throw new Error(`The peer serves other data: ${JSON.stringify(theirs)}`);

  const next = cycle(tokens);
  const rates = await inTurn({
    ours: rateOf(table.server.url, () => table.read(next())),
    peer: rateOf(peer.url, () => peerRead(next())),
    bare: rateOf(bare.url, () => ({ query: '{ hello }' })),
  });
  compare('Read six sheets', rates.ours, 'PostGraphile', rates.peer, 'requests/s');
  report('Bare Apollo Server', median(rates.bare), 'requests/s');
  await Promise.all([peer.stop(), bare.stop()]);
}
