import { forgetOldReceipts } from '../../../src/platform/jobs/receipts';
import { centuryTable, makeCharacter, sheet, STATS } from '../../support/century';
import { describeOnPostgres } from '../../support/database';
import { useApi } from '../../support/server';

const api = useApi();
const TOTAL = 'check { roll { total } }';

async function readyToRoll() {
  const table = await centuryTable(api);
  return { ...table, roll: { characterId: await makeCharacter(table.ann), stat: 'INSIGHTFUL' } };
}

describe('idempotency keys', () => {
  const options = { idempotencyKey: 'once' };

  test('a repeat returns the first result, even with a revision that is now stale', async () => {
    const { ann, roll } = await readyToRoll();
    const revision = await ann.revision();
    api.dice(3, 4);
    const first = await ann.do('centuryCheckRoll', roll, TOTAL, { ...options, expectedRevision: revision });
    expect(await ann.do('centuryCheckRoll', roll, TOTAL, { ...options, expectedRevision: revision })).toEqual(
      first,
    );
    expect(await ann.revision()).toBe(revision + 1);
  });

  test('other input or another command under the same key is a conflict', async () => {
    const { ann, roll } = await readyToRoll();
    api.dice(3, 4);
    await ann.do('centuryCheckRoll', roll, '', options);
    expect(
      (await ann.try('centuryCheckRoll', { ...roll, stat: 'AGILE' }, '', options)).refusals,
    ).toMatchObject([{ code: 'IDEMPOTENCY_CONFLICT', field: ['options', 'idempotencyKey'] }]);
    expect(
      await ann.refusals('characterRename', { characterId: roll.characterId, name: 'X' }, options),
    ).toEqual(['IDEMPOTENCY_CONFLICT']);
  });

  test('a key belongs to one seat', async () => {
    const { ann, gm, roll } = await readyToRoll();
    api.dice(1, 1, 6, 6);
    expect((await ann.do('centuryCheckRoll', roll, TOTAL, options)).check.roll.total).toBe(2);
    expect((await gm.do('centuryCheckRoll', roll, TOTAL, options)).check.roll.total).toBe(12);
  });

  test('a refusal or a dry run leaves the key unused', async () => {
    const { ann, roll } = await readyToRoll();
    expect(await ann.refusals('centuryCheckRoll', { ...roll, modifier: 3 }, options)).toEqual(['FORBIDDEN']);
    await ann.do('centuryCheckRoll', roll, '', { ...options, dryRun: true });
    api.dice(2, 2);
    expect((await ann.do('centuryCheckRoll', roll, TOTAL, options)).check.roll.total).toBe(4);
  });

  test('a repeat returns the seat without its token', async () => {
    const gm = await api.campaign('TWENTIETH_CENTURY');
    const first = await gm.do('seatCreate', { name: 'Ann' }, 'seat { id } token', options);
    expect(first.token).toMatch(/^rk_/);
    expect(await gm.do('seatCreate', { name: 'Ann' }, 'seat { id } token', options)).toEqual({
      ...first,
      token: null,
    });
  });

  test('a key lasts 48 hours', async () => {
    const { ann, roll } = await readyToRoll();
    const totalAt = async (time) => {
      api.setTime(time);
      await forgetOldReceipts(api.server.platform);
      return (await ann.do('centuryCheckRoll', roll, TOTAL, options)).check.roll.total;
    };
    api.dice(1, 1, 6, 6);
    expect(await totalAt('2100-01-01T00:00Z')).toBe(2);
    expect(await totalAt('2100-01-02T23:59Z')).toBe(2);
    expect(await totalAt('2100-01-03T00:01Z')).toBe(12);
  });

  test.each(['', 'a\0b', '\ud800', 'k'.repeat(201)])('the key %j is refused', async (idempotencyKey) => {
    const { ann, roll } = await readyToRoll();
    expect((await ann.try('centuryCheckRoll', roll, '', { idempotencyKey })).refusals).toMatchObject([
      { code: 'INVALID_INPUT', field: ['options', 'idempotencyKey'] },
    ]);
  });
});

test('a stale revision is refused', async () => {
  const { ann, roll } = await readyToRoll();
  const expectedRevision = (await ann.revision()) - 1;
  expect(await ann.refusals('centuryCheckRoll', roll, { expectedRevision })).toEqual(['STALE_REVISION']);
});

test('a dry run rolls nothing and stores nothing', async () => {
  const { ann, roll } = await readyToRoll();
  const revision = await ann.revision();
  expect(await ann.try('centuryCheckRoll', roll, TOTAL, { dryRun: true })).toEqual({
    refusals: [],
    events: [],
    check: null,
  });
  expect(await ann.revision()).toBe(revision);
});

test('every fault is reported at once, each with its field', async () => {
  const { ann } = await centuryTable(api);
  const { refusals } = await ann.try('centuryCharacterCreate', {
    name: ' ',
    type: 'flaper',
    stats: { ...STATS, agile: 2 },
  });
  expect(refusals).toMatchObject([
    { code: 'INVALID_INPUT', field: ['input', 'name'], message: 'Name must not be blank.' },
    { code: 'INVALID_STATS', field: ['input', 'stats'], rule: { id: 'century.character.stats' } },
    {
      code: 'UNKNOWN_TYPE',
      field: ['input', 'type'],
      message: expect.stringContaining('Did you mean Flapper?'),
    },
  ]);
});

test.each(["Dr. O'Neil", '~ quick', 'Zoë', '__proto__', ' padded ', '👩‍✈️', '\\u0000 $1 "'])(
  'the name %j is kept as given',
  async (name) => {
    const { ann } = await centuryTable(api);
    expect(await sheet(ann, await makeCharacter(ann, { name }), 'name')).toEqual({ name });
  },
);

test.each(['', '\u200b ', 'a\0b', 'two\nlines', '\ud800', 'n'.repeat(201)])(
  'the name %j is refused',
  async (name) => {
    const { ann } = await centuryTable(api);
    const revision = await ann.revision();
    const { refusals } = await ann.try('centuryCharacterCreate', { name, type: 'HOBO', stats: STATS });
    expect(refusals).toMatchObject([{ code: 'INVALID_INPUT', field: ['input', 'name'] }]);
    expect(await ann.revision()).toBe(revision);
  },
);

test("another campaign's id is treated exactly like an unknown or malformed one", async () => {
  const { roll } = await readyToRoll();
  const { gm } = await centuryTable(api);
  for (const characterId of [
    roll.characterId,
    gm.id,
    crypto.randomUUID(),
    'nonsense',
    '',
    'a\0b',
    "'; --",
    'x'.repeat(5000),
  ]) {
    expect((await gm.try('centuryCheckRoll', { ...roll, characterId })).refusals).toEqual([
      {
        code: 'NOT_FOUND',
        message: 'There is no such character in this campaign.',
        field: ['input', 'characterId'],
        rule: null,
      },
    ]);
    expect(await sheet(gm, characterId, 'name')).toBeNull();
  }
});

test('when the GM acts for an absent player, the event names both', async () => {
  const { gm, bob, spectator, roll } = await readyToRoll();
  expect(await bob.refusals('centuryCheckRoll', roll)).toEqual(['FORBIDDEN']);
  expect(await spectator.refusals('centuryCheckRoll', roll)).toEqual(['FORBIDDEN']);
  api.dice(3, 4);
  const { events } = await gm.do('centuryCheckRoll', roll, 'events { actor { name } onBehalfOf { name } }');
  expect(events).toMatchObject([{ actor: { name: 'GM' }, onBehalfOf: { name: 'Ann' } }]);
});

test('a player types in dice only once the campaign allows it', async () => {
  const { gm, ann, roll } = await readyToRoll();
  expect(await ann.refusals('centuryCheckRoll', { ...roll, faces: [6, 6] })).toEqual(['FORBIDDEN']);
  await gm.do('campaignUpdate', { playersEnterDice: true });
  expect((await ann.do('centuryCheckRoll', { ...roll, faces: [6, 6] }, TOTAL)).check.roll.total).toBe(12);
  for (const faces of [[0, 3], [7, 1], [3], [], [1, 2, 3, 4]]) {
    expect(await ann.refusals('centuryCheckRoll', { ...roll, faces })).toEqual(['INVALID_DICE']);
  }
});

describeOnPostgres('at the same moment', () => {
  test('twelve repeats of one key make one roll', async () => {
    const { ann, roll } = await readyToRoll();
    api.dice(3, 4);
    const results = await Promise.all(
      Array.from({ length: 12 }, () => ann.do('centuryCheckRoll', roll, TOTAL, { idempotencyKey: 'k' })),
    );
    expect(results).toEqual(Array(12).fill(results[0]));
    expect((await ann.events()).filter(({ type }) => type === 'century.check.rolled')).toHaveLength(1);
  });

  test('of twelve commands that expect one revision, one is carried out', async () => {
    const { ann, roll } = await readyToRoll();
    const expectedRevision = await ann.revision();
    api.dice(3, 4);
    const codes = await Promise.all(
      Array.from({ length: 12 }, () => ann.refusals('centuryCheckRoll', roll, { expectedRevision })),
    );
    expect(codes.flat()).toEqual(Array(11).fill('STALE_REVISION'));
  });

  test('reads among writes all succeed, each with a whole list', async () => {
    const { ann, gm } = await centuryTable(api);
    const read = () =>
      gm.query(
        '{ campaign { characters { nodes { owner { name } ledger(account: "HEALTH") { nodes { balance } } } } } }',
      );
    const results = await Promise.all(
      Array.from({ length: 40 }, (_, index) => (index % 2 ? read() : makeCharacter(ann))),
    );
    for (const node of results.flatMap((result) => result.campaign?.characters.nodes ?? [])) {
      expect(node).toEqual({ owner: { name: 'Ann' }, ledger: { nodes: [{ balance: 4 }] } });
    }
    expect((await read()).campaign.characters.nodes).toHaveLength(20);
  });
});

test('a write that fails is neither acknowledged, announced nor kept, and its retry goes through', async () => {
  const { gm } = await centuryTable(api);
  const { database, eventBus } = api.server.platform;
  const [revision, announced, options] = [await gm.revision(), jest.fn(), { idempotencyKey: 'k' }];
  eventBus.on('committed', announced);

  await database.source.query('ALTER TABLE journal ADD CONSTRAINT jammed CHECK (false) NOT VALID');
  for (const mutation of ['centuryNpcCreate', 'seatCreate']) {
    await expect(gm.try(mutation, { name: 'Lost' }, '', options)).rejects.toThrow('INTERNAL_SERVER_ERROR');
  }
  await database.source.query('ALTER TABLE journal DROP CONSTRAINT jammed');
  const faults = api.server.logs.splice(0).flatMap(({ fault }) => fault?.message ?? []);
  expect(faults).toEqual(Array(2).fill(expect.stringContaining('jammed')));
  expect([await gm.revision(), announced.mock.calls.length]).toEqual([revision, 0]);

  await gm.do('centuryNpcCreate', { name: 'Lost' }, '', options);
  expect([await gm.revision(), announced.mock.calls.length]).toEqual([revision + 1, 1]);
  eventBus.off('committed', announced);
});
