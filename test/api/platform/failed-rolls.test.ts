import { identify } from '../../../src/platform/auth/callers';
import { runCommand } from '../../../src/platform/commands/pipeline';
import { makeNpc } from '../../support/century';
import { describeOnPostgres } from '../../support/database';
import { FAILS_AFTER_ROLLING } from '../../support/faulty';
import { lockCampaign, lockWaiters } from '../../support/locks';
import { until } from '../../support/receiver';
import { useApi } from '../../support/server';

const api = useApi({ realDice: true });
const run = (text, values = []) => api.server.platform.database.source.query(text, values);

const CHECK = `mutation ($characterId: ID!) {
  centuryCheckRoll(input: { characterId: $characterId, stat: AGILE }) { refusals { code } }
}`;

async function readyToRoll(npc = {}) {
  const gm = await api.campaign('TWENTIETH_CENTURY');
  const characterId = await makeNpc(gm, npc);
  return { gm, check: () => Promise.resolve(gm.post(CHECK, { characterId })) };
}

const drawsIn = async ({ campaignId }) =>
  (await run('SELECT head FROM campaign WHERE id = $1', [campaignId]))[0].head.dice.counter;
const lastEvent = async (gm) => (await gm.events('type secret')).at(-1);

/** Has the database turn down every check with this SQLSTATE, as it might for what the check rolled. */
async function whileChecksFail(code, work) {
  await run(`
    CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE SQLSTATE '${code}'; END $$;
    CREATE TRIGGER fail BEFORE INSERT ON journal FOR EACH ROW
      WHEN ('century.check.rolled' = ANY(NEW.event_types)) EXECUTE FUNCTION fail()`);
  try {
    return await work();
  } finally {
    await run('DROP FUNCTION fail CASCADE');
    api.server.logs.splice(0);
  }
}

test('a rule that breaks after it has rolled spends those dice, and changes nothing else', async () => {
  const { gm } = await readyToRoll();
  const { platform } = api.server;
  const caller = await identify(platform, { authorization: `Bearer ${gm.token}` });
  await expect(runCommand(platform, caller, { command: FAILS_AFTER_ROLLING, input: {} })).rejects.toThrow(
    'The rule broke.',
  );
  expect([await drawsIn(gm), await lastEvent(gm)]).toEqual([1, { type: 'dice.spoiled', secret: false }]);
  expect((await gm.query('{ campaign { name } }')).campaign.name).toBe('Test campaign');
});

test.each([
  ['a number out of range', '22003', 'INTERNAL_SERVER_ERROR'],
  ['the timeout of a statement', '57014', 'UNAVAILABLE'],
  ['the timeout of a lock', '55P03', 'UNAVAILABLE'],
])('a roll whose write meets %s is spent', async (_failure, sqlState, code) => {
  const { gm, check } = await readyToRoll();
  const { body } = await whileChecksFail(sqlState, check);
  expect(body.errors[0].extensions.code).toBe(code);
  expect([await drawsIn(gm), await lastEvent(gm)]).toEqual([1, { type: 'dice.spoiled', secret: false }]);
  await check();
  expect(await drawsIn(gm)).toBe(2);
});

describeOnPostgres('after waiting for the lock', () => {
  test.each([
    ['OPEN', false],
    ['HIDDEN', true],
  ])('the roll of an NPC who is %s is spent too, as secretly as it was made', async (visibility, secret) => {
    const { DATABASE_URL } = api.databaseEnv;
    const { gm, check } = await readyToRoll({ visibility });
    await whileChecksFail('22003', async () => {
      const unlock = await lockCampaign(DATABASE_URL, gm);
      const answer = check();
      await until(() => lockWaiters(DATABASE_URL));
      await unlock();
      await answer;
    });
    expect(await lastEvent(gm)).toEqual({ type: 'dice.spoiled', secret });
  });
});
