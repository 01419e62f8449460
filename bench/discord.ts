import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { makeCharacter } from '../test/support/century';
import { sql } from '../test/support/database';
import { linkOf } from '../test/support/discord';
import { Channel } from '../test/support/discord/people';
import { DiscordStandIn } from '../test/support/discord/stand-in';
import { until } from '../test/support/receiver';
import { percentile, report } from './measure';
import { startRulekeeper } from './processes';

const CHANNELS = Number(process.env.BENCH_CHANNELS ?? 200);
const WARM_UP_LAPS = 1;
const LAPS = 2;
/** Keeps the cards under Discord's 50 requests a second, as any real load must be. */
const PAUSE_MS = 20;

const MENU = `query ($id: ID!) { character(id: $id) { actions { key label group open } }
  campaign { waitingOn { summary } actions { key label group open } } }`;
const FORM = `query ($key: String!, $answers: JSON) { action(key: $key, answers: $answers) {
  mutation input outlook fields { name label hint value choices { value label detail } } } }`;

async function laps<Table>(tables: Table[], play: (table: Table, counted: boolean) => Promise<void>) {
  for (let lap = 0; lap < WARM_UP_LAPS + LAPS; lap++) {
    for (const table of tables) {
      await play(table, lap >= WARM_UP_LAPS);
      await sleep(PAUSE_MS);
    }
  }
}

/**
 * Each table in turn opens a roll's form, picks a stat and rolls: three presses, each timed from leaving the gateway
 * until its whole answer has arrived. The memory is set beside that of a server with no bot, which makes the same
 * rolls from the same forms over HTTP.
 */
export async function benchDiscord(postgresUrl: string): Promise<void> {
  const name = `bench_${randomUUID().slice(0, 8)}`;
  await sql(postgresUrl, `CREATE DATABASE ${name}`);
  const database = { DATABASE_URL: new URL(name, postgresUrl).href };
  const discord = await DiscordStandIn.start();
  const startWithBot = async () => {
    const server = await startRulekeeper({ ...database, ...discord.env });
    await until(() => discord.gateway.connected);
    return server;
  };

  const builder = await startWithBot();
  const tables = [];
  while (tables.length < CHANNELS) {
    const channel = new Channel(discord);
    const [gm, player] = [channel.user('Greta'), channel.user('Ann')];
    await gm.slash('table start', { game: 'TWENTIETH_CENTURY' });
    await player.slash('table join');
    const seat = await linkOf(builder, player);
    tables.push({ player, seat, id: await makeCharacter(seat) });
    await player.slash('play');
  }
  await builder.stop();

  const server = await startWithBot();
  const restingWithBot = server.residentMb();
  const times: number[] = [];
  await laps(tables, async ({ player }, counted) => {
    for (const press of [
      () => player.open('Roll a stat'),
      () => player.press('Agile'),
      () => player.press('Roll'),
    ]) {
      const began = performance.now();
      await press();
      if (counted) times.push(performance.now() - began);
    }
    if (!player.screen.startsWith('✅')) throw new Error(`A roll was not made:\n${player.screen}`);
  });
  const busyWithBot = server.residentMb();
  await server.stop();
  discord.close();
  if (discord.faults.length > 0) throw new Error(discord.faults.join('\n'));

  const plain = await startRulekeeper(database);
  const resting = plain.residentMb();
  await laps(tables, async ({ seat, id }) => {
    const client = seat.at(plain);
    const { actions } = (await client.query(MENU, { id })).character;
    const { key } = actions.find(({ label }: { label: string }) => label === 'Roll a stat');
    await client.query(FORM, { key });
    const { mutation, input } = (await client.query(FORM, { key, answers: { stat: 'AGILE' } })).action;
    await client.do(mutation, input, '', { idempotencyKey: randomUUID() });
  });
  const busy = plain.residentMb();
  await plain.stop();

  report(`A press among ${CHANNELS} channels, p50 of ${times.length}`, percentile(times, 0.5), 'ms');
  report(`A press among ${CHANNELS} channels, p99 of ${times.length}`, percentile(times, 0.99), 'ms');
  report('Memory that the app adds, at rest', restingWithBot - resting, 'MB');
  report('Memory that the app adds, after the presses', busyWithBot - busy, 'MB');
}
