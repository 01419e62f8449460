import { Webhook } from 'standardwebhooks';
import { createClient, graphql, nextQuestion, verifyWebhook } from '../../../src/client';
import { centuryTable, makeCharacter } from '../../support/century';
import { createCampaign } from '../../support/client';
import { useApi } from '../../support/server';
import { startRelay } from './relay';

const api = useApi();

const clientOf = (seat, options = {}) =>
  createClient({ url: `${api.server.url}/graphql`, token: seat?.token, retryDelayMs: 1, ...options });

const ROLL = graphql(`
  mutation ($id: ID!) {
    centuryCheckRoll(input: { characterId: $id, stat: AGILE }) {
      check {
        roll {
          total
        }
      }
    }
  }
`);
const REVISION = '{ campaign { revision } }';

/** A fetch whose first tries go wrong, each in its own way. */
function failing(...faults) {
  return jest.fn((url, init) => (faults.shift() ?? fetch)(url, init));
}
const loseAnswer = async (url, init) => {
  await (await fetch(url, init)).text();
  throw new TypeError('fetch failed');
};
const answer =
  (status, headers = {}) =>
  async () =>
    new Response('<h1>Not now</h1>', { status, headers });
const hang = (_url, { signal }) =>
  new Promise((_resolve, reject) => signal.addEventListener('abort', () => reject(signal.reason)));

async function fighter() {
  const { gm, ann } = await centuryTable(api);
  return { gm, ann, id: await makeCharacter(ann) };
}

describe('actions', () => {
  const WAITING = '{ campaign { waitingOn { actions { key } } } }';

  test('a childhood is played from waitingOn and actions alone', async () => {
    const seat = await createCampaign(api.server, 'FATE_CHILDREN');
    const fetch = failing();
    const gm = clientOf(seat, { fetch });
    const ann = await seat.addSeat('Ann');
    await ann.do('fateCharacterCreate', { name: 'Edith', age: 18 });
    const sent = new Set();
    for (let awaited; ([awaited] = (await gm.request(WAITING)).campaign.waitingOn)[0];) {
      let form = await gm.form(awaited.actions[0].key);
      const taught = await form.answerInWords('Mummy');
      form = taught.value ?? form;
      for (let field; (field = nextQuestion(form));)
        form = await form.answer({ [field.name]: field.choices[0].value });
      expect((await form.send()).refusals).toEqual([]);
      sent.add(form.mutation);
    }
    expect([...sent]).toEqual(expect.arrayContaining(['fateSkillsDirect', 'fateSkillsSpend']));
    expect((await seat.query('{ fateGeneration { stage } }')).fateGeneration.stage).toBe('DONE');
    expect(fetch.mock.calls.filter(([, { body }]) => body.includes('__type('))).toHaveLength(1);
  });

  test('a repeat under one key rolls once, a refusal is returned, and an unknown mutation is named', async () => {
    const { ann, id } = await fighter();
    const client = clientOf(ann);
    const roll = { mutation: 'centuryCheckRoll', input: { characterId: id, stat: 'AGILE' } };
    api.dice(3, 4);
    const first = await client.perform(roll, { idempotencyKey: 'click' });
    expect(first.events[0].summary).toContain('[3, 4]');
    expect(await client.perform(roll, { idempotencyKey: 'click' })).toEqual(first);
    const lost = await client.perform({ ...roll, input: { ...roll.input, characterId: 'nobody' } });
    expect(lost.refusals).toMatchObject([{ code: 'NOT_FOUND', field: ['input', 'characterId'] }]);
    await expect(client.perform({ mutation: 'centuryChekRoll' })).rejects.toMatchObject({
      code: 'UNKNOWN_MUTATION',
      message: expect.stringContaining('no mutation "centuryChekRoll"'),
    });
    const juggling = { ...roll, input: { ...roll.input, knack: 'Juggling' } };
    const codes = [{ code: 'UNKNOWN_KNACK' }];
    expect(await client.perform(juggling, { dryRun: true })).toMatchObject({ warnings: codes, events: [] });
    expect(await client.perform(juggling, { strict: true })).toMatchObject({ refusals: codes });
  });
});

describe('requests', () => {
  test('a command whose answer is lost, again and again, is carried out once', async () => {
    const { ann, id } = await fighter();
    const before = await ann.revision();
    const fetch = failing(loseAnswer, answer(502), loseAnswer);
    api.dice(3, 4);

    const { centuryCheckRoll } = await clientOf(ann, { fetch }).request(ROLL, { id });

    expect(centuryCheckRoll.check.roll.total).toBe(8);
    expect(fetch).toHaveBeenCalledTimes(4);
    expect(await ann.revision()).toBe(before + 1);
  });

  test('two calls are two commands, unless they are given one key', async () => {
    const { ann, id } = await fighter();
    const total = async (options) =>
      (await clientOf(ann).request(ROLL, { id }, options)).centuryCheckRoll.check.roll.total;
    api.dice(1, 1, 2, 2, 3, 3);
    const key = { idempotencyKey: 'message 7' };
    expect([await total(), await total(), await total(key), await total(key)]).toEqual([3, 5, 7, 7]);
  });

  test('every command of an operation gets its own key, in fragments too', async () => {
    const { gm } = await fighter();
    const before = await gm.revision();
    const data = await clientOf(gm, { fetch: failing(loseAnswer) }).request(`
      mutation { __typename a: campaignUpdate(input: { name: "A" }) { refusals { code } } ...More }
      fragment More on Mutation { b: campaignUpdate(input: { name: "B" }) { ...Name } }
      fragment Name on CampaignPayload { campaign { name } }`);
    expect(data).toEqual({ __typename: 'Mutation', a: { refusals: [] }, b: { campaign: { name: 'B' } } });
    expect(await gm.revision()).toBe(before + 2);
  });

  test.each([
    ['', '{ expectedRevision: 1 }', {}],
    ['($at: Int)', '{ expectedRevision: $at }', { at: 1 }],
    ['($at: Int = 1)', '{ expectedRevision: $at }', {}],
    ['($options: CommandOptions)', '$options', { options: { expectedRevision: 1 } }],
  ])("the operation's own options are kept: mutation %s with %s", async (declared, options, variables) => {
    const { gm } = await fighter();
    const { campaignUpdate } = await clientOf(gm).request(
      `mutation ${declared} { campaignUpdate(input: { name: "A" }, options: ${options}) { refusals { code } } }`,
      variables,
    );
    expect(campaignUpdate.refusals).toEqual([{ code: 'STALE_REVISION' }]);
  });

  test('a key written in the operation is the one sent', async () => {
    const { gm } = await fighter();
    await clientOf(gm).request(
      'mutation { campaignUpdate(input: { name: "A" }, options: { idempotencyKey: "k" }) { __typename } }',
    );
    expect(await gm.refusals('campaignUpdate', { name: 'B' }, { idempotencyKey: 'k' })).toEqual([
      'IDEMPOTENCY_CONFLICT',
    ]);
  });

  test('every mutation takes the options that the client adds', () => {
    const without = Object.values(api.server.schema.getMutationType().getFields()).filter(
      ({ args }) => !args.some(({ name, type }) => name === 'options' && `${type}` === 'CommandOptions'),
    );
    expect(without.map(({ name }) => name)).toEqual([]);
  });

  test.each(['campaignCreate', 'campaignImport'])('%s is never sent twice', async (mutation) => {
    const fetch = failing(answer(503));
    await expect(
      clientOf(null, { fetch }).request(`mutation { made: ${mutation}(input: {}) { token } }`),
    ).rejects.toMatchObject({ code: 'HTTP_ERROR', status: 503 });
    expect(fetch).toHaveBeenCalledTimes(1);
  });

  test('it waits as long as Retry-After asks, unless it is aborted', async () => {
    const stop = new AbortController();
    const onRetry = jest.fn(() => stop.abort(new Error('enough')));
    const fetch = failing(answer(429, { 'retry-after': '600' }));
    await expect(
      clientOf(null, { fetch, onRetry }).request(REVISION, {}, { signal: stop.signal }),
    ).rejects.toThrow('enough');
    expect(onRetry.mock.calls).toEqual([[expect.objectContaining({ status: 429 }), 600_001]]);
  });

  test('it gives up after its retries, a timeout counting as one', async () => {
    const fetch = failing(hang, hang, hang);
    await expect(clientOf(null, { fetch, retries: 2, timeoutMs: 5 }).request(REVISION)).rejects.toMatchObject(
      {
        name: 'RulekeeperError',
        code: 'NETWORK_ERROR',
      },
    );
    expect(fetch).toHaveBeenCalledTimes(3);
  });

  test.each([
    ['wrong', REVISION, 'UNAUTHENTICATED'],
    [undefined, '{ nonesuch }', 'GRAPHQL_VALIDATION_FAILED'],
  ])("the caller's own mistake is not retried: token %s, %s", async (token, query, code) => {
    const fetch = failing();
    await expect(clientOf({ token }, { fetch }).request(query)).rejects.toMatchObject({ code });
    expect(fetch).toHaveBeenCalledTimes(1);
  });

  test('an integration acts as a seat, and a blank names none', async () => {
    const { gm } = await fighter();
    await gm.addSeat('Cy', 'PLAYER', 'chat:9');
    const bot = clientOf(await gm.addSeat('Bot', 'INTEGRATION'));
    const viewer = async (client) =>
      (await client.request('{ campaign { viewer { name } } }')).campaign.viewer;
    expect([await viewer(bot.actAs('chat:9')), await viewer(bot)]).toEqual([{ name: 'Cy' }, { name: 'Bot' }]);
    expect(() => bot.actAs(' ')).toThrow('actAs needs');
  });
});

describe('events', () => {
  let relay;
  beforeEach(async () => void (relay = await startRelay(api.server.url)));
  afterEach(() => relay.close());

  const rename = (gm, name) => gm.do('campaignUpdate', { name });
  const NAME = 'fragment Name on CampaignUpdatedEvent { name }';
  const cursorOf = async (seat) => (await seat.query('{ campaign { cursor } }')).campaign.cursor;

  test('none is missed or repeated when the connection is lost after every one', async () => {
    const { gm } = await fighter();
    const seen = [];
    for await (const event of clientOf(gm, { url: relay.url }).events({ after: '0' })) {
      seen.push(event.id);
      if (event.summary.includes('Take 12')) break;
      relay.cut();
      if (seen.length <= 12) await rename(gm, `Take ${seen.length}`);
      relay.mend();
    }
    expect(seen).toEqual((await gm.events('id')).map(({ id }) => id));
  });

  test('without a cursor it begins at the present, even if the first connection fails', async () => {
    const { gm } = await fighter();
    const cutAfter = async (url, init) => {
      const response = await fetch(url, init);
      const text = await response.text();
      relay.cut();
      await rename(gm, 'Meanwhile');
      return new Response(text, response);
    };
    const client = clientOf(gm, { url: relay.url, fetch: cutAfter, onRetry: relay.mend });
    const events = client.events({ select: NAME });
    expect((await events.next()).value).toMatchObject({ type: 'campaign.updated', name: 'Meanwhile' });
    await events.return();
  });

  test('a connection that goes silent is replaced', async () => {
    const { gm } = await fighter();
    const client = clientOf(gm, { url: relay.url, timeoutMs: 300, retries: 100 });
    const events = client.events({ after: await cursorOf(gm), select: NAME });
    await rename(gm, 'Before');
    await events.next();
    relay.silence();
    await rename(gm, 'After');
    expect((await events.next()).value.name).toBe('After');
    await events.return();
  });

  test('a signal ends the wait for an event', async () => {
    const { gm } = await fighter();
    const stop = new AbortController();
    const events = clientOf(gm).events({ after: '0', types: ['campaign.created'], signal: stop.signal });
    await events.next();
    const waiting = events.next();
    stop.abort();
    expect(await waiting).toEqual({ done: true, value: undefined });
  });

  test('it fails once its seat is revoked', async () => {
    const { gm, ann } = await fighter();
    const events = clientOf(ann).events({ after: '0', types: ['campaign.created'] });
    await events.next();
    await gm.do('seatRevoke', { seatId: ann.id });
    await expect(events.next()).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
  });

  test('it fails on a bad cursor, and on an address that never answers', async () => {
    const { gm } = await fighter();
    await expect(clientOf(gm).events({ after: 'x' }).next()).rejects.toMatchObject({ code: 'INVALID_INPUT' });
    relay.cut();
    await expect(clientOf(gm, { url: relay.url }).events({ after: '0' }).next()).rejects.toMatchObject({
      code: 'NETWORK_ERROR',
    });
  });
});

describe('webhooks', () => {
  const secret = `whsec_${Buffer.alloc(32, 7).toString('base64')}`;
  const body = JSON.stringify({ type: 'seat.created', data: { summary: 'Zoë sits down.' } });
  const signed = (at = new Date()) => ({
    'webhook-id': 'e1',
    'webhook-timestamp': `${Math.floor(at.getTime() / 1000)}`,
    'webhook-signature': new Webhook(secret).sign('e1', at, body),
  });

  test('a signed delivery is read from text or bytes, with either kind of headers', () => {
    expect(verifyWebhook(secret, body, signed())).toEqual(JSON.parse(body));
    expect(verifyWebhook(secret, Buffer.from(body), new Headers(signed()))).toEqual(JSON.parse(body));
  });

  test('one that is altered, old or already parsed is not', () => {
    expect(() => verifyWebhook(secret, body.replace('Zoë', 'Zed'), signed())).toThrow(
      'No matching signature',
    );
    expect(() => verifyWebhook(secret, body, signed(new Date(0)))).toThrow('too old');
    expect(() => verifyWebhook(secret, JSON.parse(body), signed())).toThrow('raw body');
  });
});
