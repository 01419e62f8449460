import { centuryTable, makeCharacter, makeNpc, sheet } from '../../support/century';
import { describeOnPostgres } from '../../support/database';
import { useApi } from '../../support/server';

const api = useApi();
const PURCHASE = 'purchase { bought paidCents roll { total } } character { cashCents walletPoints }';
let gm, ann;

beforeAll(async () => {
  ({ gm, ann } = await centuryTable(api));
});

test.each([
  ['MEAL', [3, 3], 50],
  ['MEAL', [3, 4], 25],
  ['MEAL', [4, 5], 25],
  ['MEAL', [5, 5], 0],
  ['SUIT', [3, 3], 500],
  ['SUIT', [3, 4], 300],
  ['SUIT', [4, 5], 300],
  ['SUIT', [5, 5], 0],
])('a %s on %j takes %i cents', async (tier, faces, paidCents) => {
  const characterId = await makeCharacter(ann, { type: 'DETECTIVE' });
  api.dice(...faces);
  expect(await ann.do('centuryPurchaseMake', { characterId, tier }, PURCHASE)).toMatchObject({
    purchase: { bought: true, paidCents },
    character: { cashCents: 1000 - paidCents },
  });
});

test.each([
  [1, false, 3],
  [6, false, 3],
  [7, true, 2],
  [9, true, 2],
  [10, true, 3],
  [12, true, 3],
])("a Tycoon's %i above $20 buys: %s, leaving %i Wallet Points", async (face, bought, walletPoints) => {
  const characterId = await makeCharacter(ann, { type: 'TYCOON' });
  api.dice(face);
  expect(await ann.do('centuryPurchaseMake', { characterId, priceCents: 2001 }, PURCHASE)).toMatchObject({
    purchase: { bought, paidCents: bought ? 2001 : 0, roll: { total: face } },
    character: { cashCents: 0, walletPoints },
  });
});

test('an amount that would overflow a balance names its field and changes nothing', async () => {
  const characterId = await makeCharacter(ann, { type: 'ORPHAN' });
  const revision = await gm.revision();
  const { refusals } = await gm.try('centuryCashAdjust', {
    characterId,
    cents: 2 ** 31 - 1,
    reason: 'A legacy',
  });
  expect(refusals).toMatchObject([{ code: 'INVALID_INPUT', field: ['input', 'cents'] }]);
  expect(await gm.revision()).toBe(revision);
});

test.each(["Dr. O'Neil", '~ quick', 'Zoë', '__proto__'])(
  'two NPCs called %s keep their own cash and wounds',
  async (name) => {
    const [one, other] = [await makeNpc(gm, { name }), await makeNpc(gm, { name })];
    await gm.do('centuryCashAdjust', { characterId: one, cents: 30, reason: name });
    await gm.do('centuryCashTransfer', { characterId: one, recipientId: other, cents: 10 });
    await gm.do('centuryHealthAdjust', { characterId: other, change: -9, reason: name });
    expect(await sheet(ann, one, 'name cashCents health')).toEqual({ name, cashCents: 20, health: 3 });
    expect(await sheet(ann, other, 'name cashCents health')).toEqual({ name, cashCents: 10, health: 0 });
  },
);

test('odds need no token, and a bad argument is named', async () => {
  expect(
    await api.anonymous.query(`{
      centuryCheckOdds(modifier: 0, advantage: true) { success { exact } }
      centuryPurchaseOdds(priceCents: 5000) { bought { exact } expectedCents outcomes { outcome } }
    }`),
  ).toMatchObject({
    centuryCheckOdds: { success: { exact: '11/36' } },
    centuryPurchaseOdds: { bought: { exact: '1/2' }, expectedCents: 2500 },
  });
  const { body } = await api.anonymous.post('{ centuryPurchaseOdds(tier: "meel") { expectedCents } }');
  expect(body.errors[0].message).toContain('Did you mean Meal?');
});

test("a character's odds list what would apply", async () => {
  const id = await makeCharacter(ann, { type: 'NURSE' });
  await gm.do('centuryWindfallGrant', { characterId: id, reason: 'A tip' });
  expect(
    await ann.query(
      `query ($id: ID!) {
        check: centuryNextCheckOdds(characterId: $id, stat: INSIGHTFUL, knack: "medicine") { droppedBecause success { exact } }
        meal: centuryNextPurchaseOdds(characterId: $id, tier: "MEAL") { modifiers { value rule { id } } }
      }`,
      { id },
    ),
  ).toEqual({
    check: { droppedBecause: 'Advantage from the Medicine knack', success: { exact: '11/36' } },
    meal: {
      modifiers: [
        { value: 0, rule: { id: 'century.money.purchase' } },
        { value: 1, rule: { id: 'century.money.windfall' } },
      ],
    },
  });
});

describeOnPostgres('at the same time', () => {
  test('sixty meals, each losing 50 cents, from $15 buy exactly thirty', async () => {
    const characterId = await makeCharacter(ann, { type: 'RACKETEER' });
    const order = () => gm.refusals('centuryPurchaseMake', { characterId, tier: 'MEAL', faces: [1, 1] });
    const refusals = await Promise.all(Array.from({ length: 60 }, order));
    expect(refusals.flat()).toEqual(Array(30).fill('INSUFFICIENT_FUNDS'));
    const { cashCents, ledger } = await sheet(
      ann,
      characterId,
      'cashCents ledger(account: "CASH") { nodes { balance } }',
    );
    expect(cashCents).toBe(0);
    expect(ledger.nodes.map(({ balance }) => balance)).toEqual(
      Array.from({ length: 31 }, (_, meals) => 1500 - 50 * meals),
    );
  });

  test('no hit is lost to a rename', async () => {
    const characterId = await makeNpc(gm, { maxHealth: 10 });
    await Promise.all(
      Array.from({ length: 6 }).flatMap(() => [
        gm.do('centuryHealthAdjust', { characterId, change: -1, reason: 'A brick' }),
        gm.do('characterRename', { characterId, name: 'Lefty' }),
      ]),
    );
    expect(await sheet(gm, characterId, 'name health')).toEqual({ name: 'Lefty', health: 4 });
  });
});
