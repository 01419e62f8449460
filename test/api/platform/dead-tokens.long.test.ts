import { CALLS } from '../../support/calls';
import { Client } from '../../support/client';
import { describeOnPostgres } from '../../support/database';
import { holdQueue, lockCampaign, lockWaiters } from '../../support/locks';
import { operation } from '../../support/operations';
import { LOOPBACK, until, useReceivers } from '../../support/receiver';
import { SCENES } from '../../support/scenes';
import { useApi } from '../../support/server';

const api = useApi({ env: LOOPBACK, realDice: true });
const receive = useReceivers(api);

/** They make a new campaign, and take nothing from the caller's seat. */
const SEATLESS = ['campaignCreate', 'campaignImport'];
const RENAME = 'mutation { campaignUpdate(input: { name: "Taken" }) { refusals { code } } }';

const codesIn = ({ body }) => body.errors?.map(({ extensions }) => extensions.code);

async function twoGms() {
  const gm = await api.campaign('TWENTIETH_CENTURY');
  return { gm, coGm: await gm.addSeat('Co-GM', 'GM') };
}

/** Admits the requests while their token is good, and has them wait behind `first`. */
async function behind(gm, first, requests) {
  const queue = holdQueue(api.server, gm);
  const earlier = await queue.add(first());
  const later = await queue.add(...requests());
  queue.release();
  await earlier.answers;
  return later.answers;
}

test.each(Object.keys(CALLS))('no mutation in the scene "%s" outlives its token', async (sceneName) => {
  const scene = await SCENES[sceneName](api);
  const { gm } = scene;
  const coGm = await gm.addSeat('Co-GM', 'GM');
  const names = Object.keys(CALLS[sceneName]).filter(
    (name) => operation(name, scene).kind === 'mutation' && !SEATLESS.includes(name),
  );
  const revision = await gm.revision();
  const answers = await behind(
    gm,
    () => gm.do('seatTokenReissue', { seatId: coGm.id }),
    () =>
      names.map((name) => {
        const { text, variables } = operation(name, scene);
        return coGm.post(text, variables(CALLS[sceneName][name](scene)));
      }),
  );
  expect(answers.map((answer, at) => [names[at], codesIn(answer)])).toEqual(
    names.map((name) => [name, ['UNAUTHENTICATED']]),
  );
  expect(await gm.revision()).toBe(revision + 1);
});

describe('between two fields of one request', () => {
  /** The first field waits on a receiver, which does not answer until `meanwhile` is done. */
  async function afterSlowTest({ gm, coGm }, field, meanwhile) {
    let between;
    const receiver = await receive(async () => ((between = await meanwhile()), 204));
    const { webhook } = await gm.do('webhookCreate', { url: receiver.url }, 'webhook { id }');
    await gm.do('webhookUpdate', { webhookId: webhook.id, enabled: false });
    const answer = await coGm.post(
      `mutation { webhookTest(input: { webhookId: "${webhook.id}" }) { refusals { code } } ${field} }`,
    );
    return { answer, between };
  }

  test('a GM who is revoked cannot go on to delete the campaign', async () => {
    const { gm, coGm } = await twoGms();
    const { answer } = await afterSlowTest(
      { gm, coGm },
      `campaignDelete(input: { campaignId: "${gm.campaignId}" }) { deletedId }`,
      () => gm.do('seatRevoke', { seatId: coGm.id }),
    );
    expect(answer.body.errors).toMatchObject([
      { path: ['campaignDelete'], extensions: { code: 'UNAUTHENTICATED' } },
    ]);
    expect((await gm.events()).at(-1).type).toBe('seat.revoked');
  });

  test('a token that is replaced cannot mint another, and its replacement lives', async () => {
    const { gm, coGm } = await twoGms();
    const { answer, between } = await afterSlowTest(
      { gm, coGm },
      `seatTokenReissue(input: { seatId: "${coGm.id}" }) { token }`,
      () => gm.do('seatTokenReissue', { seatId: coGm.id }, 'token'),
    );
    expect(answer.body.errors).toMatchObject([
      { path: ['seatTokenReissue'], extensions: { code: 'UNAUTHENTICATED' } },
    ]);
    await new Client(api.server, between.token).do('campaignUpdate', { name: 'Still mine' });
  });
});

test('a GM who is demoted while they wait is judged as a player', async () => {
  const { gm, coGm } = await twoGms();
  const refusals = await behind(
    gm,
    () => gm.do('seatUpdate', { seatId: coGm.id, role: 'PLAYER' }),
    () => [
      coGm.refusals('centuryNpcCreate', { name: 'Late' }),
      coGm.refusals('seatCreate', { name: 'Late', role: 'GM' }),
      coGm.refusals('campaignDelete', { campaignId: gm.campaignId }),
    ],
  );
  expect(refusals).toEqual(Array(3).fill(['FORBIDDEN']));
});

test.each(['bot', 'coGm'])(
  'an integration stops acting for a GM once the seat of %s is revoked',
  async (who) => {
    const { gm, coGm } = await twoGms();
    const bot = await gm.addSeat('Bot', 'INTEGRATION');
    const revoke = () => gm.do('seatRevoke', { seatId: { bot, coGm }[who].id });
    const [answer] = await behind(gm, revoke, () => [bot.actingAs(coGm.id).post(RENAME)]);
    expect(codesIn(answer)).toEqual(['UNAUTHENTICATED']);
  },
);

describe('a token that was good for the last request', () => {
  async function justUsed() {
    const seats = await twoGms();
    await seats.coGm.do('campaignUpdate', { name: 'Mine too' });
    return seats;
  }

  test.each([
    RENAME,
    'mutation { campaignUpdate(input: { name: "Taken" }, options: { idempotencyKey: "" }) { refusals { code } } }',
    'mutation { campaignCreate(input: { name: "New", game: FATE_CHILDREN }) { token } }',
    'mutation { ... { __typename } }',
    '{ campaign { name } }',
    '{ webhooks { id } }',
    '{ campaignExport }',
  ])('is refused once it is replaced: %s', async (text) => {
    const { gm, coGm } = await justUsed();
    await gm.do('seatTokenReissue', { seatId: coGm.id });
    const answer = await coGm.post(text);
    expect([answer.status, codesIn(answer)]).toEqual([401, ['UNAUTHENTICATED']]);
  });

  test("has its seat's new role at once", async () => {
    const { gm, coGm } = await justUsed();
    await gm.do('seatUpdate', { seatId: coGm.id, role: 'PLAYER' });
    expect(await coGm.refusals('centuryNpcCreate', { name: 'Late' })).toEqual(['FORBIDDEN']);
  });
});

describeOnPostgres('while another replica has the lock', () => {
  test('a command that has already been decided is not stored under a token that has since gone', async () => {
    const { gm, coGm } = await twoGms();
    const { DATABASE_URL } = api.databaseEnv;
    const revision = await gm.revision();
    const unlock = await lockCampaign(DATABASE_URL, gm);
    const answer = Promise.resolve(
      coGm.post('mutation { centuryNpcCreate(input: { name: "Late" }) { refusals { code } } }'),
    );
    await until(() => lockWaiters(DATABASE_URL));
    await api.server.platform.database.source.query('DELETE FROM token WHERE seat_id = $1', [coGm.id]);
    await unlock();
    expect([codesIn(await answer), await gm.revision()]).toEqual([['UNAUTHENTICATED'], revision]);
  });
});
