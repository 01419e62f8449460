import fc from 'fast-check';
import { clash } from '../../../../src/games/century/services/combat/clash';
import { plainChoice } from '../../../../src/games/century/services/combat/choice';
import { MODES } from '../../../../src/games/century/services/combat/hits';
import { roundOdds } from '../../../../src/games/century/services/combat/round-odds';
import { DEFAULT_HOUSE_RULES } from '../../../../src/games/century/services/house-rules';
import { chance, everyFall } from '../../../../src/kernel/dice/chance';
import { scriptedDice } from '../../../../src/kernel/dice/stream';
import { accepted, KNIFE, PISTOL, ring } from '../../../support/combat';

const statsOf = (all, charming = 0) => ({ forceful: all, agile: all, insightful: 0, charming });

function total(chances) {
  const [top, bottom] = chances
    .map(({ exact }) => exact.split('/').map(BigInt))
    .reduce(([a, b], [c, d]) => [a * d + c * b, b * d]);
  return top % bottom === 0n ? Number(top / bottom) : `${top}/${bottom}`;
}

/** A fighter as a round takes them. */
const intent = (id, targetId, { action, modifier = 0, advantage, armed, charming, insultBonus = false }) => ({
  characterId: id,
  insultBonus,
  choice: { ...plainChoice(action), targetId },
  character: {
    id,
    name: id,
    stats: statsOf(modifier, charming),
    knacks: [],
    luck: null,
    combatKnacks: advantage ? ['MELEE'] : [],
    items: armed ? [{ weapon: {} }] : [],
  },
});

/** Plays a round once for every way that the dice can fall. */
function everyRound(a, b, houseRules = DEFAULT_HOUSE_RULES) {
  const insults = a.action === 'DEFEND' && b.action === 'DEFEND';
  const intents = [intent('a', 'b', a), intent('b', 'a', b)];
  return everyFall('D6', !insults && (a.advantage || b.advantage) ? 6 : 4).map((faces) => {
    const [x, y] = clash(() => scriptedDice(faces), intents, houseRules);
    return { toA: y.blows[0]?.hits ?? 0, toB: x.blows[0]?.hits ?? 0, bonuses: [x.wonInsults, y.wonInsults] };
  });
}

function expectBruteForce(a, b, extraHit = 'AFTER_DOUBLING') {
  const rounds = everyRound(a, b, { ...DEFAULT_HOUSE_RULES, extraHit });
  const counts = {};
  for (const { toA, toB } of rounds) counts[`${toA}:${toB}`] = (counts[`${toA}:${toB}`] ?? 0) + 1;
  const odds = roundOdds({ a, b, extraHit });
  expect(
    Object.fromEntries(odds.map(({ hitsToA, hitsToB, chance }) => [`${hitsToA}:${hitsToB}`, chance])),
  ).toEqual(
    Object.fromEntries(Object.entries(counts).map(([key, ways]) => [key, chance(ways, rounds.length)])),
  );
  expect(total(odds.map(({ chance }) => chance))).toBe(1);
}

describe('one round', () => {
  test.each(MODES.flatMap((a) => MODES.map((b) => [a, b])))(
    '%s against %s equals a count over every face',
    (a, b) => {
      expectBruteForce({ action: a, modifier: 2, armed: true }, { action: b, modifier: 1 });
    },
  );

  test('so does Advantage, with the extra hit added first', () => {
    expectBruteForce(
      { action: 'ALL_OUT' },
      { action: 'ALL_OUT', advantage: true, armed: true },
      'BEFORE_DOUBLING',
    );
  });

  test('Careful against Careful, level, misses only on a tie', () => {
    const [nothing] = roundOdds({ a: { action: 'CAREFUL' }, b: { action: 'CAREFUL' } });
    expect(nothing).toMatchObject({ hitsToA: 0, hitsToB: 0, chance: { exact: '73/648' } });
  });

  test('a real pair gets knacks, weapons, insults and house rules, whatever has been declared', () => {
    const { npc, fight, run, ann } = ring();
    const [a, b] = [npc({ type: 'RACKETEER', weapon: PISTOL, stats: statsOf(1) }), npc({ maxHealth: 2 })];
    const { round, declare } = fight(a, b);
    run('centuryHouseRulesSet', { extraHit: 'BEFORE_DOUBLING' });
    round([a, 'DEFEND', { insultFaces: [6, 6, 6, 6] }], [b, 'DEFEND', { insultFaces: [1, 1] }]);
    const ask = () =>
      ann.query('centuryNextRoundOdds', {
        a: { characterId: a, action: 'CAREFUL', range: 'RANGED' },
        b: { characterId: b, action: 'DEFEND' },
      });
    const odds = ask();
    expect(odds.outcomes).toEqual(
      roundOdds({
        a: { action: 'CAREFUL', modifier: 2, advantage: true, armed: true },
        b: { action: 'DEFEND' },
        extraHit: 'BEFORE_DOUBLING',
      }),
    );
    expect(total([odds.bKnockedOut, odds.outcomes[0].chance])).toBe(1);
    accepted(declare(b, 'ALL_OUT', { faces: [6, 6] }));
    expect(ask()).toEqual(odds);
  });

  test('disarming needs to lead by 3', () => {
    const { npc, gm } = ring();
    const a = { characterId: npc(), action: 'ALL_OUT', disarm: true };
    const odds = gm.query('centuryNextRoundOdds', { a, b: { characterId: npc({ weapon: KNIFE }) } });
    const ways = everyFall('D6', 4).filter(([p, q, r, s]) => p + q - r - s >= 3).length;
    expect([odds.bDisarmed, odds.bKnockedOut.exact]).toEqual([chance(ways, 1296), '0/1']);
  });
});

describe('a duel', () => {
  test('left to chance agrees with playing it out round by round, insults and all', () => {
    const { npc, gm } = ring();
    const a = { characterId: npc({ maxHealth: 3, stats: statsOf(0, 3) }) };
    const b = { characterId: npc({ maxHealth: 2, stats: statsOf(1), weapon: KNIFE }) };
    const steps = new Map();
    const stepsFrom = ([bonusA, bonusB]) => {
      const counts = new Map();
      for (const [x, y] of MODES.flatMap((x) => MODES.map((y) => [x, y]))) {
        const fighterB = { action: y, modifier: 1, armed: true, insultBonus: bonusB };
        for (const outcome of everyRound({ action: x, charming: 3, insultBonus: bonusA }, fighterB)) {
          const key = JSON.stringify(outcome);
          counts.set(key, (counts.get(key) ?? 0) + 1 / 9 / 1296);
        }
      }
      return [...counts].map(([key, share]) => ({ ...JSON.parse(key), share }));
    };
    const endings = { aWins: 0, bWins: 0, bothDown: 0, endless: 0 };
    let open = new Map([[JSON.stringify([3, 2, [false, false]]), 1]]);
    for (let round = 0; round < 100; round++) {
      const next = new Map();
      for (const [key, weight] of open) {
        const [healthA, healthB, held] = JSON.parse(key);
        if (!steps.has(`${held}`)) steps.set(`${held}`, stepsFrom(held));
        for (const { toA, toB, bonuses, share } of steps.get(`${held}`)) {
          const [leftA, leftB] = [healthA - toA, healthB - toB];
          const state = JSON.stringify([leftA, leftB, bonuses]);
          if (leftA > 0 && leftB > 0) next.set(state, (next.get(state) ?? 0) + weight * share);
          else endings[leftA > 0 ? 'aWins' : leftB > 0 ? 'bWins' : 'bothDown'] += weight * share;
        }
      }
      open = next;
    }
    const odds = gm.query('centuryDuelOdds', { a, b });
    for (const [ending, probability] of Object.entries(endings))
      expect(odds[ending].probability).toBeCloseTo(probability, 10);
  });

  test('has endings that sum to exactly 1, and mirror when the fighters swap', () => {
    const fighter = fc.record({
      maxHealth: fc.integer({ min: 1, max: 6 }),
      stat: fc.integer({ min: -7, max: 7 }),
      type: fc.constantFrom(null, 'PUGILIST', 'FLAPPER'),
      weapon: fc.constantFrom(null, KNIFE),
      action: fc.constantFrom(null, ...MODES),
    });
    fc.assert(
      fc.property(fighter, fighter, (...pair) => {
        const { npc, gm } = ring();
        const [a, b] = pair.map(({ stat, action, ...rest }) => ({
          characterId: npc({ ...rest, stats: statsOf(stat) }),
          action,
        }));
        const odds = gm.query('centuryDuelOdds', { a, b });
        expect(total(Object.values(odds))).toBe(1);
        expect(gm.query('centuryDuelOdds', { a: b, b: a })).toEqual({
          ...odds,
          aWins: odds.bWins,
          bWins: odds.aWins,
        });
      }),
      { numRuns: 30 },
    );
  });

  test('never ends between two who only Defend', () => {
    const { npc, gm } = ring();
    const [a, b] = [npc(), npc()].map((characterId) => ({ characterId, action: 'DEFEND' }));
    expect(gm.query('centuryDuelOdds', { a, b }).endless.exact).toBe('1/1');
  });

  test('is best fought All-Out between equals', () => {
    const { npc, gm } = ring();
    const [a, b] = [npc({ maxHealth: 4 }), npc({ maxHealth: 4 })].map((characterId) => ({ characterId }));
    const { best, modes } = gm.query('centuryBestMode', { a, b });
    expect(best).toBe('ALL_OUT');
    expect(modes[1].duel).toEqual(gm.query('centuryDuelOdds', { a: { ...a, action: 'CAREFUL' }, b }));
    expect(modes[2].duel.bWins.exact).toBe('1/1');
  });

  test('is for the GM, up to 12 health', () => {
    const { npc, gm, ann } = ring();
    const [a, b, giant] = [12, 12, 13].map((maxHealth) => ({ characterId: npc({ maxHealth }) }));
    expect(total(Object.values(gm.query('centuryDuelOdds', { a, b })))).toBe(1);
    expect(() => gm.query('centuryDuelOdds', { a, b: giant })).toThrow('12 at most');
    expect(() => ann.query('centuryBestMode', { a, b })).toThrow('Only the GM');
  });
});
