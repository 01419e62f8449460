import { checkOdds, purchaseOdds } from '../../../src/games/century/services/odds';
import { chance } from '../../../src/kernel/dice/chance';
import { ESTATE } from '../../support/century';
import { ring } from '../../support/combat';

const SIDES = [1, 2, 3, 4, 5, 6];
const PAIRS = SIDES.flatMap((a) => SIDES.map((b) => [a, b]));
const bands = ({ failure, partial, success }) => [failure, partial, success];

/** The three bands, counted with none of the game's code. */
function countByHand(modifier, keep) {
  const totals = PAIRS.flatMap(([a, b]) => PAIRS.map(([c, d]) => keep(a + b, c + d) + modifier));
  const within = (low, high) => chance(totals.filter((total) => total >= low && total <= high).length, 1296);
  return [within(-Infinity, 6), within(7, 9), within(10, Infinity)];
}

const first = (total) => total;

test('with Advantage at +0, success is 11/36', () => {
  expect(checkOdds({ modifier: 0, advantage: true }).success.exact).toBe('11/36');
});

test.each([-7, -3, -1, 0, 1, 2, 4, 8])('the odds at %i equal an independent count', (modifier) => {
  expect(bands(checkOdds({ modifier }))).toEqual(countByHand(modifier, first));
  expect(bands(checkOdds({ modifier, advantage: true }))).toEqual(countByHand(modifier, Math.max));
  expect(bands(checkOdds({ modifier, advantage: true, unlucky: true }))).toEqual(
    countByHand(modifier, Math.min),
  );
});

test('a meal at +0 costs nothing one time in six', () => {
  const { outcomes, bought, expectedCents } = purchaseOdds({ tier: 'meal' });
  expect(outcomes.map(({ paidCents, chance }) => [paidCents, chance.exact])).toEqual([
    [50, '5/12'],
    [25, '5/12'],
    [0, '1/6'],
  ]);
  expect([bought.exact, expectedCents]).toEqual(['1/1', 31.25]);
});

test('a Tycoon is sure of $20, and has even odds above it', () => {
  const lines = (priceCents) =>
    purchaseOdds({ priceCents }).outcomes.map(({ bought, walletPointsLost, chance }) => [
      bought,
      walletPointsLost,
      chance.exact,
    ]);
  expect(lines(2000)).toEqual([[true, 0, '1/1']]);
  expect(lines(2001)).toEqual([
    [false, 0, '1/2'],
    [true, 1, '1/4'],
    [true, 0, '1/4'],
  ]);
});

test.each([
  [{}, 'Give a tier'],
  [{ tier: 'siut' }, 'Did you mean Suit?'],
  [{ priceCents: 5000, modifier: 1 }, 'bare d12'],
])('purchase odds for %j are refused', (args, message) => {
  expect(() => purchaseOdds(args)).toThrow(message);
});

describe('for a real character', () => {
  test('a check counts the stat, the knack as the house plays it, and luck that has been called', () => {
    const { pc, ann, run } = ring();
    const next = (characterId, more) =>
      bands(ann.query('centuryNextCheckOdds', { characterId, stat: 'AGILE', ...more }));
    const [hobo, gambler] = [pc(), pc({ type: 'GAMBLER' })];
    expect(next(hobo, { knack: 'SNEAKING' })).toEqual(countByHand(1, Math.max));
    run('centuryHouseRulesSet', { knackBonus: 'PLUS_TWO' });
    expect(next(hobo, { knack: 'SNEAKING' })).toEqual(countByHand(3, first));
    run('centuryCheckRoll', { characterId: gambler, stat: 'AGILE', luck: 'LUCKY', faces: [1, 1, 1, 1] });
    run('centuryBadLuckCall', { characterId: gambler });
    expect(next(gambler)).toEqual(countByHand(1, Math.min));
    expect(ann.query('centuryNextCheckOdds', { characterId: 'nobody', stat: 'AGILE' })).toBeNull();
  });

  test.each([
    [{ type: 'DETECTIVE' }, { tier: 'SUIT' }, PAIRS],
    [
      { type: 'TYCOON', estate: ESTATE },
      { priceCents: 9000 },
      [...SIDES, ...SIDES.map((face) => face + 6)].map((face) => [face]),
    ],
  ])('the odds that %j buys %j equal playing every fall of the dice', (design, order, falls) => {
    const { pc, gm, run } = ring();
    const characterId = pc(design);
    if (order.tier) run('centuryWindfallGrant', { characterId, reason: 'A find' });
    const played = falls.map((faces) => {
      const { purchase } = run('centuryPurchaseMake', { characterId, ...order, faces });
      run('commandUndo', { reason: 'Counting' });
      return purchase;
    });
    const counted = ['FAILURE', 'PARTIAL', 'SUCCESS'].map((outcome) => {
      const alike = played.filter((purchase) => purchase.outcome === outcome);
      const [{ bought, paidCents, walletPointsLost }] = alike;
      return { outcome, bought, paidCents, walletPointsLost, chance: chance(alike.length, falls.length) };
    });
    expect(gm.query('centuryNextPurchaseOdds', { characterId, ...order }).outcomes).toEqual(counted);
  });

  test('a purchase that they cannot afford has no odds', () => {
    const { pc, ann } = ring();
    expect(() => ann.query('centuryNextPurchaseOdds', { characterId: pc(), tier: 'MEAL' })).toThrow(
      'needs 50 cents',
    );
  });
});
