import { playDeadlines } from '../../../src/platform/jobs/deadlines';
import { makeNpc } from '../../support/century';
import { startFight } from '../../support/combat';
import { describeOnPostgres } from '../../support/database';
import { lockCampaign } from '../../support/locks';
import { useApi } from '../../support/server';

// The server's own clock never reaches these deadlines, so they are played only when a test says so.
const START = Date.parse('2100-01-01T00:00Z');
const ROUND_SECONDS = 3_600;
const afterStart = (seconds) => new Date(START + seconds * 1_000);

const api = useApi({ realDice: true });
const run = (text, values = []) => api.server.platform.database.source.query(text, values);

const playAt = (seconds) => playDeadlines({ ...api.server.platform, now: () => afterStart(seconds) });
const roundsIn = async (gm) =>
  (await gm.events()).filter(({ type }) => type === 'century.round.resolved').length;

async function timedFights(count, startedAt = 0) {
  const gm = await api.campaign('TWENTIETH_CENTURY');
  api.setTime(afterStart(startedAt));
  for (let made = 0; made < count; made++) {
    const { encounterId } = await startFight(gm, await makeNpc(gm), await makeNpc(gm));
    await gm.do('centuryDeadlineSet', { encounterId, roundSeconds: ROUND_SECONDS });
  }
  return gm;
}

afterEach(() => run('DELETE FROM campaign'));

test('campaigns take turns, however many older deadlines one of them has', async () => {
  const [busy, quiet] = [await timedFights(3), await timedFights(1, 10)];
  const played = [];
  const { eventBus } = api.server.platform;
  const note = ({ head }) => played.push(head.id);
  eventBus.on('committed', note);
  await playAt(ROUND_SECONDS + 10);
  eventBus.off('committed', note);
  expect(played).toEqual([busy, quiet, busy, busy].map(({ campaignId }) => campaignId));
});

test('a deadline is played once, however many look at it together or afterwards', async () => {
  const gm = await timedFights(1);
  await Promise.all([1, 2, 3].map(() => playAt(ROUND_SECONDS)));
  await playAt(ROUND_SECONDS + 1);
  expect(await roundsIn(gm)).toBe(1);
});

test('a deadline that the rules do not know does not come round again', async () => {
  const gm = await timedFights(0);
  await run('UPDATE document SET due_at = $1 WHERE id = $2', [afterStart(5), await makeNpc(gm)]);
  await playAt(5);
  expect(await run('SELECT FROM document WHERE due_at IS NOT NULL')).toEqual([]);
});

test('a deadline that meets a fault holds up no other, and is tried again in a minute', async () => {
  const [broken, sound] = [await timedFights(1), await timedFights(1, 10)];
  await run(
    `ALTER TABLE journal ADD CONSTRAINT jammed CHECK (campaign_id <> '${broken.campaignId}') NOT VALID`,
  );
  await playAt(ROUND_SECONDS + 10);
  await playAt(ROUND_SECONDS + 11);
  await run('ALTER TABLE journal DROP CONSTRAINT jammed');
  expect(api.server.logs.splice(0).filter(({ level }) => level >= 50)).toMatchObject([
    { campaignId: broken.campaignId },
  ]);
  expect([await roundsIn(broken), await roundsIn(sound)]).toEqual([0, 1]);
  await playAt(ROUND_SECONDS + 70);
  expect(await roundsIn(broken)).toBe(1);
});

describeOnPostgres('while another replica has the lock', () => {
  test('that campaign is skipped, and played once it is free', async () => {
    const [stuck, free] = [await timedFights(2), await timedFights(1, 10)];
    const unlock = await lockCampaign(api.databaseEnv.DATABASE_URL, stuck);
    await playAt(ROUND_SECONDS + 10);
    await unlock();
    expect([await roundsIn(stuck), await roundsIn(free)]).toEqual([0, 1]);
    expect(api.server.logs.filter(({ msg }) => msg === 'a deadline has to wait')).toHaveLength(1);
    await playAt(ROUND_SECONDS + 11);
    expect(await roundsIn(stuck)).toBe(2);
  });
});
