import { auditServer } from 'graphql-http';
import { readFileSync } from 'node:fs';
import request from 'supertest';
import * as v from 'valibot';
import { createClient } from '../../../src/client';
import { time } from '../../../src/kernel/input/shapes';
import { readSettings } from '../../../src/platform/config/settings';
import { centuryTable } from '../../support/century';
import { duel } from '../../support/combat';
import { useApi } from '../../support/server';
import { connect } from '../../support/socket';

const api = useApi({
  env: { OPERATOR_KEY: 'open sesame, says the operator', CORS_ORIGINS: 'https://vtt.example' },
});
const http = () => request(api.server.url);

test('the graphql-http audit passes every MUST, and the docs list whatever else does not pass', async () => {
  const results = await auditServer({ url: `${api.server.url}/graphql` });
  const missed = results.filter(({ status }) => status !== 'ok');
  expect(results.filter(({ name }) => name.startsWith('MUST')).length).toBeGreaterThan(10);
  expect(missed.filter(({ name }) => name.startsWith('MUST'))).toEqual([]);
  const listed = readFileSync('docs/limits.md', 'utf8')
    .split('## GraphQL over HTTP')[1]
    .match(/(?<=`)[0-9A-F]{4}(?=`)/g);
  expect(missed.map(({ id }) => id).sort()).toEqual(listed.sort());
});

test('a browser that opens the endpoint gets Sandbox', async () => {
  const { text } = await http().get('/graphql').accept('text/html');
  expect(text).toMatch('embeddable-sandbox');
});

test('a listed origin may send credentials and read the request id', async () => {
  const preflight = (origin) =>
    http().options('/graphql').set({ origin, 'access-control-request-headers': 'authorization,x-act-as' });
  expect((await preflight('https://vtt.example')).headers).toMatchObject({
    'access-control-allow-origin': 'https://vtt.example',
    'access-control-allow-headers': 'authorization,x-act-as',
    'access-control-expose-headers': 'retry-after,x-request-id',
  });
  expect((await preflight('https://elsewhere.example')).headers).not.toHaveProperty(
    'access-control-allow-origin',
  );
});

describe('by GET', () => {
  const get = (query, headers = {}) => http().get('/graphql').query({ query }).set(headers);

  test.each([
    [{}, 200],
    [{ 'sec-fetch-site': 'same-origin' }, 200],
    [{ 'sec-fetch-site': 'cross-site', origin: 'https://vtt.example' }, 200],
    [{ 'sec-fetch-site': 'cross-site', origin: 'https://elsewhere.example' }, 400],
    [{ origin: 'null' }, 400],
    [{ 'sec-fetch-site': 'cross-site' }, 400],
    [{ 'sec-fetch-site': 'same-site' }, 400],
  ])('a query with the headers %j gets %i', async (headers, status) => {
    const response = await get('{ __typename }', headers);
    expect([response.status, 'data' in response.body]).toEqual([status, status === 200]);
  });

  test("urql's default request is answered, and a mutation changes nothing", async () => {
    const gm = await api.campaign('TWENTIETH_CENTURY');
    const headers = {
      authorization: `Bearer ${gm.token}`,
      accept:
        'application/graphql-response+json, application/graphql+json, application/json, text/event-stream, multipart/mixed',
    };
    const renamed = await get('mutation { campaignUpdate(input: { name: "B" }) { __typename } }', headers);
    expect(renamed.status).toBe(405);
    const read = await get('{ campaign { name } }', headers);
    expect(JSON.parse(read.text).data).toEqual({ campaign: { name: 'Test campaign' } });
    expect(read.headers['cache-control']).toBe('no-store');
  });
});

test.each(['text/plain', 'application/x-www-form-urlencoded'])('a form cannot post %s', async (type) => {
  const response = await http().post('/graphql').type(type).send('{"query":"{ __typename }"}');
  expect(response.status).toBe(400);
});

test('a body must be UTF-8, with or without a byte-order mark', async () => {
  const gm = await api.campaign('TWENTIETH_CENTURY');
  const text = JSON.stringify({
    query: 'mutation { seatCreate(input: { name: "José" }) { seat { name } } }',
  });
  const headers = { authorization: `Bearer ${gm.token}`, 'content-type': 'application/json' };
  async function send(body) {
    const response = await fetch(`${api.server.url}/graphql`, { method: 'POST', headers, body });
    return [response.status, await response.json()];
  }
  expect(await send(Buffer.from(text, 'latin1'))).toMatchObject([
    400,
    { errors: [{ message: expect.stringContaining('UTF-8') }] },
  ]);
  expect(await gm.revision()).toBe(1);
  expect(await send(Buffer.from(`\ufeff${text}`))).toEqual([
    200,
    { data: { seatCreate: { seat: { name: 'José' } } } },
  ]);
});

describe('a deadline', () => {
  const typed = [
    '2026-12-28T19:30+01:00',
    '2026-12-28 18:30z',
    ' 2026-12-28T19:30:00 +0100',
    '2026-12-28T13:30-05',
  ];

  test('is read as people type it, by the server and the embedded rules', async () => {
    api.setTime('2026-12-27T00:00:00Z');
    const { gm, encounterId } = await duel(api);
    for (const deadline of typed) {
      const { encounter } = await gm.do(
        'centuryDeadlineSet',
        { encounterId, deadline },
        'encounter { deadline }',
      );
      expect([encounter.deadline, v.parse(time, deadline)]).toEqual(
        Array(2).fill('2026-12-28T18:30:00.000Z'),
      );
    }
    await gm.do('centuryEncounterEnd', { encounterId });
  });

  test.each([
    ['2026-12-28T19:30:00', 'needs a time zone'],
    ['2026-12-28 19:30', 'needs a time zone'],
    ['2026-02-30T19:30Z', 'must be a time such as'],
    ['tomorrow', 'must be a time such as'],
  ])('of %s %s', async (deadline, message) => {
    const set = (value) => `{ fateDeadlineSet(input: { deadline: ${value} }) { __typename } }`;
    const replies = [
      await api.anonymous.post(`mutation ${set(JSON.stringify(deadline))}`),
      await api.anonymous.post(`mutation ($deadline: DateTime) ${set('$deadline')}`, { deadline }),
    ];
    for (const { body } of replies) expect(body.errors[0].message).toContain(message);
    expect(v.safeParse(time, deadline).issues).toMatchObject([{ message: expect.stringContaining(message) }]);
  });
});

test.each([
  ['{"query":', 'BAD_REQUEST'],
  ['[{"query":"{ __typename }"}]', 'BAD_REQUEST'],
  ['{"query":"{"}', 'GRAPHQL_PARSE_FAILED'],
  ['{"query":"{ nothing }"}', 'GRAPHQL_VALIDATION_FAILED'],
  ['{"query":"{ ...F } fragment F on Query { ...F }"}', 'GRAPHQL_VALIDATION_FAILED'],
  ['{"query":"query A { __typename } query B { __typename }"}', 'OPERATION_RESOLUTION_FAILURE'],
  ['{"query":"{ __typename }","operationName":"Other"}', 'OPERATION_RESOLUTION_FAILURE'],
  ['{"query":"{ __typename }","variables":"text"}', 'BAD_REQUEST'],
  ['{"query":"query ($game: Game!) { rules(game: $game) { id } }"}', 'BAD_USER_INPUT'],
])('%s is a 400 with the code %s', async (body, code) => {
  const response = await http().post('/graphql').type('json').send(body);
  expect([response.status, response.body.errors[0].extensions]).toEqual([400, { code }]);
});

test("null for an argument that has a default is the caller's mistake", async () => {
  const gm = await api.campaign('TWENTIETH_CENTURY');
  const { body } = await gm.post('query ($n: Int) { campaign { seats(first: $n) { nodes { id } } } }', {
    n: null,
  });
  expect(body.errors[0].extensions.code).toBe('BAD_USER_INPUT');
});

test.each([
  ['token', '{ campaign { name } }'],
  ['journal', '{ campaign { events { nodes { id } } } }'],
  ['journal', 'subscription { events(after: "0") { id } }'],
])(
  'a fault at the %s table shows no SQL or stack, and is logged under the request id',
  async (table, query) => {
    const gm = await api.campaign('TWENTIETH_CENTURY');
    const socket = await connect(gm, { headers: { 'x-request-id': 'the-socket' } });
    const { source } = api.server.platform.database;
    await source.query(`ALTER TABLE ${table} RENAME TO broken`);
    const response = query.startsWith('{') ? await gm.post(query) : undefined;
    const overSocket = await socket.ask(query);
    await source.query(`ALTER TABLE broken RENAME TO ${table}`);

    for (const { errors } of response ? [response.body, overSocket] : [overSocket]) {
      expect(errors).toMatchObject([{ message: expect.stringMatching(/^The server failed/) }]);
      expect(errors[0].extensions).toEqual({ code: 'INTERNAL_SERVER_ERROR' });
    }
    const faults = api.server.logs.splice(0).filter(({ level }) => level >= 50);
    expect(faults.map(({ requestId }) => requestId)).toEqual([
      ...(response ? [response.headers['x-request-id']] : []),
      'the-socket',
    ]);
    expect(faults[0].fault.message).toMatch(table);
  },
);

test('a request is logged once under its id, with no token and no input', async () => {
  const gm = await api.campaign('TWENTIETH_CENTURY');
  const { headers, body } = await gm.post('mutation Seat { seatCreate(input: { name: "Hush" }) { token } }');
  expect(api.server.logs.filter(({ requestId }) => requestId === headers['x-request-id'])).toMatchObject([
    {
      msg: 'request',
      type: 'mutation',
      operation: 'Seat',
      status: 200,
      campaignId: gm.campaignId,
      seatId: gm.id,
    },
  ]);
  for (const secret of [gm.token, body.data.seatCreate.token, 'open sesame, says the operator', 'Hush'])
    expect(JSON.stringify(api.server.logs)).not.toContain(secret);
});

describe('/metrics', () => {
  test('it counts commands by outcome, latency, sockets and the webhook backlog', async () => {
    const { gm, ann } = await centuryTable(api);
    const socket = await connect(gm);
    await socket.follow();
    await socket.ask('mutation { campaignUpdate(input: { name: "A" }) { refusals { code } } }');
    await gm.do('campaignUpdate', { name: 'B' });
    await gm.do('campaignUpdate', { name: 'C' }, '', { dryRun: true });
    await ann.try('campaignUpdate', { name: 'D' });
    expect((await http().get('/metrics')).text.split('\n')).toEqual(
      expect.arrayContaining([
        'rulekeeper_commands_total{command="campaignUpdate",outcome="accepted"} 2',
        'rulekeeper_commands_total{command="campaignUpdate",outcome="dry_run"} 1',
        'rulekeeper_commands_total{command="campaignUpdate",outcome="refused"} 1',
        'rulekeeper_request_duration_seconds_count{transport="websocket",type="mutation"} 1',
        expect.stringMatching(/^rulekeeper_sockets [1-9]/),
        'rulekeeper_subscriptions 1',
        'rulekeeper_webhook_backlog 0',
      ]),
    );
  });

  test.each([
    { 'x-forwarded-for': '127.0.0.1' },
    { forwarded: 'for=203.0.113.9' },
    { host: 'rules.example' },
  ])("through a proxy (%j) it takes the operator's key", async (headers) => {
    const gm = await api.campaign('TWENTIETH_CENTURY');
    const statusWith = async (token) =>
      (
        await http()
          .get('/metrics')
          .set({ ...headers, ...(token && { authorization: `Bearer ${token}` }) })
      ).status;
    expect(
      await Promise.all([undefined, 'wrong', gm.token, 'open sesame, says the operator'].map(statusWith)),
    ).toEqual([403, 401, 403, 200]);
  });
});

test('TRUSTED_PROXIES takes addresses, ranges and named ranges, and nothing else', () => {
  expect(readSettings({ TRUSTED_PROXIES: '10.0.0.0/8, ::1,Loopback' }).TRUSTED_PROXIES).toHaveLength(3);
  for (const TRUSTED_PROXIES of ['true', '1', 'proxy.example', '10.0.0.0/33', '0.0.0.0/0'])
    expect(() => readSettings({ TRUSTED_PROXIES })).toThrow(/^TRUSTED_PROXIES must list/);
});

test('X-Act-As names any id once it is percent-encoded, and as it is sent before that', async () => {
  const gm = await api.campaign('TWENTIETH_CENTURY');
  const bot = await gm.addSeat('Bot', 'INTEGRATION');
  const ids = ['Олег', 'José', '100%', 'a b', 'a%20b', '🎲'];
  for (const id of ids) await gm.addSeat(id, 'PLAYER', id);
  const VIEWER = '{ campaign { viewer { name } } }';
  const nameOf = async (answer) => (await answer).campaign.viewer.name;
  const client = createClient({ url: `${api.server.url}/graphql`, token: bot.token });
  for (const id of ids) expect(await nameOf(client.actAs(id).request(VIEWER))).toBe(id);
  for (const id of ['100%', 'a%20b']) expect(await nameOf(bot.actingAs(id).query(VIEWER))).toBe(id);
  for (const sent of ['Олег', encodeURIComponent('Олег')])
    expect(await nameOf((await (await connect(bot.actingAs(sent))).ask(VIEWER)).data)).toBe('Олег');
});
