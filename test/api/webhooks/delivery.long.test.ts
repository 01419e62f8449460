import { spawn } from 'node:child_process';
import { promises as dns } from 'node:dns';
import { once } from 'node:events';
import { Webhook } from 'standardwebhooks';
import { PACKAGE_ROOT } from '../../../src/platform/config/version';
import { webhookBacklog } from '../../../src/platform/webhooks';
import { HttpClient } from '../../../src/platform/webhooks/http-client';
import { pruneDeliveryLog } from '../../../src/platform/webhooks/delivery-log';
import { centuryTable, makeCharacter } from '../../support/century';
import {
  addWebhook,
  caughtUp,
  deliveryLog,
  LOOPBACK,
  readWebhook,
  until,
  useReceivers,
  WEBHOOK,
} from '../../support/receiver';
import { useApi } from '../../support/server';

const api = useApi({ env: { ...LOOPBACK, WEBHOOK_RETRY_SECONDS: '0.05,0.05,0.05' } });
const listen = useReceivers(api);

let gm, ann, spectator;
beforeEach(
  async () => ({ gm, ann, spectator } = await centuryTable(api, { name: 'Dust', externalId: 'table-7' })),
);
afterEach(() => jest.restoreAllMocks());

/** Makes one public event for each name, and returns the last one's cursor. */
async function announce(...names) {
  let events;
  for (const name of names) ({ events } = await gm.do('campaignUpdate', { name }));
  return events[0].cursor;
}
const namesAt = (receiver) => receiver.events().map(({ name }) => name);
const disabled = (webhook) => until(async () => (await readWebhook(gm, webhook)).disabledReason);
const logOf = (webhook, length) =>
  until(async () => (await deliveryLog(gm, webhook)).length >= length).then(() => deliveryLog(gm, webhook));

describe('a STANDARD webhook', () => {
  test('is sent a roll that the official verifier accepts, with all that a receiver needs', async () => {
    const characterId = await makeCharacter(ann, { name: 'Rex', externalId: 'actor-1' });
    const receiver = await listen();
    const webhook = await addWebhook(gm, receiver);
    api.dice(4, 5);
    const { events } = await ann.do('centuryCheckRoll', { characterId, stat: 'FORCEFUL' });
    await caughtUp(gm, webhook);

    const [{ body, headers }] = receiver.requests;
    const message = new Webhook(webhook.secret).verify(body, headers);
    expect(receiver.requests).toHaveLength(1);
    expect(headers['webhook-id']).toBe(events[0].id);
    expect(message).toEqual({
      type: 'century.check.rolled',
      timestamp: message.data.occurredAt,
      data: expect.objectContaining(events[0]),
    });
    expect(message.data).toMatchObject({
      campaign: { id: gm.campaignId, name: 'Dust', externalId: 'table-7' },
      character: { id: characterId, name: 'Rex', externalId: 'actor-1' },
      actor: { name: 'Ann' },
      outcome: 'SUCCESS',
      rolls: [{ dice: [{ face: 4 }, { face: 5 }], total: 11 }],
    });
  });

  test('is sent nothing for a refusal, a dry run, a repeat or a transaction that failed', async () => {
    const receiver = await listen();
    const webhook = await addWebhook(gm, receiver);
    await ann.try('campaignUpdate', { name: 'Refused' });
    await gm.do('campaignUpdate', { name: 'Dry' }, '', { dryRun: true });
    for (let times = 0; times < 2; times++)
      await gm.do('campaignUpdate', { name: 'Once' }, '', { idempotencyKey: 'k' });

    const { source } = api.server.platform.database;
    await source.query('ALTER TABLE token ADD CONSTRAINT broken CHECK (false) NOT VALID');
    const { body } = await gm.post('mutation { seatCreate(input: { name: "Lost" }) { token } }');
    await source.query('ALTER TABLE token DROP CONSTRAINT broken');
    expect(body.errors).toHaveLength(1);
    api.server.logs.length = 0;

    await announce('Last');
    await caughtUp(gm, webhook);
    expect(namesAt(receiver)).toEqual(['Once', 'Last']);
  });

  test('is sent only the types that it asks for', async () => {
    const receiver = await listen();
    const webhook = await addWebhook(gm, receiver, { eventTypes: [' Seat.* '] });
    await announce('Unwanted');
    await gm.do('seatRevoke', { seatId: (await gm.addSeat('Cy')).id });
    await caughtUp(gm, webhook);
    await gm.do('webhookUpdate', { ...webhook.target, eventTypes: null });
    await announce('Wanted');
    await caughtUp(gm, webhook);
    expect(receiver.events().map(({ type }) => type)).toEqual([
      'seat.created',
      'seat.revoked',
      'campaign.updated',
    ]);
  });

  test('is signed with both secrets during the overlap, and then only the new', async () => {
    const receiver = await listen();
    const webhook = await addWebhook(gm, receiver);
    const secrets = [webhook.secret];
    const signers = async () => {
      await announce('Signed');
      await caughtUp(gm, webhook);
      const { body, headers } = receiver.requests.at(-1);
      const at = new Date(headers['webhook-timestamp'] * 1000);
      const signatures = headers['webhook-signature'].split(' ');
      return secrets.map((secret) =>
        signatures.includes(new Webhook(secret).sign(headers['webhook-id'], at, body)),
      );
    };
    const rotate = async (overlapHours) =>
      secrets.push(
        (await gm.do('webhookSecretRotate', { ...webhook.target, overlapHours }, 'secret')).secret,
      );

    await rotate(1);
    expect(await signers()).toEqual([true, true]);
    api.setTime(Date.now() + 3_600_000);
    expect(await signers()).toEqual([false, true]);
    await rotate(0);
    expect(await signers()).toEqual([false, false, true]);
  });

  test('sends the user and password in its URL as Basic authorization', async () => {
    const receiver = await listen();
    const webhook = await addWebhook(gm, { url: ` ${receiver.url.replace('//', '//me:p%40ss@')} ` });
    await gm.do('webhookTest', webhook.target);
    expect(receiver.requests[0].headers.authorization).toBe(`Basic ${btoa('me:p@ss')}`);
    expect(webhook.origin).toBe(receiver.origin);
  });
});

test('the example receiver prints each event once, and refuses a wrong signature', async () => {
  const webhook = await addWebhook(gm, await listen());
  const example = spawn(process.execPath, ['examples/webhook-receiver/receiver.mjs'], {
    cwd: PACKAGE_ROOT,
    env: { PORT: '0', WEBHOOK_SECRET: webhook.secret },
  });
  let printed = '';
  example.stdout.on('data', (text) => (printed += text));
  try {
    const url = await until(() => /http:\S+/.exec(printed)?.[0]);
    await gm.do('webhookUpdate', { ...webhook.target, url });
    const before = `${await gm.revision()}`;
    await announce('Sand');
    await caughtUp(gm, webhook);
    await gm.do('webhookReplay', { ...webhook.target, after: before });
    await gm.addSeat('Cy');
    await until(() => printed.includes('Cy joins'));
    expect(printed.match(/^Sand \| \S+/gm)).toEqual(['Sand | campaign.updated', 'Sand | seat.created']);

    await gm.do('webhookSecretRotate', { ...webhook.target, overlapHours: 0 });
    const { delivery } = await gm.do('webhookTest', webhook.target, 'delivery { httpStatus }');
    expect(delivery).toEqual({ httpStatus: 401 });
  } finally {
    example.kill();
    await once(example, 'close');
  }
});

describe('a failing receiver', () => {
  test('is tried again under the same id, and nothing overtakes', async () => {
    const statuses = [500, 429, 204, 503];
    const receiver = await listen(() => statuses.shift() ?? 204);
    const webhook = await addWebhook(gm, receiver, { eventTypes: ['campaign.updated'] });
    await announce('A', 'B', 'C');
    const log = await logOf(webhook, 6);

    expect(receiver.requests.map(({ json }) => json.data.name)).toEqual(['A', 'A', 'A', 'B', 'B', 'C']);
    expect(new Set(receiver.requests.map(({ headers }) => headers['webhook-id'])).size).toBe(3);
    expect(log.map(({ attempt, outcome, httpStatus }) => `${attempt} ${outcome} ${httpStatus}`)).toEqual([
      ...['1 FAILED 500', '2 FAILED 429', '3 DELIVERED 204'],
      ...['1 FAILED 503', '2 DELIVERED 204', '1 DELIVERED 204'],
    ]);
  });

  test('does not get the earlier events of a command again when a later one fails', async () => {
    const receiver = await listen(() => (receiver.requests.length === 3 ? 500 : 204));
    const asking = await addWebhook(gm, await listen(), { seatId: ann.id });
    const webhook = await addWebhook(gm, receiver, { seatId: gm.id });
    await ann.do('webhookConsentGive', {
      ...asking.target,
      url: `${asking.origin}/hook/credential-in-the-path`,
    });
    await gm.do('webhookSecretRotate', asking.target);
    await caughtUp(gm, webhook);
    expect(receiver.requests.map(({ json }) => json.type)).toEqual([
      ...['webhook.consent.given', 'webhook.secret.rotated'],
      ...['webhook.consent.ended', 'webhook.consent.ended'],
    ]);
  });

  test('is left alone for its Retry-After, until the GM resumes it', async () => {
    const receiver = await listen(() => ({ status: 503, headers: { 'retry-after': '3600' } }));
    const [webhook, witness] = [await addWebhook(gm, receiver), await addWebhook(gm, await listen())];
    await caughtUp(gm, webhook);
    await announce('A');
    await logOf(webhook, 1);
    await announce('B');
    await caughtUp(gm, witness);
    const { progress } = await readWebhook(gm, webhook);
    expect(Date.parse(progress.retryAt)).toBeGreaterThan(Date.now() + 3_000_000);
    expect([progress.failedAttempts, receiver.requests.length]).toEqual([1, 1]);
    expect(await webhookBacklog(api.server.platform)).toBe(2);

    receiver.answer = () => 204;
    await gm.do('webhookUpdate', { ...webhook.target, enabled: true });
    await caughtUp(gm, webhook);
    expect(namesAt(receiver)).toEqual(['A', 'B']);
  });

  test('that answers 410 is disabled at once, the GM is told, and nothing is lost', async () => {
    const receiver = await listen(() => 410);
    const webhook = await addWebhook(gm, receiver);
    await announce('A', 'B');
    expect(await disabled(webhook)).toBe('The receiver answered 410 Gone.');
    expect(receiver.requests).toHaveLength(1);
    const told = { type: 'webhook.disabled', summary: expect.stringContaining('410 Gone') };
    expect(await gm.events()).toContainEqual(told);
    expect(await ann.events()).not.toContainEqual(told);

    const moved = await listen();
    const resumed = await gm.do(
      'webhookUpdate',
      { ...webhook.target, url: moved.url, enabled: true },
      `webhook ${WEBHOOK}`,
    );
    expect(resumed.webhook).toMatchObject({ enabled: true, disabledReason: null, origin: moved.origin });
    await caughtUp(gm, webhook);
    expect(namesAt(moved)).toEqual(['A', 'B']);
  });

  test('that redirects is not followed, and is disabled when the schedule ends', async () => {
    const elsewhere = await listen();
    const receiver = await listen(() => ({ status: 307, headers: { location: elsewhere.url } }));
    const webhook = await addWebhook(gm, receiver);
    await announce('A');
    expect(await disabled(webhook)).toMatch(/not taken in 4 attempts.*307, a redirect/);
    expect([receiver.requests.length, elsewhere.requests.length]).toEqual([4, 0]);
  });

  test('that hangs delays no other endpoint and no request, and its late 410 is not held against a new URL', async () => {
    const slow = await listen((_request, response) => void (slow.pending = response));
    const quick = await listen();
    const [stuck, other] = [await addWebhook(gm, slow), await addWebhook(gm, quick)];
    await announce('A');
    await until(() => slow.pending);
    await announce('B', 'C');
    await caughtUp(gm, other);
    expect([namesAt(quick), slow.requests.length]).toEqual([['A', 'B', 'C'], 1]);

    const moved = await listen();
    await gm.do('webhookUpdate', { ...stuck.target, url: moved.url });
    slow.pending.writeHead(410).end();
    await caughtUp(gm, stuck);
    expect(namesAt(moved)).toEqual(['A', 'B', 'C']);
  });

  test('cannot take unbounded time or bytes', async () => {
    const httpClient = new HttpClient(['127.0.0.1'], 500);
    const post = async (answer) =>
      httpClient.send({ url: new URL((await listen(answer)).url), headers: {}, body: '{}' });
    expect(await post(() => undefined)).toEqual({ problem: 'No reply came within 0.5 seconds.' });
    expect(await post((_request, response) => void response.write('never ends'))).toMatchObject({
      status: 200,
    });
    const flooded = await post(() => ({ status: 200, body: 'x'.repeat(5_000_000) }));
    expect(flooded.body.length).toBeLessThanOrEqual(65_536);
    await httpClient.close();
  });
});

describe('the GM', () => {
  test('pauses a webhook mid-delivery, tests it, and resumes it', async () => {
    const receiver = await listen();
    const webhook = await addWebhook(gm, receiver, { eventTypes: ['campaign.updated'] });
    const witness = await addWebhook(gm, await listen(), { seatId: gm.id });
    const setEnabled = (enabled) => gm.do('webhookUpdate', { ...webhook.target, enabled });
    await setEnabled(false);
    await announce('A', 'B');
    receiver.answer = () => setEnabled(false).then(() => 204);
    await setEnabled(true);
    await logOf(webhook, 1);
    receiver.answer = () => 204;

    const test = () =>
      gm.do('webhookTest', webhook.target, 'delivery { outcome httpStatus }', { idempotencyKey: 't' });
    expect((await test()).delivery).toEqual({ outcome: 'DELIVERED', httpStatus: 204 });
    expect((await test()).delivery).toBeNull();
    await caughtUp(gm, witness);
    await setEnabled(true);
    await caughtUp(gm, webhook);
    expect(receiver.events().map(({ name, type }) => name ?? type)).toEqual(['A', 'webhook.tested', 'B']);
    expect((await deliveryLog(gm, witness)).map(({ eventType }) => eventType)).not.toContain(
      'webhook.tested',
    );
  });

  test('replays from a cursor or from the start, under the first ids', async () => {
    const receiver = await listen();
    const webhook = await addWebhook(gm, receiver);
    const replay = async (after) => {
      await caughtUp(gm, webhook);
      receiver.requests.length = 0;
      await gm.do('webhookReplay', { ...webhook.target, after });
      await caughtUp(gm, webhook);
      return receiver.requests.map(({ headers }) => headers['webhook-id']);
    };
    const cursor = await announce('A');
    await announce('B', 'C');
    const ids = (await spectator.events('id')).map(({ id }) => id);
    expect(await replay(cursor)).toEqual(ids.slice(-2));
    expect(await replay('0')).toEqual(ids);
    for (const after of ['999', '1.nonsense', '0.x', 'x', '', '1x']) {
      expect(await gm.refusals('webhookReplay', { ...webhook.target, after })).toEqual(['INVALID_INPUT']);
    }
  });

  test('pages back through the log, which keeps a week', async () => {
    const webhook = await addWebhook(gm, await listen());
    await announce('A', 'B', 'C');
    await logOf(webhook, 3);
    const query = `query ($id: ID!, $after: String) {
      webhookDeliveries(webhookId: $id, first: 2, after: $after) { nodes { revision } pageInfo { hasNextPage endCursor } } }`;
    const page = async (after) => (await gm.query(query, { id: webhook.id, after })).webhookDeliveries;
    const latest = await gm.revision();
    const first = await page(null);
    expect(first).toMatchObject({
      nodes: [{ revision: latest }, { revision: latest - 1 }],
      pageInfo: { hasNextPage: true },
    });
    expect(await page(first.pageInfo.endCursor)).toMatchObject({
      nodes: [{ revision: latest - 2 }],
      pageInfo: { hasNextPage: false },
    });
    await expect(page('nonsense')).rejects.toThrow('not a cursor');

    for (const [days, left] of [
      [6, 3],
      [8, 0],
    ]) {
      api.setTime(Date.now() + days * 86_400_000);
      await pruneDeliveryLog(api.server.platform);
      expect(await deliveryLog(gm, webhook)).toHaveLength(left);
    }
  });

  test('deletes a webhook, even during a delivery', async () => {
    const receiver = await listen(() => gm.do('webhookDelete', webhook.target).then(() => 500));
    const [webhook, witness] = [await addWebhook(gm, receiver), await addWebhook(gm, await listen())];
    await announce('A');
    await until(() => receiver.requests[0]?.status);
    await announce('B');
    await caughtUp(gm, witness);
    expect([await readWebhook(gm, webhook), await deliveryLog(gm, webhook)]).toEqual([undefined, undefined]);
    expect(receiver.requests).toHaveLength(1);
  });

  test('deletes the campaign, and its webhooks with it', async () => {
    await addWebhook(gm, await listen());
    await gm.do('campaignDelete', { campaignId: gm.campaignId });
    expect(await api.server.platform.database.source.query('SELECT id FROM webhook')).toEqual([]);
  });

  test('is the only one who may, and only in their own campaign', async () => {
    const receiver = await listen();
    const webhook = await addWebhook(gm, receiver);
    const stranger = await api.campaign('TWENTIETH_CENTURY');
    expect(await ann.refusals('webhookCreate', { url: receiver.url, seatId: ann.id })).toEqual(['FORBIDDEN']);
    for (const [name, more] of [
      ['Update'],
      ['Delete'],
      ['Test'],
      ['SecretRotate'],
      ['Replay', { after: '0' }],
    ]) {
      const input = { ...webhook.target, ...more };
      expect(await ann.refusals(`webhook${name}`, input)).toEqual(['FORBIDDEN']);
      expect(await stranger.refusals(`webhook${name}`, input)).toEqual(['NOT_FOUND']);
      expect(await gm.refusals(`webhook${name}`, { ...input, webhookId: '\0' })).toEqual(['NOT_FOUND']);
      await gm.do(`webhook${name}`, input, '', { dryRun: true });
    }
    for (const outsider of [ann, spectator, stranger]) {
      expect([await readWebhook(outsider, webhook), await deliveryLog(outsider, webhook)]).toEqual([
        undefined,
        undefined,
      ]);
    }
    expect([(await readWebhook(gm, webhook)).id, receiver.requests]).toEqual([webhook.id, []]);
  });

  test('is told every fault in a new webhook', async () => {
    const { url } = await listen();
    const faults = async (input) =>
      (await gm.try('webhookCreate', { url, ...input })).refusals.map(
        ({ code, field, message }) => `${code} ${field?.join('.')}: ${message}`,
      );
    expect(
      await faults({ url: 'not a url', eventTypes: ['seat.craeted'], format: 'FOUNDRY_RELAY', seatId: 'x' }),
    ).toEqual([
      expect.stringMatching(/^INVALID_INPUT input.url/),
      expect.stringMatching(/^INVALID_INPUT input.eventTypes.0.*Did you mean seat.created\?/),
      expect.stringMatching(/^INVALID_INPUT input.relay/),
      expect.stringMatching(/^NOT_FOUND input.seatId/),
    ]);
    expect(await faults({ url: url + 'x'.repeat(2000) })).toEqual([expect.stringContaining('at most 2000')]);
    expect(await faults({ eventTypes: [] })).toEqual([expect.stringContaining('must name a type')]);
    for (let count = 0; count < 25; count++) await addWebhook(gm, { url });
    expect(await faults({})).toEqual([expect.stringMatching(/^LIMIT_EXCEEDED/)]);
  });

  test('never sees a URL, key or secret again, nor does the journal, a receipt or the log', async () => {
    const receiver = await listen(({ url }) => ({ status: 500, body: `${url} hidden-key` }));
    const create = () =>
      gm.do('webhookCreate', { url: receiver.url }, 'webhook { id } secret', { idempotencyKey: 'c' });
    const { webhook, secret } = await create();
    expect([secret, await create()]).toMatchObject([
      expect.stringMatching(/^whsec_/),
      { webhook, secret: null },
    ]);
    await gm.do('webhookSecretRotate', { webhookId: webhook.id }, '', { idempotencyKey: 'r' });
    const relay = { apiKey: 'hidden-key', clientId: 'world' };
    await gm.do('webhookCreate', { url: receiver.url, format: 'FOUNDRY_RELAY', relay }, '', {
      idempotencyKey: 'f',
    });
    await announce('A');
    await disabled(webhook);

    const { source } = api.server.platform.database;
    const stored = [];
    for (const table of ['journal', 'receipt', 'document', 'webhook_delivery'])
      stored.push(await source.query(`SELECT * FROM ${table}`));
    const seen = JSON.stringify([stored, api.server.logs, await gm.query(`{ webhooks ${WEBHOOK} }`)]);
    expect(seen).toContain(webhook.id);
    expect(seen).not.toMatch(/credential-in-the-path|hidden-key|whsec_/);
  });
});

describe('an address that is not listed', () => {
  const resolveTo = (...addresses) =>
    jest.spyOn(dns, 'lookup').mockResolvedValue(addresses.map((address) => ({ address, family: 4 })));

  test('is refused at creation and on a change, by name or by what the name resolves to', async () => {
    const receiver = await listen();
    const webhook = await addWebhook(gm, receiver);
    resolveTo('127.0.0.1');
    for (const host of ['localhost', 'mine.test']) {
      const url = `https://${host}:${receiver.port}/`;
      expect(await gm.refusals('webhookCreate', { url })).toEqual(['URL_NOT_ALLOWED']);
      expect(await gm.refusals('webhookUpdate', { ...webhook.target, url })).toEqual(['URL_NOT_ALLOWED']);
    }
  });

  test('is refused at connection, when its name has come to resolve to loopback', async () => {
    const receiver = await listen();
    resolveTo();
    const webhook = await addWebhook(gm, { url: `https://mine.test:${receiver.port}/` });
    const problem = async () =>
      (await gm.do('webhookTest', webhook.target, 'delivery { problem }')).delivery.problem;
    expect(await problem()).toBe("The host's name did not resolve.");
    resolveTo('127.0.0.1');
    expect(await problem()).toMatch(/private, loopback or link-local/);
  });

  test('is refused at connection, when the operator has taken it off the list', async () => {
    const receiver = await listen();
    const httpClient = new HttpClient([]);
    const reply = await httpClient.send({ url: new URL(receiver.url), headers: {}, body: '{}' });
    await httpClient.close();
    expect([reply.problem, receiver.requests]).toEqual([expect.stringMatching(/loopback/), []]);
  });
});
