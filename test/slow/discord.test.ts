import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createDatabase, describeOnPostgres, sql } from '../support/database';
import { Channel } from '../support/discord/people';
import { DiscordStandIn } from '../support/discord/stand-in';
import { runCli, spawnServer, temporaryFolder } from '../support/process';
import { until } from '../support/receiver';

// The app in real processes: what it loads, and what outlives a stop, a crash, a restore and a change of replica.

const folder = temporaryFolder();
const servers = [];
let discord;

beforeEach(async () => {
  discord = Object.assign(await DiscordStandIn.start(), { answerMs: Infinity });
});
afterEach(async () => {
  await Promise.all(servers.splice(0).map((server) => server.kill('SIGKILL')));
  discord.close();
  expect(discord.faults).toEqual([]);
});
afterAll(() => folder.remove());

async function serve(env) {
  const server = await spawnServer({ BACKUP_MINUTES: '0', ...discord.env, ...env });
  servers.push(server);
  await until(() => server.output().includes('Invite the Discord bot') && discord.gateway.connected);
  return server;
}

async function startTable() {
  const channel = new Channel(discord);
  const gm = channel.user('Greta');
  await gm.slash('table start', { game: 'TWENTIETH_CENTURY' });
  const story = () => channel.cards.flatMap((card) => /Line \d/.exec(card) ?? []);
  const say = async (number) => {
    await gm.slash('say', { text: `Line ${number}` });
    await until(() => story().includes(`Line ${number}`));
  };
  return { channel, gm, story, say };
}

/** Has Discord take the next card, and never reply. */
const loseNextReply = () =>
  new Promise((taken) => {
    discord.interfere = (request, carryOut) => {
      if (!request.body?.embeds) return undefined;
      discord.interfere = undefined;
      taken(carryOut());
      return new Promise(() => undefined);
    };
  });

test("without a token, none of the app or of Discord's libraries is loaded", async () => {
  const probe = join(folder.path, 'probe.js');
  writeFileSync(probe, `process.on('exit', () => console.log(Object.keys(require.cache).join('\\n')));`);
  const server = await spawnServer({ NODE_OPTIONS: `--require ${probe}` });
  expect(await server.kill()).toBe(0);
  expect(server.output()).toMatch(/dist.platform.service\.js/);
  expect(server.output()).not.toMatch(/@discordjs|discord-api-types|dist.discord/);
});

test('a crash tells nothing twice, and a half-filled form outlives it, a stop and a restore', async () => {
  const first = { DATA_DIR: join(folder.path, 'first') };
  const crashing = await serve(first);
  const { gm, story, say } = await startTable();
  await gm.open('Post');
  await gm.answer('Text', 'Line 3');
  const form = gm.message;
  await Promise.all([loseNextReply(), say(1)]);
  await crashing.kill('SIGKILL');
  discord.gateway.drop({ forget: true });

  const stopping = await serve(first);
  await say(2);
  expect(await stopping.kill()).toBe(0);
  const [backup, second] = [join(folder.path, 'backup'), { DATA_DIR: join(folder.path, 'second') }];
  expect(await runCli(['backup', backup], first)).toMatchObject({ code: 0 });
  expect(await runCli(['restore', backup], second)).toMatchObject({ code: 0 });

  await serve(second);
  expect(await gm.press('Post', form)).toContain('✅');
  await until(() => story().includes('Line 3'));
  expect(story()).toEqual(['Line 1', 'Line 2', 'Line 3']);
  expect(servers.map((server) => server.output()).join()).not.toContain(discord.token);
});

describeOnPostgres('two replicas', () => {
  let database;
  beforeAll(async () => void (database = await createDatabase()));
  afterAll(() => database.drop());

  test('take turns at the gateway, so each interaction is handled once and the story is told once', async () => {
    const first = await serve(database.env);
    const second = await serve(database.env);
    const { story, say } = await startTable();
    await say(1);
    expect(discord.gateway.logins).toHaveLength(1);

    expect(await first.kill()).toBe(0);
    await until(() => discord.gateway.logins.length === 2);
    await serve(database.env);
    await Promise.all([loseNextReply(), say(2)]);
    await second.kill('SIGKILL');
    // Spares the test the wait for the dead replica's lease.
    await sql(database.env.DATABASE_URL, `UPDATE discord_lease SET held_until = now() - interval '1 second'`);
    await until(() => discord.gateway.logins.length === 3);
    await say(3);

    expect(story()).toEqual(['Line 1', 'Line 2', 'Line 3']);
    expect(discord.gateway.connected).toBe(1);
    const answers = discord.requests.filter(({ path }) => path.endsWith('/callback'));
    expect(answers).toHaveLength(discord.interactions.size);

    await sql(
      database.env.DATABASE_URL,
      `UPDATE discord_lease SET holder = gen_random_uuid(), held_until = now() + interval '1 hour'`,
    );
    await until(() => discord.gateway.connected === 0);
  });
});
