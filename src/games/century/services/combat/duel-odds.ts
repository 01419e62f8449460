import { type Chance, chance } from '../../../../kernel/dice/chance';
import type { Range } from '../../content/stats';
import { healthOf } from '../character';
import type { HouseRules } from '../house-rules';
import type { Luck } from '../rolling';
import { type Mode, MODES, winsInsults } from './hits';
import { contest, type Exchange, exchanges, type Stance } from './round-odds';
import { type Contender, planFighting, planInsult } from './plans';
import { fightsArmed } from './weapons';

// The exact chance of each ending of a duel in which both fighters keep to one plan.

export interface Duellist extends Contender {
  /** Null when it is drawn afresh each round. */
  mode: Mode | null;
  range: Range;
  disarm: boolean;
  unarmed: boolean;
  luck: Luck | null;
}

function stanceOf(duellist: Duellist, mode: Mode, opponent: Duellist, houseRules: HouseRules): Stance {
  const { character, range, disarm, unarmed, luck } = duellist;
  return {
    mode,
    plan: planFighting(duellist, { action: mode, range, disarm, luck }, houseRules, [opponent.range]),
    armed: fightsArmed(character, { action: mode, range, unarmed }),
    disarm,
  };
}

const stancesOf = (duellist: Duellist, opponent: Duellist, houseRules: HouseRules): Stance[] =>
  (duellist.mode ? [duellist.mode] : MODES).map((mode) => stanceOf(duellist, mode, opponent, houseRules));

/** Every way that the next round can go, with who would then have the +1 from insults. */
export function nextRound(
  a: Duellist,
  b: Duellist,
  houseRules: HouseRules,
): (Exchange & { bonuses?: [boolean, boolean] })[] {
  const insults = () =>
    contest(planInsult(a, a.luck, houseRules), planInsult(b, b.luck, houseRules)).map(
      ({ totalA, totalB, ways }) => ({
        hitsToA: 0,
        hitsToB: 0,
        aDisarmed: false,
        bDisarmed: false,
        ways,
        bonuses: [winsInsults(totalA, totalB), winsInsults(totalB, totalA)] as [boolean, boolean],
      }),
    );
  return stancesOf(a, b, houseRules).flatMap((x) =>
    stancesOf(b, a, houseRules).flatMap((y) =>
      x.mode === 'DEFEND' && y.mode === 'DEFEND' ? insults() : exchanges(x, y, houseRules.extraHit),
    ),
  );
}

/** One who has woken with no health drops at the next hit. */
export const hitsToDrop = ({ character }: Contender): number => Math.max(1, healthOf(character));

/** Relative weights of what comes next: `hitsToA:hitsToB`, a lull, or NEVER. */
type Weights = Map<string, bigint>;
const NEVER = 'never';

/** A round without hits changes only who has the +1, so there are four kinds of lull. */
const lull = (bonusA = false, bonusB = false) => `${bonusA} ${bonusB}`;
const LULLS = [true, false].flatMap((bonusA) => [true, false].map((bonusB) => [bonusA, bonusB] as const));

const add = (weights: Weights, key: string, more: bigint) =>
  weights.set(key, (weights.get(key) ?? 0n) + more);
const whole = (weights: Weights) => [...weights.values()].reduce((total, weight) => total + weight, 0n);
const gcd = (x: bigint, y: bigint): bigint => (y === 0n ? x : gcd(y, x % y));

function reduced(weights: Weights): Weights {
  const common = [...weights.values()].reduce(gcd, 0n);
  return new Map([...weights].map(([key, weight]) => [key, weight / common]));
}

function weigh(a: Duellist, b: Duellist, houseRules: HouseRules): Weights {
  const weights: Weights = new Map();
  for (const { hitsToA, hitsToB, bonuses, ways } of nextRound(a, b, houseRules)) {
    add(
      weights,
      hitsToA + hitsToB > 0 ? `${hitsToA}:${hitsToB}` : lull(bonuses?.[0], bonuses?.[1]),
      BigInt(ways),
    );
  }
  return weights;
}

/** The round being declared. It alone has whatever the GM gave for one round only. */
const OPENING = 'opening';

const inLaterRound = (duellist: Duellist, insultBonus: boolean): Duellist => ({
  ...duellist,
  insultBonus,
  situation: duellist.situation?.thisRoundOnly ? null : duellist.situation,
});

/** For the opening and each lull that can come about, the chances of the first hits to land, however long they take. */
function firstHits(a: Duellist, b: Duellist, houseRules: HouseRules): Map<string, Weights> {
  const mayInsult = [a, b].every(({ mode }) => mode === null || mode === 'DEFEND');
  const after = new Map([[OPENING, weigh(a, b, houseRules)]]);
  for (const [bonusA, bonusB] of mayInsult ? LULLS : [[false, false] as const]) {
    after.set(lull(bonusA, bonusB), weigh(inLaterRound(a, bonusA), inLaterRound(b, bonusB), houseRules));
  }

  // Each lull in turn is replaced, wherever it can follow, by what can follow it.
  for (const [key, own] of after) {
    own.delete(key);
    if (own.size === 0) own.set(NEVER, 1n);
    const scale = whole(own);
    for (const [otherKey, other] of after) {
      const share = other.get(key);
      if (share === undefined) continue;
      other.delete(key);
      const merged = new Map([...other].map(([next, weight]) => [next, weight * scale]));
      for (const [next, weight] of own) add(merged, next, weight * share);
      after.set(otherKey, merged);
    }
  }
  return new Map([...after].map(([key, weights]) => [key, reduced(weights)]));
}

const DUEL_ENDINGS = ['aWins', 'bWins', 'bothDown', 'endless'] as const;
type DuelEnding = (typeof DUEL_ENDINGS)[number];
export type DuelOdds = Record<DuelEnding, Chance>;
type Ways = Record<DuelEnding, bigint>;

const noWays = (): Ways => ({ aWins: 0n, bWins: 0n, bothDown: 0n, endless: 0n });

export function duelOdds(a: Duellist, b: Duellist, houseRules: HouseRules): DuelOdds {
  const hits = firstHits(a, b, houseRules);
  const [opening, later] = [OPENING, lull()].map((key) => hits.get(key)) as [Weights, Weights];
  // Whole numbers throughout: with n health left between the two, ways are counted out of whole(later) ** n.
  const base = whole(later);
  const powers: bigint[] = [];
  const power = (exponent: number) => (powers[exponent] ??= base ** BigInt(exponent));
  const known = new Map<string, Ways>();

  function onward(weights: Weights, healthA: number, healthB: number): Ways {
    const ways = noWays();
    for (const [key, weight] of weights) {
      if (key === NEVER) {
        ways.endless += weight * power(healthA + healthB - 1);
        continue;
      }
      const [toA = 0, toB = 0] = key.split(':').map(Number);
      const [leftA, leftB] = [Math.max(0, healthA - toA), Math.max(0, healthB - toB)];
      const rest = from(leftA, leftB);
      const factor = weight * power(healthA - leftA + healthB - leftB - 1);
      for (const ending of DUEL_ENDINGS) ways[ending] += factor * rest[ending];
    }
    return ways;
  }

  function from(healthA: number, healthB: number): Ways {
    if (healthA === 0 || healthB === 0) {
      const ending = healthA > 0 ? 'aWins' : healthB > 0 ? 'bWins' : 'bothDown';
      return { ...noWays(), [ending]: power(healthA + healthB) };
    }
    const key = `${healthA}:${healthB}`;
    const ways = known.get(key) ?? onward(later, healthA, healthB);
    known.set(key, ways);
    return ways;
  }

  const [healthA, healthB] = [hitsToDrop(a), hitsToDrop(b)];
  const { aWins, bWins, bothDown, endless } = onward(opening, healthA, healthB);
  const all = whole(opening) * power(healthA + healthB - 1);
  return {
    aWins: chance(aWins, all),
    bWins: chance(bWins, all),
    bothDown: chance(bothDown, all),
    endless: chance(endless, all),
  };
}
