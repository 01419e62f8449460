import { Client } from '../client';
import { until } from '../receiver';
import { useApi } from '../server';
import { Channel } from './people';
import { DiscordStandIn } from './stand-in';

/** Waits until a server has sent all that it owes a channel. */
export const told = (server, channel) =>
  until(async () => {
    const [row] = await server.platform.database.source.query(
      `SELECT greeted AND settled_revision = revision AS told
       FROM discord_binding JOIN campaign ON id = campaign_id WHERE channel_id = $1`,
      [channel.id],
    );
    return row?.told;
  });

/** A user's seat over HTTP, by way of `/table link`. */
export async function linkOf(server, user) {
  await user.slash('table link');
  if (user.has('Make a new link')) await user.press('Make a new link');
  const client = new Client(server, /rk_[\w-]+/.exec(user.screen)[0]);
  const { campaign } = await client.query('{ campaign { id viewer { id } } }');
  return Object.assign(client, { id: campaign.viewer.id, campaignId: campaign.id });
}

/** Greta starts a table in a new channel, and Ann and Bob join it. */
export async function startTable(discord, server, game, name = 'Test campaign') {
  const channel = new Channel(discord);
  const [gm, ann, bob] = ['Greta', 'Ann', 'Bob'].map((each) => channel.user(each));
  await gm.slash('table start', { game, name });
  await told(server(), channel);
  for (const player of [ann, bob]) await player.pressInChannel('Join');
  return {
    channel,
    gm,
    ann,
    bob,
    told: () => told(server(), channel),
    link: (user) => linkOf(server(), user),
  };
}

/** `useApi`, with the Discord app running against a stand-in. A request that Discord would refuse fails the test. */
export function useDiscord({ env = {}, ...options } = {}) {
  const settings = { ...env };
  const printed = [];
  let discord;
  beforeAll(async () => {
    discord = await DiscordStandIn.start();
    // A busy machine must not fail a test. Those about the three seconds put them back.
    discord.answerMs = Infinity;
    Object.assign(settings, discord.env);
  });
  const api = useApi({ env: settings, print: (line) => printed.push(line), ...options });
  beforeAll(() => until(() => discord.gateway.connected));
  afterEach(() => {
    Object.assign(discord, { interfere: undefined, answerMs: Infinity });
    expect(discord.faults.splice(0)).toEqual([]);
  });
  afterAll(() => discord.close());
  return Object.defineProperties(api, {
    discord: { get: () => discord },
    printed: { value: printed },
    channel: { value: (more) => new Channel(discord, more) },
    table: { value: (game, name) => startTable(discord, () => api.server, game, name) },
  });
}

/** Ann plays Tom and Bob plays Ivy, on a server from `useDiscord({ app: withMarbles })`. */
export async function marblesTable(api) {
  const table = await api.table('MARBLES');
  await table.ann.act('Make a child', { Name: 'Tom' });
  await table.bob.act('Make a child', { Name: 'Ivy' });
  await table.told();
  return table;
}
