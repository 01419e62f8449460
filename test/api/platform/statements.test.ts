import { centuryTable, makeCharacter, makeNpc } from '../../support/century';
import { useApi } from '../../support/server';
import { statementsDuring } from '../../support/statements';

const api = useApi({ realDice: true });

const page = (fields) => `{ campaign { characters { nodes { ${fields} } } } }`;

/** The statements that name the campaign, as counted on version 0.1.0, and what sends them. */
const RELEASED = [
  [
    'a check',
    4,
    ({ ann, characterId }) =>
      ann.do('centuryCheckRoll', { characterId, stat: 'AGILE' }, '', { idempotencyKey: 'k' }),
  ],
  [
    'a payment',
    4,
    ({ gm, characterId }) => gm.do('centuryCashAdjust', { characterId, cents: 5, reason: 'Wages' }),
  ],
  ['a change of settings', 4, ({ gm }) => gm.do('campaignUpdate', { name: 'Renamed' })],
  [
    'a page of sheets',
    2,
    ({ gm }) =>
      gm.query(page('name ... on CenturyCharacter { health cashCents type { name } items { name } }')),
  ],
  [
    'a page of sheets with owners and ledgers',
    4,
    ({ gm }) => gm.query(page('name owner { name } ledger { nodes { change } }')),
  ],
];

test.each(RELEASED)('%s takes at most %d statements', async (_what, released, send) => {
  const table = await centuryTable(api);
  await makeCharacter(table.bob);
  const characterId = await makeCharacter(table.ann);
  const { length } = await statementsDuring(api, table.gm.campaignId, () => send({ ...table, characterId }));
  expect(length).toBeGreaterThan(0);
  expect(length).toBeLessThanOrEqual(released);
});

test("a check is the token's look-up, one read and one write", async () => {
  const { gm, ann } = await centuryTable(api);
  const check = { characterId: await makeCharacter(ann), stat: 'AGILE' };
  expect(await statementsDuring(api, gm.campaignId, () => ann.do('centuryCheckRoll', check))).toHaveLength(3);
});

describe('a query that has been sent before', () => {
  const NAMES = '{ campaign { characters(last: 2) { nodes { name } } } }';
  const namesFor = async (seat) =>
    (await seat.query(NAMES)).campaign.characters.nodes.map(({ name }) => name);

  async function table() {
    const seats = await centuryTable(api);
    for (const name of ['Rex', 'Sam']) await makeCharacter(seats.ann, { name });
    await makeNpc(seats.gm, { name: 'Dr Vane', visibility: 'HIDDEN' });
    for (const seat of [seats.gm, seats.bob]) await namesFor(seat);
    return seats;
  }

  test("is the token's look-up and one read, of the campaign as it now stands", async () => {
    const { gm, ann } = await table();
    await makeCharacter(ann, { name: 'Pip' });
    let names;
    const sent = await statementsDuring(api, gm.campaignId, async () => (names = await namesFor(gm)));
    expect([names, sent.length]).toEqual([['Dr Vane', 'Pip'], 2]);
  });

  test("follows the seat's role, and ends with its token", async () => {
    const { gm, bob } = await table();
    expect(await namesFor(bob)).toEqual(['Rex', 'Sam']);
    await gm.do('seatUpdate', { seatId: bob.id, role: 'GM' });
    expect(await namesFor(bob)).toEqual(['Sam', 'Dr Vane']);
    await gm.do('seatTokenReissue', { seatId: bob.id });
    expect((await bob.post(NAMES)).status).toBe(401);
  });
});
