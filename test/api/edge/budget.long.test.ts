import { once } from 'node:events';
import { connect as openConnection } from 'node:net';
import { HEAVY } from '../../../src/platform/budget/budget';
import { Slots } from '../../../src/platform/scheduling/slots';
import { REQUEST_LIMITS } from '../../../src/platform/config/limits';
import { makeNpc } from '../../support/century';
import { copyDocument, repeatLastCommand, times } from '../../support/large';
import { eventually } from '../../support/outage';
import { useApi } from '../../support/server';
import { connect } from '../../support/socket';

// The limits are lowered here, to keep the campaigns small. test/slow/sweep.test.ts meets the real ones.

const api = useApi();
const run = (text) => api.server.platform.database.source.query(text);

function lower(limit, max) {
  jest.replaceProperty(REQUEST_LIMITS[limit], 'max', max);
  if (limit in HEAVY) jest.replaceProperty(HEAVY, limit, max / 10);
}
afterEach(() => jest.restoreAllMocks());

async function crowd() {
  const gm = await api.campaign('TWENTIETH_CENTURY');
  await copyDocument(run, gm, await makeNpc(gm, { name: 'x'.repeat(200) }), 199);
  return gm;
}
const crowded = (fields) => `characters(first: 200) { nodes { ${fields} } }`;
const names = (count) => `{ campaign { ${crowded(times(count, (n) => `a${n}: name`))} } }`;
/** Its reply of 7 MB is more than the network takes in unread. */
const HUGE = `{ campaign { ${crowded(times(90, (n) => `${`a${n}`.padEnd(200, '_')}: name`))} } }`;

let gm;
beforeAll(async () => void (gm = await crowd()));

test.each([
  ['bytesLoaded', 50_000, names(1)],
  ['work', 3_000, names(20)],
  ['work', 3_000, `{ campaign { ${crowded(times(20, (n) => `a${n}: __typename`))} } }`],
  ['work', 3_000, `{ campaign { ${times(20, (n) => `a${n}: characters(first: 200) { __typename }`)} } }`],
  ['replySize', 100_000, names(3)],
])('past the %s limit, HTTP and WebSocket give one error and no data (%#)', async (limit, max, query) => {
  const socket = await connect(gm);
  expect(await socket.ask(query)).toEqual({ data: await gm.query(query) });
  lower(limit, max);
  const errors = [
    {
      message: expect.stringContaining(`${limit} limit`),
      extensions: { code: 'LIMIT_EXCEEDED', limit, max },
    },
  ];
  const { status, body } = await gm.post(query);
  expect([status, body]).toEqual([400, { errors }]);
  expect(await socket.ask(query)).toEqual({ errors });
  expect(await socket.ask('{ campaign { name } }')).toHaveProperty('data.campaign.name');
});

test('a command whose payload spends the budget says that it was carried out, and the next is not tried', async () => {
  const gm = await crowd();
  const socket = await connect(gm);
  lower('replySize', 100_000);
  const mutation = (name) => `mutation {
    seat: seatCreate(input: { name: "${name}" }) { token }
    renamed: campaignUpdate(input: { name: "${name}" }) {
      campaign { ${crowded('a: name b: name c: name')} } refusals { code } events { type }
    }
    late: campaignUpdate(input: { name: "Too late" }) { refusals { code } events { type } }
  }`;
  const overHttp = async (query) => (await gm.post(query).expect(200)).body;
  for (const [name, send] of Object.entries({ Ann: overHttp, Bob: (query) => socket.ask(query) })) {
    expect(await send(mutation(name))).toEqual({
      data: {
        seat: { token: expect.stringMatching(/^rk_/) },
        renamed: { campaign: null, refusals: [], events: [{ type: 'campaign.updated' }] },
        late: { refusals: [{ code: 'LIMIT_EXCEEDED' }], events: [] },
      },
      errors: [
        {
          message: expect.stringMatching(/^Carried out.*seat, renamed/),
          extensions: {
            code: 'LIMIT_EXCEEDED',
            limit: 'replySize',
            max: 100_000,
            committed: ['seat', 'renamed'],
          },
        },
      ],
    });
    expect(await gm.query('{ campaign { name } }')).toEqual({ campaign: { name } });
  }
});

test.each([
  ['a dry run', 'campaignUpdate(input: { name: "Tried" }, options: { dryRun: true })'],
  ['a refused command', 'campaignUpdate(input: { name: "" })'],
])('%s is not among those that a reply cut short says were carried out', async (_, call) => {
  lower('replySize', 100_000);
  const { body } = await gm.post(`mutation {
    tried: ${call} { refusals { code } }
    renamed: campaignUpdate(input: { name: "Renamed" }) { campaign { ${crowded('a: name b: name c: name')} } }
  }`);
  expect(body.errors).toMatchObject([
    {
      message: expect.stringContaining('do not send again: renamed.'),
      extensions: { committed: ['renamed'] },
    },
  ]);
});

test('an event that spends the budget is an error, and the subscription goes on', async () => {
  const gm = await api.campaign('TWENTIETH_CENTURY');
  const socket = await connect(gm);
  const events = await socket.follow(
    {},
    times(10, (n) => `a${n}: summary`),
  );
  lower('replySize', 1_500);
  for (const name of ['x'.repeat(200), 'Short']) await gm.do('campaignUpdate', { name });
  await eventually(() => events.results().length === 2);
  expect(events.results()).toMatchObject([
    { errors: [{ extensions: { limit: 'replySize' } }] },
    { data: {} },
  ]);
});

test('over a socket, which cannot stream, long texts are paid for as they are gathered', async () => {
  const gm = await api.campaign('TWENTIETH_CENTURY');
  const characterId = await makeNpc(gm);
  await gm.do('centuryCashAdjust', { characterId, cents: 1, reason: 'x'.repeat(2_000) });
  await repeatLastCommand(run, gm, 50);
  for (const letter of 'abc') await gm.do('narrationPost', { text: letter.repeat(20_000) });
  const socket = await connect(gm);
  const ledgers = (count) => `{ ${times(count, (n) => `a${n}: ledgerCsv(characterId: "${characterId}")`)} }`;
  lower('bytesLoaded', 250_000);
  expect(await socket.ask(ledgers(1))).toEqual({ data: await gm.query(ledgers(1)) });
  for (const query of [ledgers(3), '{ campaignExport }']) {
    expect(await socket.ask(query)).toMatchObject({ errors: [{ extensions: { limit: 'bytesLoaded' } }] });
    expect((await gm.post(query)).body).not.toHaveProperty('errors');
  }
});

test('heavy requests that come together wait their turn and are all answered, while commands go on', async () => {
  const gm = await crowd();
  const whole = await gm.query(names(10));
  jest.replaceProperty(HEAVY, 'bytesLoaded', 10_000);
  const [answers] = await Promise.all([
    Promise.all(Array.from({ length: 12 }, () => gm.query(names(10)))),
    ...Array.from({ length: 6 }, (_, count) => gm.do('campaignUpdate', { name: `Name ${count}` })),
  ]);
  expect(answers).toEqual(Array(12).fill(whole));
});

test('a heavy request lets the event loop go round between its slices', async () => {
  const { resolve } = api.server.schema.getType('CenturyCharacter').getFields().name;
  let [round, longest, resolved] = [setImmediate(() => undefined), 0, 0];
  const field = api.server.schema.getType('CenturyCharacter').getFields().name;
  jest.spyOn(field, 'resolve').mockImplementation((...given) => {
    if (resolved++ === 0) round = setImmediate(() => (resolved = 0));
    longest = Math.max(longest, resolved);
    return resolve(...given);
  });
  const { campaign } = await gm.query(names(100));
  clearImmediate(round);
  expect(campaign.characters.nodes.flatMap(Object.values)).toHaveLength(20_000);
  expect(longest).toBeLessThanOrEqual(10_000);
});

describe('a reply that is not read', () => {
  /** Sends a query, and resolves when its reply has begun to arrive. `cutShort` reads on, to see how it ends. */
  async function askAndStall({ token }) {
    const body = JSON.stringify({ query: HUGE });
    const connection = openConnection(Number(new URL(api.server.url).port), '127.0.0.1');
    connection.on('error', () => undefined);
    const headers = [`authorization: Bearer ${token}`, 'content-type: application/json', 'connection: close'];
    connection.write(
      [
        'POST /graphql HTTP/1.1',
        'host: localhost',
        ...headers,
        `content-length: ${body.length}`,
        '',
        body,
      ].join('\r\n'),
    );
    await once(connection, 'readable');
    return {
      async cutShort() {
        let last = '';
        await new Promise((closed) =>
          connection
            .on('data', (bytes) => (last = bytes))
            .on('close', closed)
            .resume(),
        );
        return !String(last).trimEnd().endsWith('}]}}}}');
      },
    };
  }

  test("loses its connection when too many are, but not another campaign's", async () => {
    const other = await crowd();
    lower('unreadReplies', 25 * 2 ** 20);
    const replies = [];
    for (const seat of [other, gm, gm, gm]) replies.push(await askAndStall(seat));
    expect(await Promise.all(replies.map((reply) => reply.cutShort()))).toEqual([false, true, false, false]);
  });

  test("holds one of its seat's slots until it times out", async () => {
    const spectator = await gm.addSeat('Onlooker', 'SPECTATOR');
    const replies = [];
    for (let count = 0; count < 3; count++) replies.push(await askAndStall(spectator));
    lower('stalledSeconds', 1);
    const last = await askAndStall(spectator);
    // It can run only once the last of the four has been dropped.
    expect(await spectator.query('{ campaign { name } }')).toHaveProperty('campaign');
    expect(await last.cutShort()).toBe(true);

    lower('stalledSeconds', 60);
    replies.push(await askAndStall(spectator));
    for (const limit of ['waitSeconds', 'waitingRequests']) {
      lower(limit, 0);
      const { status, body } = await spectator.post('{ campaign { name } }');
      expect([status, body.errors[0].extensions.limit]).toEqual([429, limit]);
    }
    expect(await gm.query('{ campaign { name } }')).toHaveProperty('campaign');
    await Promise.all(replies.map((reply) => reply.cutShort()));
  });
});

test('slots go to each key in rotation, and pass over one who has given up', async () => {
  const slots = new Slots(1, 1);
  const first = slots.tryTake('a');
  const gone = new AbortController();
  const served = [];
  const waiting = ['a1', 'a2', 'b1', 'b2', 'b3', 'c1'].map(async (name) => {
    const release = await slots.take(name[0], name === 'b2' ? gone.signal : undefined);
    if (release) served.push(name);
    release?.();
  });
  gone.abort();
  first();
  await Promise.all(waiting);
  expect(served).toEqual(['b1', 'c1', 'a1', 'b3', 'a2']);
});
