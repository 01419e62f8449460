import { pauseBeforeLogin } from '../../../src/discord/connection/gateway';
import { withMarbles } from '../../marbles/app';
import { marblesTable, told, useDiscord } from '../../support/discord';
import { DiscordStandIn, rateLimit, refusal } from '../../support/discord/stand-in';
import { until } from '../../support/receiver';
import { startServer } from '../../support/server';
import { createCampaign } from '../../support/client';

const api = useDiscord({ app: withMarbles });

const storyIn = (channel) => channel.cards.flatMap((card) => /: (Line \d)/.exec(card)?.[1] ?? []);
const isCardFor = (channel, { method, path }) =>
  method === 'POST' && path === `/channels/${channel.id}/messages`;

async function sayLines(user, ...numbers) {
  for (const number of numbers) expect(await user.slash('say', { text: `Line ${number}` })).toContain('✅');
}

/** Keeps everything that reads a channel's binding waiting, until the function that it gives is called. */
async function stallDatabase() {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await new Promise((held) => {
    void api.server.platform.database.source.transaction(async (manager) => {
      await manager.query('LOCK TABLE discord_binding');
      held();
      await released;
    });
  });
  return release;
}

test('while the database is slow, every kind of interaction is answered in time, and none is lost', async () => {
  const { gm, ann, bob, channel } = await marblesTable(api);
  await ann.open('Shoot');
  await ann.answer('Distance', 'Near');
  await bob.open('Post');
  api.dice(4);
  const release = await stallDatabase();
  api.discord.answerMs = 3_000;
  const sent = [
    ann.tap('Shoot'),
    bob.tap('Write'),
    gm.dispatch(2, gm.commandData('say', { text: 'Line 1' })),
    gm.dispatch(4, gm.commandData('sheet', { character: '' }, 'character')),
  ];
  await until(() => sent.every(({ callback }) => callback) || api.discord.faults.length > 0);
  release();
  api.discord.answerMs = Infinity;
  expect(sent.map(({ callback }) => callback)).toEqual([
    { type: 6 },
    { type: 6 },
    { type: 5, data: { flags: 64 } },
    { type: 8, data: { choices: [] } },
  ]);

  expect(await ann.read(sent[0])).toContain('Tom wins 1 marble');
  expect(await gm.read(sent[2])).toContain('Posted');
  // A modal cannot follow a deferral, so it is one press away, and then needs no database.
  await bob.read(sent[1]);
  const again = await stallDatabase();
  await bob.press('Write');
  again();
  await bob.type({ Text: 'Line 2' });
  await bob.send();
  await told(api.server, channel);
  expect(storyIn(channel)).toEqual(['Line 1', 'Line 2']);
});

test('a fault is told only to its user, with what they typed, and leaves their form to be sent again', async () => {
  const { ann, channel } = await marblesTable(api);
  await ann.open('Post');
  const form = ann.message;
  await ann.press('Write');
  const before = channel.everSent;
  const { source } = api.server.platform.database;
  await source.query('ALTER TABLE discord_draft RENAME TO mislaid');
  const screen = await ann.type({ Text: 'A long speech' });
  await source.query('ALTER TABLE mislaid RENAME TO discord_draft');
  expect(screen).toMatch(/^⚠️ Something went wrong.*> A long speech$/s);
  expect(screen).not.toContain('discord_draft');
  expect(channel.everSent).toBe(before);
  expect(api.server.logs.splice(0).filter(({ level }) => level >= 50)).toMatchObject([
    { msg: 'a Discord interaction failed' },
  ]);

  ann.message = form;
  await ann.answer('Text', 'A long speech');
  expect(await ann.send()).toContain('✅');
});

test('rate limits, outages and lost replies leave the story whole, in order and told once', async () => {
  const { ann, channel, told } = await marblesTable(api);
  const mishaps = [
    () => rateLimit(0.1),
    (carryOut) => carryOut() && refusal(502, 0, 'Bad Gateway'),
    undefined,
    () => ({ ...rateLimit(0.1), headers: { 'retry-after': '0.1', 'x-ratelimit-global': 'true' } }),
  ];
  let limitedReplies = 1;
  api.discord.interfere = (request, carryOut) => {
    if (request.path.endsWith('/callback')) return limitedReplies-- > 0 ? rateLimit(0.05) : undefined;
    return isCardFor(channel, request) ? mishaps.shift()?.(carryOut) : undefined;
  };
  await sayLines(ann, 1, 2, 3, 4);
  await told();
  expect(mishaps).toEqual([]);
  expect(storyIn(channel)).toEqual(['Line 1', 'Line 2', 'Line 3', 'Line 4']);
});

test("one channel's rate limit holds up no other", async () => {
  const [slow, quick] = [await api.table('MARBLES'), await api.table('MARBLES')];
  api.discord.interfere = (request) => (isCardFor(slow.channel, request) ? rateLimit(600) : undefined);
  await sayLines(slow.gm, 1, 2);
  await sayLines(quick.gm, 3);
  await quick.told();
  expect([storyIn(slow.channel), storyIn(quick.channel)]).toEqual([[], ['Line 3']]);
  expect(
    api.discord.requests.filter((each) => isCardFor(slow.channel, each) && each.status === 429),
  ).toHaveLength(1);
});

test("a card that a server's filter blocks is marked, and the story goes on", async () => {
  const { gm, channel, told } = await api.table('MARBLES');
  api.discord.interfere = (request) =>
    isCardFor(channel, request) && JSON.stringify(request.body).includes('Line 1')
      ? refusal(400, 200000, 'Message was blocked by automatic moderation')
      : undefined;
  await sayLines(gm, 1, 2);
  await told();
  expect(channel.texts.slice(-2)).toEqual([
    expect.stringContaining('/recap'),
    expect.stringContaining('Line 2'),
  ]);
});

test('a missing permission loses nothing, is told once to the GM and in /play, and mends at the next command', async () => {
  const { gm, ann, channel, told } = await api.table('MARBLES');
  channel.state.refuses = refusal(403, 50013, 'Missing Permissions');
  await sayLines(ann, 1, 2);
  await until(async () => (await ann.slash('play')).includes('The bot cannot post in this channel'));
  await gm.slash('say', { text: 'Still heard', to: 'Ann' });
  await until(() => ann.privately.at(-1).includes('Still heard'));
  expect(gm.dms).toEqual([expect.stringMatching(/must allow the bot View Channel.*No move has been lost/)]);

  channel.state.refuses = undefined;
  await ann.slash('play');
  await told();
  expect(storyIn(channel)).toEqual(['Line 1', 'Line 2']);
  expect(await ann.slash('play')).not.toContain('⚠️');
});

test('a deleted channel is told to the GM, is never tried again, and its story goes on in the next', async () => {
  const { gm, channel, link } = await api.table('MARBLES', 'The yard');
  const page = await link(gm);
  await sayLines(gm, 1);
  await told(api.server, channel);
  api.discord.channels.delete(channel.id);
  await page.do('narrationPost', { text: 'Line 2' });
  await until(() => gm.dms.length > 0);
  await page.do('narrationPost', { text: 'Line 3' });
  expect(gm.dms).toEqual([expect.stringContaining('channel has been deleted. Its GM can use /table attach')]);

  const next = api.channel();
  const moved = gm.at(next);
  await moved.slash('table attach');
  await moved.choose('The yard');
  await told(api.server, next);
  expect(storyIn(next)).toEqual(['Line 2', 'Line 3']);
  expect(
    api.discord.requests.filter(({ path, status }) => path.includes(channel.id) && status === 404),
  ).toHaveLength(1);
});

test('a dropped gateway is resumed, and what was sent meanwhile is handled once', async () => {
  const { gm, channel, told } = await api.table('MARBLES');
  const { gateway } = api.discord;
  gateway.drop();
  const interaction = gm.dispatch(2, gm.commandData('say', { text: 'Line 1' }));
  gateway.dispatch('INTERACTION_CREATE', interaction.payload);
  expect(await gm.read(interaction)).toContain('Posted');
  await told();
  expect(storyIn(channel)).toEqual(['Line 1']);
  expect({ logins: gateway.logins.length, resumes: gateway.resumes }).toEqual({ logins: 1, resumes: 1 });
});

test('a session that cannot be resumed is replaced by one new log-in', async () => {
  const { gm } = await api.table('MARBLES');
  const { gateway } = api.discord;
  gateway.drop({ forget: true });
  await until(() => gateway.connected);
  await sayLines(gm, 1);
  expect(gateway.logins).toHaveLength(2);
  expect(JSON.stringify(api.server.logs)).not.toContain(api.discord.token);
});

test("a crash loop cannot use up the day's log-ins", () => {
  let [remaining, left] = [1_000, 86_400_000];
  for (; left > 0; remaining--)
    left -= 1_000 + pauseBeforeLogin({ total: 1_000, remaining, reset_after: left });
  expect(remaining).toBeGreaterThan(40);
  expect(pauseBeforeLogin({ total: 1_000, remaining: 950, reset_after: 86_400_000 })).toBe(0);
});

test('a bad token gets one line that does not hold it, is not tried again, and the API still serves', async () => {
  const discord = await DiscordStandIn.start();
  const printed = [];
  const server = await startServer({
    env: { ...discord.env, DISCORD_TOKEN: 'a.wrong.token' },
    print: (line) => printed.push(line),
  });
  try {
    await until(() => printed.length > 0);
    await createCampaign(server, 'TWENTIETH_CENTURY');
  } finally {
    await server.close();
    discord.close();
  }
  expect(printed).toEqual([
    expect.stringMatching(/^Discord refused DISCORD_TOKEN, so the Discord app is off\./),
  ]);
  expect(JSON.stringify([printed, server.logs])).not.toContain('a.wrong.token');
  expect(discord.requests).toMatchObject([{ status: 401 }]);
});

test('a token that is reset while the bot runs ends the app in the same way', async () => {
  api.discord.gateway.dismiss();
  await until(() => api.printed.at(-1).startsWith('Discord refused DISCORD_TOKEN'));
  expect(await (await api.campaign('MARBLES')).revision()).toBe(1);
});
