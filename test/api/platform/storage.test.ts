import { recountStorage } from '../../../src/platform/store/storage';
import { makeNpc } from '../../support/century';
import { Client } from '../../support/client';
import { ENCOUNTER, KNIFE, startFight } from '../../support/combat';
import { useApi } from '../../support/server';

const api = useApi({ realDice: true });
const run = (text, values = []) => api.server.platform.database.source.query(text, values);

afterEach(() => jest.restoreAllMocks());

const countedFor = async ({ campaignId }) =>
  Number((await run('SELECT stored_bytes FROM campaign WHERE id = $1', [campaignId]))[0].stored_bytes);

/** The text of every row that `work` adds or rewrites in a table. A new version of a row has a new `xmin`. */
async function bytesWritten(table, { campaignId }, work) {
  const rows = () =>
    run(`SELECT xmin::text AS version, length(t::text) AS bytes FROM ${table} t WHERE campaign_id = $1`, [
      campaignId,
    ]);
  const earlier = new Set((await rows()).map(({ version }) => version));
  await work();
  return (await rows()).reduce((sum, { version, bytes }) => sum + (earlier.has(version) ? 0 : bytes), 0);
}

const largeType = (name) => ({
  name,
  description: 'd'.repeat(2_000),
  kits: ['A', 'B'].map((key) => ({
    key,
    items: [...'0123456789'].map((digit) => ({ name: digit.repeat(200) })),
  })),
});

test.each(['document', 'journal'])(
  'a homebrew type adds as much to %s among many large ones as alone',
  async (table) => {
    const gm = await api.campaign('TWENTIETH_CENTURY');
    const define = (name) => bytesWritten(table, gm, () => gm.do('centuryTypeDefine', largeType(name)));
    const alone = await define('Type 10');
    for (let count = 11; count < 20; count++) await gm.do('centuryTypeDefine', largeType(`Type ${count}`));
    expect(alone).toBeGreaterThan(0);
    expect(await define('Type 20')).toBeLessThan(alone * 1.1);
  },
);

describe('keyed declarations in a fight of 50', () => {
  let gm, declare;

  beforeAll(async () => {
    gm = await api.campaign('TWENTIETH_CENTURY');
    const fighters = [];
    while (fighters.length < 50)
      fighters.push(await makeNpc(gm, { name: `Brawler ${fighters.length}`, weapon: KNIFE }));
    const { encounterId } = await startFight(gm, fighters.slice(0, 25), fighters.slice(25));
    declare = (place) =>
      gm.do(
        'centuryActionDeclare',
        { encounterId, characterId: fighters[place], action: 'CAREFUL', targetId: fighters[place + 25] },
        `encounter ${ENCOUNTER.replace('health knockedOut armed', '')}`,
        { idempotencyKey: `declaration ${place}` },
      );
  });

  test('each repeats as it was first answered', async () => {
    const declareThree = async () => [await declare(0), await declare(1), await declare(2)];
    const answers = await declareThree();
    expect(await declareThree()).toEqual(answers);
  });
});

test('the running count of what a campaign stores equals a fresh one', async () => {
  const gm = await api.campaign('TWENTIETH_CENTURY');
  const [one, other] = [await makeNpc(gm), await makeNpc(gm)];
  const { declare } = await startFight(gm, one, other);
  await declare(gm, one, 'CAREFUL', { targetId: other });
  await declare(gm, other, 'CAREFUL', { targetId: one });
  await gm.do('commandUndo', { reason: 'Too soon' });
  const counted = await countedFor(gm);
  expect(counted).toBeGreaterThan(0);
  expect(await recountStorage(api.server.platform.database.source.manager, gm.campaignId)).toBe(counted);
});

test('with no setting, a campaign is full at a gigabyte', async () => {
  const gm = await api.campaign('TWENTIETH_CENTURY');
  await run('UPDATE campaign SET stored_bytes = $1 WHERE id = $2', [2 ** 30 - 1, gm.campaignId]);
  await gm.do('campaignUpdate', { name: 'The last straw' });
  expect((await gm.try('campaignUpdate', { name: 'One more' })).refusals).toMatchObject([
    { code: 'LIMIT_EXCEEDED', message: expect.stringContaining('1024 MB') },
  ]);
});

test('a full disk is named as such', async () => {
  const gm = await api.campaign('TWENTIETH_CENTURY');
  await run(`CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$`);
  await run('CREATE TRIGGER no_room BEFORE INSERT ON journal EXECUTE FUNCTION no_room()');
  const { status, body } = await gm.post('mutation { campaignUpdate(input: { name: "X" }) { onlyWarned } }');
  await run('DROP FUNCTION no_room CASCADE');
  api.server.logs.length = 0;
  expect([status, body.errors[0].message]).toEqual([503, expect.stringContaining('disk is full')]);
});

describe('with CAMPAIGN_STORAGE_MB set', () => {
  const capAt = (bytes) =>
    jest.replaceProperty(api.server.platform.settings, 'CAMPAIGN_STORAGE_MB', bytes / 2 ** 20);
  const exportOf = async (gm) => (await gm.query('{ campaignExport }')).campaignExport;

  test('the roll that fills a campaign stands, and the next is refused before it is rolled', async () => {
    const [gm, neighbour] = [
      await api.campaign('TWENTIETH_CENTURY'),
      await api.campaign('TWENTIETH_CENTURY'),
    ];
    const check = { characterId: await makeNpc(gm), stat: 'AGILE' };
    capAt((await countedFor(gm)) + 1);
    const last = await gm.do('centuryCheckRoll', check, '', { idempotencyKey: 'last' });
    const revision = await gm.revision();
    expect(await gm.refusals('centuryCheckRoll', check)).toEqual(['LIMIT_EXCEEDED']);
    expect(await gm.revision()).toBe(revision);
    expect(await gm.do('centuryCheckRoll', check, '', { idempotencyKey: 'last' })).toEqual(last);
    await makeNpc(neighbour);
  });

  test('a full campaign can still strike a slip, shut someone out, be exported and be deleted', async () => {
    const gm = await api.campaign('TWENTIETH_CENTURY');
    const ann = await gm.addSeat('Ann');
    const { events } = await gm.do('narrationPost', { text: 'The butler did it.' });
    capAt(1);
    await gm.do('eventStrike', { eventId: events[0].id });
    expect(await gm.refusals('seatCreate', { name: 'Bob' })).toEqual(['LIMIT_EXCEEDED']);
    await gm.do('seatTokenReissue', { seatId: ann.id });
    await gm.do('seatRevoke', { seatId: ann.id });
    expect(await exportOf(gm)).toContain('seat.revoked');
    await gm.do('campaignDelete', { campaignId: gm.campaignId });
  });

  test('an import counts whole, and one past the cap is refused', async () => {
    const gm = await api.campaign('TWENTIETH_CENTURY');
    await gm.do('centuryTypeDefine', largeType('Juggler'));
    const input = { export: await exportOf(gm) };
    const { campaign, token } = await api.anonymous.do('campaignImport', input, 'campaign { id } token');
    expect(await countedFor({ campaignId: campaign.id })).toBeGreaterThan(6_000);
    capAt(6_000);
    expect(await new Client(api.server, token).refusals('seatCreate', { name: 'Ann' })).toEqual([
      'LIMIT_EXCEEDED',
    ]);
    expect((await api.anonymous.try('campaignImport', input)).refusals).toMatchObject([
      { message: expect.stringContaining('that this server allows'), field: ['input', 'export'] },
    ]);
  });
});
