import { withMarbles } from '../../marbles/app';
import { Client } from '../../support/client';
import { linkOf, told, useDiscord } from '../../support/discord';
import { PERMISSIONS } from '../../support/discord/people';
import { until } from '../../support/receiver';

const OPERATOR_KEY = 'a-key-that-is-hard-to-guess-0123456789';
const api = useDiscord({ app: withMarbles, env: { OPERATOR_KEY } });

const seatsOf = async (gm) =>
  (await gm.query('{ campaign { seats { nodes { name role externalId } } } }')).campaign.seats.nodes;

async function attach(user, link) {
  await user.slash('table attach');
  if (!user.modal) await user.press('Another campaign, by its link');
  return user.type({ 'Your link, or your token': link });
}

describe('setting up', () => {
  test('prints an invitation with four permissions, registers the commands, and asks for no intents', () => {
    const { applicationId, commands, gateway } = api.discord;
    expect(api.printed).toEqual([
      `Invite the Discord bot to your server: https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${PERMISSIONS}`,
    ]);
    expect(commands.map(({ name }) => name)).toEqual(['table', 'play', 'roll', 'say', 'sheet', 'recap']);
    const [start, ...others] = commands[0].options;
    expect(others.map(({ name }) => name)).toEqual(['join', 'attach', 'link']);
    expect(start.options[0].choices).toContainEqual({ name: 'Marbles', value: 'MARBLES' });
    expect(gateway.logins).toMatchObject([{ intents: 0 }]);
  });

  test('a server that is not listed is told its id, and gets no table', async () => {
    const channel = api.channel({ guildId: '555000000000000000' });
    const screen = await channel.user('Eve').slash('table start', { game: 'MARBLES' });
    expect(screen).toContain('add `555000000000000000` to `DISCORD_GUILDS`');
    expect(await channel.user('Eve').suggest('roll', { what: '' })).toEqual([]);
    expect(await api.server.platform.database.source.query('SELECT FROM campaign')).toEqual([]);
  });
});

describe('/table start', () => {
  test('makes the caller the GM, and seats whoever presses Join, once', async () => {
    const { channel, gm, ann, bob, link } = await api.table('MARBLES', 'The yard');
    expect(channel.texts).toEqual([expect.stringMatching(/^## The yard\nA game of Marbles.*\[Join\]$/s)]);
    expect(await ann.pressInChannel('Join')).toContain('You have a seat at **The yard**, as **Ann**.');
    expect(await seatsOf(await link(gm))).toEqual([
      { name: 'Greta', role: 'GM', externalId: gm.id },
      { name: 'Discord', role: 'INTEGRATION', externalId: null },
      { name: 'Ann', role: 'PLAYER', externalId: ann.id },
      { name: 'Bob', role: 'PLAYER', externalId: bob.id },
    ]);
  });

  test('two at once in one thread make one table', async () => {
    const thread = api.channel({ thread: true });
    const starts = ['Ann', 'Bob'].map((name) =>
      thread.user(name).slash('table start', { game: 'MARBLES', name }),
    );
    const [first, second] = await Promise.all(starts);
    expect(first).toContain('**Ann** is open');
    expect(second).toContain('Ann is already played here.');
  });

  test('names the permissions that the bot lacks', async () => {
    const thread = api.channel({ thread: true, permissions: (1n << 10n) | (1n << 11n) });
    const user = thread.user('Greta');
    expect(await user.slash('table start', { game: 'MARBLES' })).toContain(
      'The bot needs Send Messages in Threads and Embed Links here.',
    );
    expect(await user.slash('play')).toContain('There is no table in this channel yet.');
  });
});

describe('seats', () => {
  test('a stranger is offered a seat, and one whom the GM dismissed needs the GM', async () => {
    const { channel, gm, bob } = await api.table('MARBLES');
    const cat = channel.user('Cat');
    expect(await cat.slash('sheet')).toContain('You have no seat');
    expect(await cat.press('Join the table')).toContain('as **Cat**');

    await (await linkOf(api.server, gm)).do('seatRevoke', { seatId: (await linkOf(api.server, bob)).id });
    expect(await bob.pressInChannel('Join')).toContain('The GM took your seat away.');
    expect(await cat.slash('table join', { player: bob })).toContain('⚠️');
    expect(await gm.slash('table join', { player: bob })).toContain('**Bob** now has a seat');
    expect(await bob.slash('play')).toContain('Make a child');
  });

  test('/table link opens the same seat on the play page, and asks before it replaces a link', async () => {
    const { channel, ann } = await api.table('MARBLES');
    const [, site, token] = /<(.*)\/play#(rk_.*)>/.exec(await ann.slash('table link'));
    expect(site).toBe(api.server.url);
    const page = new Client(api.server, token);
    await page.do('marblesChildCreate', { name: 'Tom' });
    expect(await ann.slash('sheet')).toContain('### Tom');

    expect(await ann.slash('table link')).toContain('A new link stops the old one');
    await page.revision();
    const asking = structuredClone(ann.message);
    const newer = new Client(api.server, /rk_[\w-]+/.exec(await ann.press('Make a new link'))[0]);
    await ann.press('Make a new link', asking);
    await newer.revision();
    await expect(page.revision()).rejects.toThrow('UNAUTHENTICATED');
    await told(api.server, channel);
    expect(channel.everSent).not.toContain('rk_');
  });
});

describe('/table attach', () => {
  test("takes only a GM's link, and lets players bring the seats that they have", async () => {
    const page = await api.campaign('MARBLES', { name: 'Old friends' });
    const [annsPage, bobsPage] = [await page.addSeat('Annie'), await page.addSeat('Bobby')];
    await page.do('narrationPost', { text: 'Long ago.' });
    const channel = api.channel();
    const [gm, ann, bob] = ['Greta', 'Ann', 'Bob'].map((name) => channel.user(name));

    expect(await attach(gm, 'my campaign')).toContain('That is not a link to a seat.');
    expect(await attach(ann, annsPage.token)).toContain("that link is not a GM's");
    expect(ann.screen).not.toContain('rk_');
    expect(await attach(gm, ` ${api.server.url}/play#${page.token}. `)).toContain(
      'is now played in this channel',
    );
    await page.do('narrationPost', { text: 'Today.' });
    await told(api.server, channel);
    expect(channel.cards).toEqual([expect.stringContaining('Today.')]);

    await ann.pressInChannel('Join');
    await ann.press('Yes, I have a link');
    expect(await ann.type({ 'Your link, or your token': annsPage.token })).toContain('as **Annie**');
    await bob.pressInChannel('Join');
    await bob.press('Yes, I have a link');
    expect(await bob.type({ 'Your link, or your token': annsPage.token })).toContain(
      'tied to another account',
    );
    expect(await gm.suggest('table join', { player: bob, seat: 'bob' })).toEqual([
      { name: 'Bobby', value: bobsPage.id },
    ]);
    await gm.slash('table join', { player: bob, seat: bobsPage.id });
    expect((await seatsOf(page)).map(({ externalId }) => externalId)).toEqual([gm.id, ann.id, bob.id, null]);

    const stored = JSON.stringify(
      await api.server.platform.database.source.query('SELECT * FROM discord_binding'),
    );
    expect(stored).not.toContain('rk_');
  });

  test('leaves alone a GM seat that another tool knows', async () => {
    const page = await api.campaign('MARBLES', { gmName: 'Greta', gmExternalId: 'foundry-user' });
    const gm = api.channel().user('Greta');
    await attach(gm, page.token);
    const gms = (await seatsOf(page)).filter(({ role }) => role === 'GM');
    expect(gms.map(({ externalId }) => externalId)).toEqual(['foundry-user', gm.id]);
  });

  test('a detached table frees its channel, and its GM brings it back with no link', async () => {
    const { channel, gm, ann } = await api.table('MARBLES', 'The yard');
    await ann.slash('play');
    const annsMenu = ann.message;
    await gm.slash('play');
    await gm.press('Settings');
    await gm.press('Detach');
    expect(await gm.press('Yes, detach it')).toContain('has left this channel');

    // A button from the old table must not act at the new one, where Ann has a seat too.
    await ann.slash('table start', { game: 'MARBLES', name: 'Usurpers' });
    expect(await ann.press('Settings', annsMenu)).toContain('That button belongs to another seat.');

    const elsewhere = api.channel();
    await ann.at(elsewhere).slash('table attach');
    const moved = gm.at(elsewhere);
    await moved.slash('table attach');
    expect(await moved.choose('The yard')).toContain('**The yard** is now played in this channel.');
    expect(await ann.at(elsewhere).slash('play')).toContain('### The yard');
    await told(api.server, channel);
  });

  test("revoking the app's seat on the page ends its access, and it cannot be done from Discord", async () => {
    const { channel, gm, link } = await api.table('MARBLES');
    await expect(gm.act('Remove a seat', { Who: 'Discord' })).rejects.toThrow("That is this bot's own seat.");

    const page = await link(gm);
    await told(api.server, channel);
    const { campaign } = await page.query('{ campaign { seats { nodes { id role } } } }');
    await page.do('seatRevoke', {
      seatId: campaign.seats.nodes.find(({ role }) => role === 'INTEGRATION').id,
    });
    await page.do('narrationPost', { text: 'Not for Discord.' });
    const { source } = api.server.platform.database;
    await until(
      async () =>
        (await source.query('SELECT FROM discord_binding WHERE channel_id = $1', [channel.id])).length === 0,
    );
    expect(channel.everSent).not.toContain('Not for Discord');
    expect(await gm.slash('play')).toContain('There is no table in this channel yet.');

    await attach(gm, page.token);
    await page.do('narrationPost', { text: 'Back again.' });
    await told(api.server, channel);
    expect(channel.cards.at(-1)).toContain('Back again.');
    expect(channel.everSent).not.toContain('Not for Discord');
  });
});
