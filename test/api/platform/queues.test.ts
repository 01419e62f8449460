import { REQUEST_LIMITS } from '../../../src/platform/config/limits';
import { POOL_SIZE } from '../../../src/platform/database/database';
import { makeNpc } from '../../support/century';
import { describeOnPostgres } from '../../support/database';
import { holdQueue, lockCampaign, lockWaiters } from '../../support/locks';
import { until } from '../../support/receiver';
import { useApi } from '../../support/server';

const api = useApi();
const CREATE = 'mutation { centuryNpcCreate(input: { name: "Extra" }) { refusals { code } } }';

const campaign = () => api.campaign('TWENTIETH_CENTURY');
const namesIn = async (gm) =>
  (await gm.query('{ campaign { characters { nodes { name } } } }')).campaign.characters.nodes.map(
    ({ name }) => name,
  );

afterEach(() => jest.restoreAllMocks());

test('commands that wait are carried out in order, and hold up neither reads nor another campaign', async () => {
  const [gm, neighbour] = [await campaign(), await campaign()];
  const queue = holdQueue(api.server, gm);
  const sent = [];
  for (const name of ['First', 'Second', 'Third']) sent.push(await queue.add(makeNpc(gm, { name })));
  await makeNpc(neighbour);
  expect(await namesIn(gm)).toEqual([]);
  queue.release();
  await Promise.all(sent.map(({ answers }) => answers));
  expect(await namesIn(gm)).toEqual(['First', 'Second', 'Third']);
});

test('a full queue refuses the next command by the name of its limit', async () => {
  jest.replaceProperty(REQUEST_LIMITS.waitingCommands, 'max', 2);
  const gm = await campaign();
  const queue = holdQueue(api.server, gm);
  const { answers } = await queue.add(makeNpc(gm), makeNpc(gm));
  const { status, body } = await gm.post(CREATE);
  expect([status, body.errors[0].extensions]).toMatchObject([
    429,
    { code: 'LIMIT_EXCEEDED', limit: 'waitingCommands' },
  ]);
  queue.release();
  await answers;
  expect(await namesIn(gm)).toEqual(['Thug', 'Thug']);
});

test('a command that has waited too long is refused, and never carried out', async () => {
  jest.replaceProperty(REQUEST_LIMITS.waitSeconds, 'max', 0.05);
  const gm = await campaign();
  const queue = holdQueue(api.server, gm);
  const { status, body } = await gm.post(CREATE);
  expect([status, body.errors[0].extensions.limit]).toEqual([429, 'waitSeconds']);
  queue.release();
  expect(await namesIn(gm)).toEqual([]);
});

test('a command whose caller has gone leaves the queue', async () => {
  const gm = await campaign();
  const queue = holdQueue(api.server, gm);
  const abandoned = gm.post(CREATE);
  abandoned.end(() => undefined);
  await queue.holds(1);
  abandoned.abort();
  await queue.holds(0);
  queue.release();
  await makeNpc(gm);
  expect(await namesIn(gm)).toEqual(['Thug']);
});

describeOnPostgres('while another replica has the lock', () => {
  test("a campaign's commands wait on one connection between them", async () => {
    const { DATABASE_URL } = api.databaseEnv;
    const [gm, neighbour] = [await campaign(), await campaign()];
    const unlock = await lockCampaign(DATABASE_URL, gm);
    const burst = Promise.all(Array.from({ length: POOL_SIZE + 2 }, () => makeNpc(gm)));
    await until(() => api.server.platform.queues.waitingCommands(gm.campaignId) === POOL_SIZE + 1);
    expect(await until(() => lockWaiters(DATABASE_URL))).toBe(1);
    await makeNpc(neighbour);
    await unlock();
    expect(await burst).toHaveLength(POOL_SIZE + 2);
  });

  test('more stuck campaigns than there are connections leave some for the rest', async () => {
    const { DATABASE_URL } = api.databaseEnv;
    const [neighbour, ...stuck] = await Promise.all(Array.from({ length: POOL_SIZE + 2 }, campaign));
    const unlocks = await Promise.all(stuck.map((gm) => lockCampaign(DATABASE_URL, gm)));
    const waiting = Promise.all(stuck.map((gm) => makeNpc(gm)));
    await until(async () => (await lockWaiters(DATABASE_URL)) >= POOL_SIZE / 2);
    await makeNpc(neighbour);
    expect(await lockWaiters(DATABASE_URL)).toBe(POOL_SIZE / 2);
    await Promise.all(unlocks.map((unlock) => unlock()));
    await waiting;
  });
});
