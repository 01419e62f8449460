import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { Webhook } from 'standardwebhooks';

/** The settings that let a server reach these receivers. */
export const LOOPBACK = { WEBHOOK_ALLOWED_HOSTS: '127.0.0.1' };

/** Asks until the answer is truthy, and returns it. */
export async function until(ask) {
  for (let tries = 0; tries < 4_000; tries++) {
    const answer = await ask();
    if (answer) return answer;
    await sleep(Math.min(2 + tries, 20));
  }
  throw new Error(`Never came true: ${ask}`);
}

/**
 * An HTTP server on loopback. `answer(request, response)` returns a status, or `{ status, headers, body }`,
 * or nothing if it deals with the response itself; it can be replaced at any time.
 */
export async function startReceiver(answer: any = () => 204) {
  const server = createServer(async (incoming, response) => {
    const body = await text(incoming).catch(() => undefined);
    if (body === undefined) return;
    const url = new URL(incoming.url, receiver.origin);
    const { method, headers } = incoming;
    const request = { method, url, headers, body, json: JSON.parse(body || '{}'), status: undefined };
    receiver.requests.push(request);
    const answered = await receiver.answer(request, response);
    if (answered === undefined) return;
    const reply = typeof answered === 'number' ? { status: answered } : answered;
    request.status = reply.status;
    response.writeHead(reply.status, reply.headers).end(reply.body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  const receiver = {
    answer,
    origin,
    port: server.address().port,
    url: `${origin}/hook/credential-in-the-path`,
    requests: [],
    /** The requests that it has answered with a 2xx. */
    taken: () => receiver.requests.filter(({ status }) => status < 300),
    /** The events that it has taken from a STANDARD webhook. */
    events: () => receiver.taken().map(({ json }) => json.data),
    async close() {
      server.closeAllConnections();
      await new Promise((closed) => server.close(closed));
    },
  };
  return receiver;
}

/** Receivers that close after each test. The webhooks of `api` go first, so that none calls a port that was given up. */
export function useReceivers(api = undefined) {
  const open = [];
  afterEach(() => api?.server.platform.database.source.query('DELETE FROM webhook'));
  afterEach(() => Promise.all(open.splice(0).map((receiver) => receiver.close())));
  return async (...settings) => {
    const receiver = await startReceiver(...settings);
    open.push(receiver);
    return receiver;
  };
}

export const WEBHOOK =
  '{ id name format origin eventTypes seatId awaitingConsent enabled disabledReason warning progress { cursor failedAttempts retryAt } }';

export async function addWebhook(gm, receiver, input = {}) {
  const { webhook, secret } = await gm.do(
    'webhookCreate',
    { url: receiver.url, ...input },
    `webhook ${WEBHOOK} secret`,
  );
  return { ...webhook, secret, target: { webhookId: webhook.id } };
}

export async function readWebhook(seat, { id }) {
  return (await seat.query(`{ webhooks ${WEBHOOK} }`)).webhooks.find((webhook) => webhook.id === id);
}

/** Oldest first. */
export async function deliveryLog(seat, { id }, select = 'eventType attempt outcome httpStatus problem') {
  const { webhookDeliveries } = await seat.query(
    `query ($id: ID!) { webhookDeliveries(webhookId: $id, first: 200) { nodes { ${select} } } }`,
    { id },
  );
  return webhookDeliveries?.nodes.reverse();
}

/** Waits until a webhook whose progress this seat can see has dealt with every commit. */
export async function caughtUp(seat, webhook) {
  await until(async () => (await readWebhook(seat, webhook)).progress.cursor === `${await seat.revision()}`);
}

/** Makes rolls one after another with real dice, and returns their events' ids. */
export async function rollMany(seat, characterId, count) {
  const ids = [];
  while (ids.length < count)
    ids.push((await seat.do('centuryCheckRoll', { characterId, stat: 'AGILE' })).events[0].id);
  return ids;
}

/** The ids of the events that a receiver took. It throws if the official package rejects any signature. */
export const verifiedIds = (receiver, secret) =>
  receiver.taken().map(({ body, headers }) => new Webhook(secret).verify(body, headers).data.id);

/** The reasons in the `webhook.warned` events that a seat can see. */
export const warnings = async (seat) =>
  (await seat.events('... on WebhookWarnedEvent { reason }')).flatMap(({ reason }) => reason ?? []);
