import { PGlite } from '@electric-sql/pglite';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { pino } from 'pino';
import { verify } from '../../src/kernel/saves';
import { createDemosOnFirstRun } from '../../src/platform/campaigns/first-run';
import { readSettings } from '../../src/platform/config/settings';
import { openDatabase } from '../../src/platform/database/database';
import { makeCharacter, sheet } from '../support/century';
import { Client, createCampaign } from '../support/client';
import { createDatabase, describeOnPostgres, POSTGRES_URL, sql } from '../support/database';
import { runCli, temporaryFolder } from '../support/process';
import { LOOPBACK, startReceiver, until } from '../support/receiver';
import { startServer } from '../support/server';

const folder = temporaryFolder();
const at = (name) => join(folder.path, name);
const databases = [];
async function newDatabase() {
  databases.push(await createDatabase());
  return databases.at(-1).env;
}
afterAll(async () => {
  for (const database of databases) await database.drop();
  folder.remove();
});

async function serving(env, play, options = {}) {
  const server = await startServer({ env: { ...env, ...LOOPBACK }, ...options });
  try {
    return await play(server);
  } finally {
    await server.close();
  }
}

async function succeed(args, env) {
  const { code, stdout, stderr } = await runCli(args, env);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  return stdout;
}

const linesOf = (path) => gunzipSync(readFileSync(path)).toString().trimEnd().split('\n');
const rowsIn = (path) =>
  linesOf(path)
    .slice(1)
    .map((line) => JSON.parse(line))
    .flatMap(({ table, columns, rows }) => rows.map((row) => JSON.stringify([table, columns, row])))
    .sort();

/** Every column of every table, found from the database's own catalog and not as a backup finds them. */
async function contentsOf(env) {
  const { source, close } = await openDatabase(readSettings(env), pino({ level: 'silent' }), {
    migrate: false,
  });
  try {
    return await source.transaction(async (manager) => {
      await manager.query('SET LOCAL timezone = UTC');
      const contents = {};
      for (const { tablename } of await manager.query(
        `SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename <> 'migration'`,
      )) {
        const rows = await manager.query(`SELECT row_to_json(t)::text AS row FROM ${tablename} t`);
        contents[tablename] = rows.map(({ row }) => row).sort();
      }
      return contents;
    });
  } finally {
    await close();
  }
}

describeOnPostgres('a backup', () => {
  const embedded = { DATA_DIR: at('first') };
  const KEY = { idempotencyKey: 'once' };
  const NAME = 'Zoë "\\N" \\ 🎲';
  let receiver, gm, characterId, check, rolled, postgres;
  const roll = (seat, options = undefined) => seat.do('centuryCheckRoll', check, '', options);

  beforeAll(async () => {
    receiver = await startReceiver();
    await serving(embedded, async (server) => {
      gm = await createCampaign(server, 'TWENTIETH_CENTURY');
      await createDemosOnFirstRun(server.platform);
      // Only replicas use this table.
      await server.platform.database.source.query(`INSERT INTO rate_limit VALUES ('a seat', 1, NULL)`);
      await gm.do('webhookCreate', { url: receiver.url });
      // Only a chat service fills these.
      await server.platform.database.source.query(`
        INSERT INTO webhook_card (campaign_id, webhook_id, revision, id, event_id, event_type, secret, digest, posted_at)
          SELECT campaign_id, id, 1, gen_random_uuid(), 'e', 'campaign.created', false, 'd', now() FROM webhook;
        INSERT INTO discord_binding VALUES ('${gm.campaignId}', '1', '2', 's', 'h', true, 1, 1, 1, 1, NULL, '{}', NULL, NULL);
        INSERT INTO discord_card VALUES ('${gm.campaignId}', 1, '3', '2', 'e', NULL, NULL, 'd', false);
        INSERT INTO discord_member VALUES ('${gm.campaignId}', '4');
        INSERT INTO discord_draft VALUES ('${gm.campaignId}', 'd', 's', '{}', now());
        INSERT INTO discord_lease VALUES ('gateway', gen_random_uuid(), now())`);
      characterId = await makeCharacter(gm, { name: NAME });
      check = { characterId, stat: 'AGILE' };
      rolled = await roll(gm, KEY);
      await gm.do('characterRename', { characterId, name: 'Renamed' });
      await until(() => receiver.events().some(({ type }) => type === 'character.renamed'));
    });
    expect(await succeed(['backup', at('first.backup')], embedded)).toMatch(/^Backed up 1 campaign to/);
    postgres = await newDatabase();
  });
  afterAll(() => receiver.close());

  test('moves everything from the embedded database to PostgreSQL, and back', async () => {
    expect(await succeed(['restore', at('first.backup')], postgres)).toMatch(/^Restored 1 campaign as of/);
    const before = await contentsOf(embedded);
    expect(await contentsOf(postgres)).toEqual(before);
    // A table that this campaign leaves empty would prove nothing.
    expect(Object.keys(before).filter((table) => before[table].length === 0)).toEqual([]);

    await serving(postgres, async (server) => {
      const moved = gm.at(server);
      expect(await roll(moved, KEY)).toEqual(rolled);
      await moved.do('commandUndo', { reason: 'The old name was better' });
      expect(await sheet(moved, characterId, 'name')).toEqual({ name: NAME });
      await roll(moved);
      await moved.do('diceSeedRotate');
      const { campaignExport } = await moved.query('{ campaignExport }');
      expect(verify(campaignExport)).toMatchObject({ fault: null, rolls: { verified: 2, lostSeed: 0 } });
      await until(() => receiver.events().some(({ type }) => type === 'dice.seed.rotated'));
    });

    await succeed(['backup', at('third.backup')], postgres);
    expect((await runCli(['restore', at('third.backup')], embedded)).stderr).toMatch(
      /holds 1 campaign.*--replace/,
    );
    const [, kept] = /before is in (.*)\.$/m.exec(
      await succeed(['restore', '--replace', at('third.backup')], embedded),
    );
    expect(rowsIn(kept)).toEqual(rowsIn(at('first.backup')));
    expect(await contentsOf(embedded)).toEqual(await contentsOf(postgres));
    await serving(embedded, async (server) => {
      expect(await sheet(gm.at(server), characterId, 'name')).toEqual({ name: NAME });
    });
  }, 300_000);

  test('of a database with no campaign is refused, and leaves the file as it was', async () => {
    const bytes = readFileSync(at('first.backup'));
    const { code, stderr } = await runCli(['backup', at('first.backup')], await newDatabase());
    expect([code, stderr]).toEqual([1, expect.stringContaining('holds no campaign')]);
    expect(readFileSync(at('first.backup'))).toEqual(bytes);
  });

  const edited = (edit) => () => gzipSync(edit(linesOf(at('first.backup'))).join('\n'));
  test.each([
    ['is cut short', () => readFileSync(at('first.backup')).subarray(0, -20), 'damaged or cut short'],
    ['lacks rows', edited((lines) => lines.slice(0, -1)), 'are missing'],
    [
      'is an export',
      () => readFileSync(join(__dirname, '../stored/v1/fate.export.json')),
      'rulekeeper import',
    ],
    [
      'is from a newer release',
      edited(([heading, ...rest]) => [heading.replace('"migrations":[', '$&"Later1999",'), ...rest]),
      'newer Rulekeeper',
    ],
  ])('that %s is refused, and nothing is lost', async (_, bytes, cause) => {
    const revisions = () => sql(postgres.DATABASE_URL, 'SELECT id, revision FROM campaign');
    const before = await revisions();
    writeFileSync(at('bad.backup'), bytes());
    expect(await runCli(['restore', '--replace', at('bad.backup')], postgres)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(new RegExp(`^rulekeeper: .*${cause}.*\n$`)),
    });
    expect(await revisions()).toEqual(before);
  });
});

test('an upgrade first backs up the embedded database, and restoring that backup migrates it', async () => {
  const stored = (name) => readFileSync(join(__dirname, '../stored/v1', name), 'utf8');
  const DATA_DIR = at('released');
  mkdirSync(DATA_DIR);
  const released = await PGlite.create(join(DATA_DIR, 'postgres'));
  await released.exec(stored('database.sql'));
  await released.close();

  await succeed(['backup', at('released.backup')], { DATA_DIR });
  await succeed(['campaigns'], { DATA_DIR });
  const backups = readdirSync(join(DATA_DIR, 'backups'));
  expect(backups).toEqual([expect.stringMatching(/^before-migration-.*\.backup$/)]);
  const backup = join(DATA_DIR, 'backups', backups[0]);
  expect(JSON.parse(linesOf(backup)[0]).migrations).toEqual([
    'Campaigns1798185600000',
    'Webhooks1798189200000',
  ]);
  expect(rowsIn(at('released.backup'))).toEqual(rowsIn(backup));

  const postgres = POSTGRES_URL ? await newDatabase() : { DATA_DIR: at('restored') };
  await succeed(['restore', backup], postgres);
  expect(await contentsOf(postgres)).toEqual(await contentsOf({ DATA_DIR }));
  const { time, server: recorded } = JSON.parse(stored('century.views.json'));
  const play = async (server) => {
    const { upQueries } = await server.platform.database.source.driver.createSchemaBuilder().log();
    expect(upQueries).toEqual([]);
    const gm = new Client(server, recorded.tokens.gm);
    const { mutation, input, options, events } = recorded.last;
    expect((await gm.do(mutation, input, '', options)).events).toMatchObject(events);
    await gm.do('commandUndo', { reason: 'Years later' });
  };
  await serving(postgres, play, { now: () => new Date(time) });
}, 300_000);
