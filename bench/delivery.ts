import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import { makeCharacter } from '../test/support/century';
import { createCampaign } from '../test/support/client';
import { type BenchTable, CHECK, cycle } from './campaigns';
import { load } from './load';
import { percentile, SECONDS } from './measure';

const SUBSCRIBERS = 1_000;
// Longer than the server gathers notifications for, so that one roll never waits on the last.
const PAUSE_MS = 60;
const ROLLED = 'century.check.rolled';

/** Rolls one check after another, and times each from being sent until the last of its copies has arrived. */
async function timeArrivals(
  roll: () => Promise<unknown>,
  arrivals: EventEmitter,
  copies: number,
  seconds: number,
): Promise<number[]> {
  const times: number[] = [];
  for (const began = performance.now(); performance.now() - began < seconds * 1000; await sleep(PAUSE_MS)) {
    let left = copies;
    const sent = performance.now();
    const arrived = new Promise<number>((all) =>
      arrivals.on('arrived', () => --left === 0 && all(performance.now())),
    );
    await roll();
    times.push((await arrived) - sent);
    arrivals.removeAllListeners();
  }
  return times;
}

async function measure(
  what: string,
  table: BenchTable,
  others: string[],
  copies: number,
  listen: Listen,
): Promise<void> {
  const gm = await createCampaign(table.server, 'TWENTIETH_CENTURY');
  const input = { characterId: await makeCharacter(gm), stat: 'AGILE' };
  const arrivals = new EventEmitter();
  const stop = await listen(gm, () => arrivals.emit('arrived'));
  const time = (seconds: number) => timeArrivals(() => gm.query(CHECK, { input }), arrivals, copies, seconds);
  const next = cycle(others);

  await time(1);
  const idle = await time(SECONDS * 5);
  const [busy] = await Promise.all([
    time(SECONDS * 5),
    load(table.server.url, () => table.check(next()), 4, SECONDS * 5),
  ]);
  const spread = (times: number[]) =>
    `p50 ${percentile(times, 0.5).toFixed(1)} ms, p99 ${percentile(times, 0.99).toFixed(1)} ms of ${times.length}`;
  console.log(`${what}, under load: ${spread(busy)}; with no load: ${spread(idle)}`);
  stop();
}

type Listen = (gm: Awaited<ReturnType<typeof createCampaign>>, arrived: () => void) => Promise<() => void>;

const byWebhook: Listen = async (gm, arrived) => {
  const receiver = createServer((request, response) =>
    request.resume().on('end', () => {
      arrived();
      response.end();
    }),
  ).listen(0, '127.0.0.1');
  await once(receiver, 'listening');
  await gm.do('webhookCreate', {
    url: `http://127.0.0.1:${(receiver.address() as AddressInfo).port}/`,
    eventTypes: [ROLLED],
  });
  return () => receiver.close().closeAllConnections();
};

const bySockets: Listen = async (gm, arrived) => {
  const query = `subscription { events(after: "${await gm.revision()}") { type summary cursor rolls { total dice { face } } } }`;
  const sockets: WebSocket[] = [];
  while (sockets.length < SUBSCRIBERS) {
    const socket = new WebSocket(`${gm.server.url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
    sockets.push(socket);
    await once(socket, 'open');
    socket.send(
      JSON.stringify({ type: 'connection_init', payload: { authorization: `Bearer ${gm.token}` } }),
    );
    await once(socket, 'message');
    socket.on('message', (message) => String(message).includes(ROLLED) && arrived());
    socket.send(JSON.stringify({ id: '1', type: 'subscribe', payload: { query } }));
  }
  return () => sockets.forEach((socket) => socket.terminate());
};

export async function benchDelivery(table: BenchTable): Promise<void> {
  const others = await table.copy(100);
  await measure('From command to webhook', table, others, 1, byWebhook);
  await measure(
    `From command to the last of ${SUBSCRIBERS} subscribers`,
    table,
    others,
    SUBSCRIBERS,
    bySockets,
  );
}
