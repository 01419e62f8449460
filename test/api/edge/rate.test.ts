import pg from 'pg';
import { Client } from '../../support/client';
import { describeOnPostgres } from '../../support/database';
import { startServer, useApi } from '../../support/server';
import { connect } from '../../support/socket';

const env = {
  OPERATOR_KEY: 'open sesame, says the operator',
  RATE_LIMIT_PER_MINUTE: '10',
  TRUSTED_PROXIES: 'loopback, 10.0.0.0/8',
};
const api = useApi({ env });

const from = (address, token = undefined, server = api.server) =>
  new Client(server, token, { 'x-forwarded-for': address });

/** How many of these callers' requests, sent at once, are not turned away. */
async function served(clients) {
  const responses = await Promise.all(clients.map((client) => client.post('{ __typename }')));
  return responses.filter(({ status }) => status !== 429).length;
}
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

async function withReplica(settings, use) {
  const replica = await startServer({ env: { ...api.databaseEnv, ...env, ...settings } });
  await use(replica).finally(() => replica.close());
}

test('a seat past its rate gets a 429 that says when to come back, and other seats play on', async () => {
  const gm = await api.campaign('TWENTIETH_CENTURY');
  const ann = await gm.addSeat('Ann');
  expect(await served(many(15, () => ann))).toBe(10);
  const { headers, body } = await ann.post('{ __typename }');
  const retryAfter = Number(headers['retry-after']);
  expect(body.errors[0].extensions).toEqual({ code: 'RATE_LIMITED', limit: 'rate', max: 10, retryAfter });
  expect(retryAfter).toBeGreaterThan(0);
  expect(await served([gm])).toBe(1);

  const later = jest.spyOn(Date, 'now').mockReturnValue(Date.now() + retryAfter * 1_000);
  if (!api.server.platform.database.embedded) expect(await served([ann])).toBe(1);
  later.mockRestore();
});

test("one busy player behind an integration starves neither the table nor that player's own token", async () => {
  const gm = await api.campaign('TWENTIETH_CENTURY');
  const [ann, bot] = [await gm.addSeat('Ann', 'PLAYER', 'ann'), await gm.addSeat('Bot', 'INTEGRATION')];
  expect(await served(many(15, (index) => bot.actingAs(index % 2 ? ann.id : 'ann')))).toBe(10);
  expect(await served([ann, bot, bot.actingAs(gm.id)])).toBe(3);
});

test('no token and bad tokens count against the address, which does not shut out a good token', async () => {
  const gm = await api.campaign('TWENTIETH_CENTURY');
  expect(
    await served(many(15, (index) => from('203.0.113.1', index % 2 ? `guess${index}` : undefined))),
  ).toBe(10);
  expect(await served([from('203.0.113.1', gm.token), from('203.0.113.2')])).toBe(2);
});

test('an address that has spent its minute on wrong keys cannot tell when it sends the right one', async () => {
  expect(await served(many(15, (index) => from('203.0.113.7', `guess${index}`)))).toBe(10);
  expect(await served([from('203.0.113.7', env.OPERATOR_KEY)])).toBe(0);
  expect(await served([from('203.0.113.8', env.OPERATOR_KEY)])).toBe(1);
});

test('the address is the nearest that is not a trusted proxy, and an IPv6 network is one address', async () => {
  expect(await served(many(15, (n) => from(`198.51.100.${n}, 203.0.113.3:${4000 + n}, 10.0.0.${n}`)))).toBe(
    10,
  );
  expect(await served(many(15, (n) => from(`2001:db8::${n + 1}`)))).toBe(10);
});

test('a socket and its operations draw on the same allowance as HTTP', async () => {
  const gm = await api.campaign('TWENTIETH_CENTURY');
  const socket = await connect(gm);
  expect(await socket.ask('{ __typename }')).toHaveProperty('data');
  expect(await served(many(15, () => gm))).toBe(8);
  expect((await socket.ask('{ __typename }')).errors[0].extensions.code).toBe('RATE_LIMITED');
  expect((await connect(gm)).closure).toEqual({ code: 1013, reason: expect.stringContaining('rate limit') });
});

describeOnPostgres('with replicas', () => {
  // The tests above have taken blocks for this machine's own address.
  beforeEach(() => api.server.platform.database.source.query('DELETE FROM rate_limit'));

  test('X-Forwarded-For is ignored unless a trusted proxy sent it', () =>
    withReplica({ TRUSTED_PROXIES: '' }, async (replica) => {
      expect(await served(many(15, (n) => from(`192.0.2.${n}`, undefined, replica)))).toBe(10);
    }));

  test('they share one allowance', () =>
    withReplica({}, async (replica) => {
      const gm = await api.campaign('TWENTIETH_CENTURY');
      expect(await served(many(20, (index) => (index % 2 ? gm : gm.at(replica))))).toBe(10);
    }));

  test('requests are taken in blocks, and none beyond the limit', () =>
    withReplica({ RATE_LIMIT_PER_MINUTE: '205' }, async (replica) => {
      const query = jest.spyOn(pg.Client.prototype, 'query');
      expect(await served(many(230, () => from('203.0.113.4', undefined, replica)))).toBe(205);
      expect(query.mock.calls.filter(([sent]) => /INSERT INTO "rate_limit"/.test(sent))).toHaveLength(41);
      query.mockRestore();
    }));
});
