// Records a mid-game campaign of each game in test/stored/v<format version>. Run it when that version is new:
// a released version's files stand for users' data, and only --replace writes over them.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { app } from '../src/app';
import { FORMAT_VERSION } from '../src/kernel/saves/format';
import { Table } from '../src/kernel/table/table';
import { backUp } from '../src/platform/backups/back-up';
import { embedded, KEY, STORIES } from '../test/stored/stories';
import { serverQueries, tableQueries } from '../test/stored/views';
import { createCampaign } from '../test/support/client';
import { HOOK_URL } from '../test/support/scenes';
import { startServer } from '../test/support/server';
import { postgresProgram, startPostgres } from './postgres';

const FOLDER = `test/stored/v${FORMAT_VERSION}`;
const TIME = '2027-01-01T12:00:00.000Z';
const SEATS = { ann: 'PLAYER', bob: 'PLAYER', spectator: 'SPECTATOR' };
const now = () => new Date(TIME);

const write = (name, text) => writeFileSync(`${FOLDER}/${name}`, `${text}\n`);
const mapValues = (object, map) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value)]));

/** Each answer once, with the seats that were given it. */
async function viewsOf(seats, queries, ask) {
  const views = [];
  for (const query of queries) {
    const alike = new Map();
    for (const [name, seat] of Object.entries(seats)) {
      const text = JSON.stringify(await ask(seat, query));
      alike.set(text, [...(alike.get(text) ?? []), name]);
    }
    views.push({ ...query, answers: [...alike].map(([text, seats]) => ({ seats, data: JSON.parse(text) })) });
  }
  return views;
}

/** The last command has an idempotency key, and is the one that an undo will take back. */
async function finish(gm, { ids, last: [mutation, input] }) {
  const { events } = await gm.do(mutation, input, '', KEY);
  return { ids, last: { mutation, input, options: KEY, events } };
}

async function recordOnServer(server, name, story) {
  const gm = await createCampaign(server, story.game, { name: `Stored ${name}`, externalId: name });
  const seats = { gm };
  for (const [seat, role] of Object.entries(SEATS)) seats[seat] = await gm.addSeat(seat, role, seat);
  const { webhook } = await gm.do('webhookCreate', { url: HOOK_URL, seatId: gm.id }, 'webhook { id }');
  await gm.do('webhookUpdate', { webhookId: webhook.id, enabled: false });
  const played = await finish(gm, await story.play(seats));
  write(`${name}.export.json`, (await gm.query('{ campaignExport }')).campaignExport);
  return {
    ...played,
    tokens: mapValues(seats, ({ token }) => token),
    seatIds: mapValues(seats, ({ id }) => id),
    views: await viewsOf(seats, serverQueries(name), (seat, { query }) => seat.query(query)),
  };
}

async function recordAtTable(name, story) {
  const { game } = app.modules.find(({ game }) => game.key === story.game);
  const table = Table.create(game, { name: `Stored ${name}` }, { now });
  const seats = { gm: embedded(table.gm) };
  for (const [seat, role] of Object.entries(SEATS)) {
    seats[seat] = embedded(table.as(seats.gm.do('seatCreate', { name: seat, role }).seat.id));
  }
  const played = await finish(seats.gm, await story.play(seats));
  write(`${name}.save.json`, table.save());
  return {
    ...played,
    seatIds: mapValues(seats, ({ id }) => id),
    views: await viewsOf(seats, tableQueries(name, played), (seat, { query, args }) =>
      seat.query(query, args),
    ),
  };
}

/** Plain statements, without psql's own commands or the settings that only some versions know. */
const dump = (url) =>
  execFileSync(postgresProgram('pg_dump'), ['--inserts', '--no-owner', '--no-privileges', url], {
    encoding: 'utf8',
    env: { ...process.env, PGTZ: 'UTC' },
  })
    .split('\n')
    .filter((line) => !/^($|--|\\|SET )/.test(line))
    .join('\n');

async function main() {
  if (existsSync(FOLDER) && !process.argv.includes('--replace')) {
    console.error(`${FOLDER} exists. If that version was never released, run this with --replace.`);
    process.exit(1);
  }
  const postgres = await startPostgres();
  process.on('exit', () => postgres.remove());
  mkdirSync(FOLDER, { recursive: true });
  const server = await startServer({ env: { DATABASE_URL: postgres.url }, now });
  for (const [name, story] of Object.entries(STORIES)) {
    const recorded = {
      server: await recordOnServer(server, name, story),
      table: await recordAtTable(name, story),
    };
    write(`${name}.views.json`, JSON.stringify({ time: TIME, ...recorded }));
  }
  await backUp(server.platform.database.bulk, { path: `${FOLDER}/database.backup`, now: now() });
  await server.close();
  write('database.sql', dump(postgres.url));
  console.log(`Recorded ${FOLDER}.`);
}

void main();
