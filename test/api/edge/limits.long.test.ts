import { getIntrospectionQuery, parse } from 'graphql';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import request from 'supertest';
import { LIMITS } from '../../../src/kernel/rules/limits';
import { costOf } from '../../../src/platform/http/cost';
import { REQUEST_LIMITS } from '../../../src/platform/config/limits';
import { PULSE_MS } from '../../../src/platform/live/sockets';
import { Client } from '../../support/client';
import { times } from '../../support/large';
import { eventually } from '../../support/outage';
import { everythingIn } from '../../support/selections';
import { useApi } from '../../support/server';
import { connect, Socket } from '../../support/socket';

const intervals = jest.spyOn(globalThis, 'setInterval');
const api = useApi({
  env: { OPERATOR_KEY: 'open sesame, says the operator', SOCKET_LIMIT: '12', SOCKET_LIMIT_PER_SEAT: '8' },
});

const nested = (count, open, inside, close) => open.repeat(count) + inside + close.repeat(count);
const post = (body, token = undefined) =>
  request(api.server.url)
    .post('/graphql')
    .set(token ? { authorization: `Bearer ${token}` } : {})
    .type('json')
    .send(body);
const openSockets = async () =>
  Number(/^rulekeeper_sockets (\d+)/m.exec((await request(api.server.url).get('/metrics')).text)[1]);

let gm;
const sockets = [];
const open = async (client = gm) => sockets[sockets.push(await connect(client)) - 1];
beforeAll(async () => void (gm = await api.campaign('TWENTIETH_CENTURY')));
afterEach(async () => {
  for (const socket of sockets.splice(0)) socket.ws.terminate();
  await eventually(async () => (await openSockets()) === 0);
});

const LEDGERS = 'nodes { ledger(first: $size) { nodes { account change balance reason revision } } }';

test.each([
  ['querySize', `{ __typename ${' '.repeat(100_000)} }`],
  ['tokens', `{ campaign { ${'id '.repeat(10_000)} } }`],
  ['tokens', `{ __typename ${'#\n'.repeat(10_000)} }`],
  ['nesting', nested(4_000, '{a', '', '}')],
  ['nesting', `{ character(id: ${nested(4_000, '[', '', ']')}) { id } }`],
  ['nesting', `{ ...F0 } ${times(200, (n) => `fragment F${n} on Query { ...F${n + 1} }`)}`],
  ['depth', `{ __type(name: "Query") ${nested(19, '{ ofType ', '{ name }', '}')} }`],
  ['aliases', `{ ${times(101, (n) => `a${n}: __typename`)} }`],
  [
    'aliases',
    `{ a: campaign { ...F } b: campaign { ...F } } fragment F on Campaign { ${times(50, (n) => `a${n}: id`)} }`,
  ],
  ['aliasLength', `{ ${'a'.repeat(201)}: __typename }`],
  ['directives', `{ __typename ${'@skip(if: true) '.repeat(101)} }`],
  ['fragments', `{ __typename } ${times(301, (n) => `fragment F${n} on Query { __typename }`)}`],
  ['selections', `{ ...F0 } ${times(40, (n) => `fragment F${n} on Query { ...F${n + 1} ...F${n + 1} }`)}`],
  ['repeats', `{ campaign { ${'id '.repeat(9_000)} } }`],
  ['repeats', `{ ${'character(id: "somebody") { id } '.repeat(400)} }`],
  ['cost', `query ($size: Int!) { campaign { characters(first: $size) { ${LEDGERS} } } }`, { size: 200 }],
  [
    'cost',
    `query ($size: Int! = 200) { campaign { characters(first: 200) { ...F } } } fragment F on CharacterConnection { ${LEDGERS} }`,
  ],
  [
    'cost',
    `{ campaign { characters(first: 200) { nodes { ${times(6, (n) => `a${n}: actions { label }`)} } } } }`,
  ],
  [
    'cost',
    `query ($size: Int!) { campaign { characters(first: 1, last: $size) { ${LEDGERS} } } }`,
    { size: 200 },
  ],
  ['cost', '{ a: campaignExport b: campaignExport c: campaignExport }'],
])('past the %s limit, HTTP and WebSocket both name it (%#)', async (limit, query, variables = {}) => {
  const refusal = {
    message: expect.stringContaining(`${limit} limit`),
    extensions: { code: 'LIMIT_EXCEEDED', limit, max: REQUEST_LIMITS[limit].max },
  };
  const { status, body } = await gm.post(query, variables);
  expect([status, body]).toEqual([400, { errors: [refusal] }]);
  expect(await (await open()).ask(query, variables)).toEqual({ errors: [refusal] });
});

test('a query that passed with small pages is measured again with large ones, by GET too', async () => {
  const query = `query ($size: Int!) { campaign { characters(first: $size) { ${LEDGERS} } } }`;
  const get = (size) =>
    request(api.server.url)
      .get('/graphql')
      .auth(gm.token, { type: 'bearer' })
      .type('json')
      .query({ query, variables: JSON.stringify({ size }) });
  expect((await get(50)).body).toEqual({ data: { campaign: { characters: { nodes: [] } } } });
  expect((await get(200)).body.errors[0].extensions.limit).toBe('cost');
});

test('introspection, 100 aliases, a full page of actions and a page of whole events all pass', async () => {
  const event = everythingIn(api.server.schema, 'Event');
  const socket = await open();
  for (const query of [
    getIntrospectionQuery({ specifiedByUrl: true, inputValueDeprecation: true, schemaDescription: true }),
    `{ ${times(100, (n) => `a${n}: campaign { name }`)} }`,
    `{ campaign { characters(first: 200) { nodes { name owner { name } actions { label input refusals { code rule { id } } } } } } }`,
    `{ campaign { events(first: 100) { nodes { ${event.spread} } } } } ${event.fragments}`,
  ]) {
    expect(await socket.ask(query)).toEqual({ data: await gm.query(query) });
  }
});

describe('bodies', () => {
  const withVariable = (json) => `{"query":"{ __typename }","variables":{"x":${json}}}`;

  test.each([
    ['bodySize', withVariable(`"${'x'.repeat(1_100_000)}"`), 413, 1009],
    ['jsonDepth', withVariable(nested(400_000, '[', '', ']')), 400, 4400],
    ['jsonValues', withVariable(`[${'0,'.repeat(400_000)}0]`), 400, 4400],
  ])('past the %s limit, HTTP and WebSocket both name it', async (limit, body, status, code) => {
    const response = await post(body, gm.token);
    expect([response.status, response.body.errors[0].extensions.limit]).toEqual([status, limit]);
    const socket = await open();
    socket.ws.send(`{"id":"1","type":"subscribe","payload":${body}}`);
    expect(await socket.closed()).toEqual({ code, reason: expect.stringContaining(limit) });
  });

  test('brackets and quotes inside text are only text', async () => {
    const name = `\\"${'['.repeat(100)}\\`;
    expect((await gm.do('campaignUpdate', { name }, 'campaign { name }')).campaign).toEqual({ name });
  });

  test('a compressed body is measured as it unpacks', async () => {
    const response = await fetch(`${api.server.url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'content-encoding': 'gzip' },
      body: gzipSync(withVariable(`"${'x'.repeat(5_000_000)}"`)),
    });
    expect((await response.json()).errors[0].extensions.limit).toBe('bodySize');
  });

  test('an error does not echo a huge value', async () => {
    const socket = await open();
    const huge = 'x'.repeat(90_000);
    for (const [query, variables] of [
      ['query ($game: Game!) { rules(game: $game) { id } }', { game: huge.repeat(10) }],
      [`{ ${huge} }`],
      [`{ rules(game: "${huge}") { id } }`],
      [`{ campaign { name "${huge}" } }`],
    ]) {
      const { status, text } = await gm.post(query, variables);
      expect([status, text.length < 1_000]).toEqual([400, true]);
      expect(await socket.ask(query, variables)).toEqual(JSON.parse(text));
    }
  });

  test('the operator may send a large body only to import', async () => {
    const { status, body } = await new Client(api.server, 'open sesame, says the operator').post(
      '{ __typename }',
      {
        x: 'x'.repeat(2_000_000),
      },
    );
    expect([status, body.errors[0].extensions.limit]).toEqual([413, 'bodySize']);
  });
});

describe('sockets', () => {
  test('a seat, an address with no token and the server each have a limit, and a closed socket frees a place', async () => {
    const tooMany = (limit) => ({ code: 1013, reason: expect.stringContaining(`${limit} limit`) });
    for (const client of [api.anonymous, gm]) {
      for (const socket of sockets.splice(0)) await socket.close();
      await eventually(async () => (await openSockets()) === 0);
      for (let count = 0; count < 8; count++) expect((await open(client)).closure).toBeUndefined();
      expect((await connect(client)).closure).toEqual(tooMany('socketsPerSeat'));
    }
    const ann = await gm.addSeat('Ann');
    await eventually(async () => (await openSockets()) === 8);
    for (let count = 0; count < 4; count++) expect((await open(ann)).closure).toBeUndefined();
    expect((await connect(ann)).closure).toEqual(tooMany('sockets'));
  });

  test('a socket holds 100 subscriptions, and stopping one frees its place', async () => {
    const socket = await open();
    const held = Array.from({ length: 99 }, () => socket.start('subscription { events { id } }'));
    expect(await socket.ask('{ __typename }')).toHaveProperty('data');
    socket.start('subscription { events { id } }');
    expect((await socket.ask('{ __typename }')).errors[0].extensions.limit).toBe('operationsPerSocket');
    held[0].stop();
    expect(await socket.ask('{ __typename }')).toHaveProperty('data');
  });

  test("one campaign's subscriptions cannot fill the heap", async () => {
    const socket = await open();
    const start = () => socket.start('subscription { events { id } }', { unused: 'x'.repeat(1_000_000) });
    const held = Array.from({ length: 16 }, start);
    expect((await start().end()).payload[0].extensions.limit).toBe('subscriptionMemoryPerCampaign');
    held[0].stop();
    const next = start();
    await socket.ask('{ __typename }');
    await gm.do('campaignUpdate', { name: 'Room again' });
    expect(await next.take(1)).toHaveLength(1);
  });

  test('oversized connectionParams are refused', async () => {
    const socket = await new Socket(`${api.server.url}/graphql`).init({ padding: 'x'.repeat(20_000) });
    expect(socket.closure).toEqual({ code: 4400, reason: expect.stringContaining('connectionParams') });
  });

  test('a peer that stops reading is dropped at the second ping, and one that reads is kept', async () => {
    const [pulse] = intervals.mock.calls.find(([, ms]) => ms === PULSE_MS);
    const [stalled, reading] = [await open(), await open()];
    stalled.ws.pause();
    pulse();
    stalled.ws.pong('a guess');
    // The first answer follows the ping, so the second question follows the pong.
    await reading.ask('{ __typename }');
    await reading.ask('{ __typename }');
    pulse();
    await eventually(async () => (await openSockets()) === 1);
    expect(await reading.ask('{ __typename }')).toHaveProperty('data');
  });

  test('a peer that asks for more than it reads is dropped', async () => {
    const socket = await open();
    socket.ws.pause();
    await eventually(async () => {
      socket.send({ type: 'ping', payload: { echo: 'x'.repeat(1_000_000) } });
      return (await openSockets()) === 0;
    });
    socket.ws.resume();
    expect((await socket.closed()).code).toBe(1006);
  });
});

test('docs/limits.md gives each limit as the code has it', () => {
  const rows = readFileSync('docs/limits.md', 'utf8').split('\n');
  const spell = (max) => (max % 2 ** 20 === 0 ? `${max / 2 ** 20} MB` : max.toLocaleString('en'));
  const limits = [
    ...Object.entries(LIMITS),
    ...Object.entries(REQUEST_LIMITS).map(([name, { max }]) => [name, max]),
  ];
  const stated = (name) =>
    rows.filter((row) => row.startsWith(`| \`${name}\``)).map((row) => row.split('|')[2].trim());
  expect(limits.map(([name]) => [name, stated(name)])).toEqual(
    limits.map(([name, max]) => [name, [spell(max)]]),
  );
});

test('a cost that a field declares holds on every type that has the field', () => {
  const cost = (query) => costOf(api.server.schema, parse(query).definitions[0], new Map(), () => undefined);
  for (const type of ['Character', 'CenturyCharacter', 'FateCharacter'])
    expect(cost(`{ character(id: "x") { ... on ${type} { actions { open } } } }`)).toBe(204);
  expect(cost('{ campaignExport campaignLog { text } ledgerCsv(characterId: "x") }')).toBe(140_001);
});
