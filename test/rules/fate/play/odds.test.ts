import { fateCheckOdds, fateOpposedOdds } from '../../../../src/games/fate/services/play/odds';
import { chance, everyFall } from '../../../../src/kernel/dice/chance';
import { playTable, showing } from './table';

const FALLS = everyFall('FUDGE', 4);
const total = (faces) => faces.reduce((a, b) => a + b);

/** Each result's exact chance, from `[result, ways]` pairs. */
function counted(played) {
  const all = total(played.map(([, ways]) => ways));
  const ways = new Map();
  for (const [result, count] of played)
    ways.set(JSON.stringify(result), (ways.get(JSON.stringify(result)) ?? 0) + count);
  return Object.fromEntries([...ways].map(([result, count]) => [result, chance(count, all).exact]));
}

const quoted = ({ results }) =>
  Object.fromEntries(results.map((entry) => [JSON.stringify(entry.result), entry.chance.exact]));

function sumOf(chances) {
  const fractions = chances.map(({ exact }) => exact.split('/').map(BigInt));
  const [top, bottom] = fractions.reduce(([a, b], [c, d]) => [a * d + c * b, b * d]);
  return chance(top, bottom).exact;
}

test.each([
  [0, 0, '50/81'],
  [0, 1, '31/81'],
  [2, 4, '5/27'],
  [0, 4, '1/81'],
  [0, 5, '0/1'],
  [4, 0, '1/1'],
])('rank %i reaches difficulty %i with a chance of %s', (rank, difficulty, exact) => {
  expect(fateCheckOdds({ rank, difficulty }).exact).toBe(exact);
});

test.each([0, 3, -9])(
  'opposed odds with a lead of %i match a count of all 6561 falls, and sum to 1',
  (rank) => {
    const margins = FALLS.flatMap((mine) => FALLS.map((theirs) => rank + total(mine) - total(theirs)));
    const share = (fits) => chance(margins.filter(fits).length, 6561);
    const odds = fateOpposedOdds({ rank, opposingRank: 0 });
    expect([odds.success, odds.tie, odds.failure]).toEqual(
      [1, 0, -1].map((sign) => share((margin) => Math.sign(margin) === sign)),
    );
    for (const entry of odds.results)
      expect(entry.chance).toEqual(share((margin) => margin === entry.result.margin));
    expect(sumOf(odds.results.map((entry) => entry.chance))).toBe('1/1');
  },
);

describe("a wounded child's next roll", () => {
  function wounded() {
    const table = playTable();
    const { gm, peterId, lucyId } = table;
    for (const wound of ['CLIPPED', 'INJURED']) gm.do('fateWoundInflict', { characterId: peterId, wound });
    for (const wound of ['HURT', 'HURT']) gm.do('fateWoundInflict', { characterId: lucyId, wound });
    const tryOut = (command, input) => {
      const { result } = gm.do(command, { ...input, final: true }).check;
      gm.do('commandUndo', { reason: 'Counting' });
      return result;
    };
    return {
      ...table,
      tryOut,
      attempt: { characterId: peterId, skill: 'fencing', ageMatters: true, modifier: -1 },
    };
  }

  test('has the odds found by playing all 81 falls against a difficulty', () => {
    const { ann, attempt, tryOut } = wounded();
    const input = { ...attempt, difficulty: 2 };
    const odds = ann.query('fateNextCheckOdds', input);
    expect(quoted(odds)).toEqual(
      counted(FALLS.map((faces) => [tryOut('fateCheckRoll', { ...input, faces }), 1])),
    );
    expect(odds.modifiers.map(({ source }) => source)).toEqual([
      'Good Fencing',
      'age',
      'Clipped',
      'Injured',
      'the situation',
    ]);
    expect(sumOf([odds.success, odds.tie, odds.failure])).toBe('1/1');
  });

  test('has the odds found by playing every pair of totals in an exchange, with wounds rolled up', () => {
    const { gm, lucyId, attempt, tryOut } = wounded();
    const opponent = { characterId: lucyId, skill: 'Brawling' };
    const totals = [-4, -3, -2, -1, 0, 1, 2, 3, 4];
    const ways = (sum) => FALLS.filter((faces) => total(faces) === sum).length;
    const played = totals.flatMap((mine) =>
      totals.map((theirs) => [
        tryOut('fateExchangeRoll', {
          ...attempt,
          faces: showing(mine),
          opponent: { ...opponent, faces: showing(theirs) },
        }),
        ways(mine) * ways(theirs),
      ]),
    );
    const odds = gm.query('fateNextCheckOdds', { ...attempt, opponent, exchange: true });
    expect(quoted(odds)).toEqual(counted(played));
    expect(odds.results.find(({ result }) => result.margin === 2).result.wound).toBe('INJURED');
  });

  test("has no odds for a seat that may not see the child's skills", () => {
    const { bob, attempt } = wounded();
    expect(() => bob.query('fateNextCheckOdds', { ...attempt, difficulty: 0 })).toThrow('not yours to see');
  });

  test('needs one thing to be measured against', () => {
    const { gm, attempt } = wounded();
    expect(() => gm.query('fateNextCheckOdds', attempt)).toThrow('Give a difficulty or an opponent');
    expect(() => gm.query('fateNextCheckOdds', { ...attempt, characterId: 'nobody', difficulty: 0 })).toThrow(
      'no such character',
    );
  });
});
