import { PGlite } from '@electric-sql/pglite';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { app } from '../../../src/app';
import { charactersIn } from '../../../src/kernel/campaign/characters';
import { verify } from '../../../src/kernel/saves';
import { FORMAT_VERSION } from '../../../src/kernel/saves/format';
import { Table } from '../../../src/kernel/table/table';
import { copiedFields, DocumentRow } from '../../../src/platform/database/entities/document';
import { readBackupFile } from '../../../src/platform/backups/file';
import { restore as restoreRows } from '../../../src/platform/backups/restore';
import { readSettings } from '../../../src/platform/config/settings';
import { openDatabase } from '../../../src/platform/database/database';
import { embedded, STORIES } from '../../stored/stories';
import { Client } from '../../support/client';
import { createDatabase, POSTGRES_URL, sql } from '../../support/database';
import { temporaryFolder } from '../../support/process';
import { startServer } from '../../support/server';

const STORED = join(__dirname, '../../stored');
const VERSIONS = readdirSync(STORED).filter((name) => /^v\d+$/.test(name));

const seatsBy = (keys, seatOf) =>
  Object.fromEntries(Object.entries(keys).map(([name, key]) => [name, seatOf(key)]));

/** A database that holds the dump before any server has seen it. */
async function restore(dump) {
  if (POSTGRES_URL) {
    const database = await createDatabase();
    await sql(database.env.DATABASE_URL, dump);
    return database;
  }
  const folder = mkdtempSync(join(tmpdir(), 'rulekeeper-stored-'));
  const database = await PGlite.create(join(folder, 'postgres'));
  await database.exec(dump);
  await database.close();
  return { env: { DATA_DIR: folder }, drop: () => rmSync(folder, { recursive: true }) };
}

/** A database that a backup has been restored into. */
async function restoreBackup(path) {
  const folder = temporaryFolder();
  const database = await createDatabase();
  const env = { ...database.env, DATA_DIR: folder.path };
  const { bulk, close } = await openDatabase(readSettings(env), pino({ level: 'silent' }));
  await restoreRows(bulk, await readBackupFile(path)).finally(close);
  return { env, drop: () => database.drop().then(folder.remove) };
}

/** A result may have gained fields since. */
async function expectViews(seats, views, ask = (seat, { query }) => seat.query(query)) {
  expect(views).not.toEqual([]);
  for (const view of views) {
    for (const { seats: names, data } of view.answers) {
      for (const seat of names) {
        expect({ seat, data: await ask(seats[seat], view) }).toMatchObject({ seat, data });
      }
    }
  }
}

const exportOf = async (gm) =>
  gm instanceof Client ? (await gm.query('{ campaignExport }')).campaignExport : gm.query('campaignExport');

/** The index, which a migration built, lists for each seat what the journal itself shows that seat. */
async function expectIndexed(seats) {
  for (const seat of Object.values(seats)) {
    const events = JSON.parse(await exportOf(seat)).journal.flatMap((commit) => commit?.events ?? []);
    expect(await seat.events('id')).toEqual(events.map(({ id }) => ({ id })));
    for (const { id } of (await seat.query('{ campaign { characters { nodes { id } } } }')).campaign
      .characters.nodes) {
      const { campaign } = await seat.query(
        `{ campaign { events(last: 200, characterId: "${id}") { nodes { id } } } }`,
      );
      const naming = events.filter(({ data }) => charactersIn(data).some((character) => character.id === id));
      expect(naming).not.toEqual([]);
      expect(campaign.events.nodes).toEqual(naming.map((event) => ({ id: event.id })));
    }
  }
}

/** The last command's key replays it, and undo then takes it back. */
async function expectKeyAndUndo({ gm }, { mutation, input, options, events }) {
  const before = JSON.parse(await exportOf(gm));
  expect((await gm.do(mutation, input, '', options)).events).toMatchObject(events);
  await gm.do('commandUndo', { reason: 'Years later' });

  const after = JSON.parse(await exportOf(gm));
  const ledgerIn = ({ ledger }) => ledger.filter(({ characterId }) => characterId === input.characterId);
  const { account, change, balance } = ledgerIn(before).at(-1);
  expect(after.campaign.revision).toBe(before.campaign.revision + 1);
  expect(ledgerIn(after)).toMatchObject([
    ...ledgerIn(before),
    { account, change: -change, balance: balance - change },
  ]);
}

/** What was sealed decides what happens next, and the whole history can still be proved. */
async function expectToPlayOn(story, seats, ids, options = {}) {
  await story.playOn(seats, ids, options);
  await seats.gm.do('diceSeedRotate');
  const text = await exportOf(seats.gm);
  const events = JSON.parse(text).journal.flatMap((commit) => commit?.events ?? []);
  expect(events.findLast(({ type }) => type === story.reveals.type)).toMatchObject(story.reveals);
  expect(verify(text).fault).toBeNull();
}

test("today's format version has been recorded", () => {
  expect(VERSIONS).toContain(`v${FORMAT_VERSION}`);
});

const DATABASES = VERSIONS.flatMap((version) =>
  readdirSync(join(STORED, version))
    .filter((name) => name.startsWith('database.'))
    .map((name) => [version, name]),
);

describe.each(DATABASES)('data stored as %s, from its %s', (version, copy) => {
  const fromBackup = copy === 'database.backup';
  const read = (name) => readFileSync(join(STORED, version, name), 'utf8');
  const games = Object.keys(STORIES).filter((name) =>
    readdirSync(join(STORED, version)).includes(`${name}.views.json`),
  );
  // At any later time, the idempotency keys would have expired.
  const now = () => new Date(JSON.parse(read(`${games[0]}.views.json`)).time);
  let database, server;

  beforeAll(async () => {
    database = await (fromBackup ? restoreBackup(join(STORED, version, copy)) : restore(read(copy)));
    server = await startServer({ env: database.env, now });
  });

  afterEach(() => expect(server.logs.splice(0).filter(({ level }) => level >= 50)).toEqual([]));

  afterAll(async () => {
    await server?.close();
    await database?.drop();
  });

  test("the database migrates to today's tables", async () => {
    const { upQueries } = await server.platform.database.source.driver.createSchemaBuilder().log();
    expect(upQueries.map(({ query }) => query)).toEqual([]);
  });

  test('the columns that copy a field of each document are filled in', async () => {
    const { source } = server.platform.database;
    const rows = await source.manager.find(DocumentRow);
    const filled = rows.map((row) =>
      Object.entries(copiedFields(source, row)).filter(([, value]) => value !== null),
    );
    expect(filled.flat()).not.toEqual([]);
    expect(rows).toMatchObject(filled.map((fields) => Object.fromEntries(fields)));
  });

  describe.each(games)('%s', (name) => {
    const story = STORIES[name];
    const { game } = app.modules.find((module) => module.game.key === story.game);
    const recorded = JSON.parse(read(`${name}.views.json`));
    const [exported, saved] = [read(`${name}.export.json`), read(`${name}.save.json`)];

    test('the database opens whole to the old tokens, and plays on', async () => {
      const { tokens, views, last, ids } = recorded.server;
      const seats = seatsBy(tokens, (token) => new Client(server, token));
      await expectViews(seats, views);
      await expectIndexed(seats);
      await expectKeyAndUndo(seats, last);
      await expectToPlayOn(story, seats, ids);
      // An import holds every event, old or new, to today's schema.
      await new Client(server).do('campaignImport', { export: await exportOf(seats.gm) }, '', {
        dryRun: true,
      });
    });

    // The other files are the same beside either copy of the database.
    if (fromBackup) return;

    test('the save opens whole, and plays on', async () => {
      const { seatIds, views, last, ids } = recorded.table;
      const table = Table.open(game, saved, { now });
      const seats = seatsBy(seatIds, (id) => embedded(table.as(id)));
      await expectViews(seats, views, (seat, { query, args }) => seat.query(query, args));
      await expectKeyAndUndo(seats, last);
      await expectToPlayOn(story, seats, ids);
    });

    test('the export verifies, imports whole, and plays on', async () => {
      const { seatIds, views, ids } = recorded.server;
      const { fault, rolls } = verify(exported);
      expect(fault).toBeNull();
      expect(rolls.verified).toBeGreaterThan(0);

      const select = 'tokens { seat { id } token }';
      const { tokens } = await new Client(server).do('campaignImport', { export: exported }, select);
      const seats = seatsBy(
        seatIds,
        (id) => new Client(server, tokens.find(({ seat }) => seat.id === id).token),
      );
      // An import has its own id and history, no webhooks and no sealed declarations.
      const carried = views.filter(
        (view) => !['campaign', 'events', 'webhooks', 'fight'].includes(view.name),
      );
      await expectViews(seats, carried);
      await expectToPlayOn(story, seats, ids, { imported: true });
    });

    test.each([
      ['export', exported],
      ['save', saved],
    ])('the same %s from a newer version is refused, by the server and the library', async (_, text) => {
      const file = JSON.parse(text);
      const [first, ...rest] = file.documents;
      const newer = [
        [{ ...file, version: FORMAT_VERSION + 1 }, ['version']],
        [{ ...file, documents: [{ ...first, format: 99 }, ...rest] }, ['documents', '0', 'format']],
      ];
      for (const [spoilt, path] of newer) {
        const { refusals } = await new Client(server).try('campaignImport', {
          export: JSON.stringify(spoilt),
        });
        expect(refusals).toMatchObject([
          {
            field: ['input', 'export', ...path],
            message: expect.stringContaining('from a newer Rulekeeper'),
          },
        ]);
        expect(() => Table.open(game, spoilt)).toThrow('from a newer Rulekeeper');
      }
    });
  });
});
