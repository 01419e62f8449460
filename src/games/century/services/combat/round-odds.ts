import type * as v from 'valibot';
import { type Chance, chance, everyFall, fallenDice } from '../../../../kernel/dice/chance';
import { sum } from '../../../../kernel/dice/rolls';
import { about } from '../../../../kernel/input/described';
import { flag, inputType, int, oneOf, or, record } from '../../../../kernel/input/shapes';
import { parseArgs } from '../../../../kernel/referee/query';
import { DEFAULT_HOUSE_RULES, EXTRA_HITS, type HouseRules } from '../house-rules';
import { barePlan, diceOf, rollPlan, type RollPlan } from '../rolling';
import { type Mode, MODES, settleAttack } from './hits';

// The odds of one round between two fighters, counted through the code that rolls and settles attacks.

/** Every roll is counted over the falls of two pairs, whether or not it uses both. */
const FALLS = 6 ** 4;

const diceTotals = new Map<string | undefined, [total: number, ways: number][]>();

export function totalsOf(plan: RollPlan): [total: number, ways: number][] {
  let totals = diceTotals.get(plan.keep?.pair);
  if (!totals) {
    const falls = everyFall('D6', diceOf(plan).count);
    const ways = new Map<number, number>();
    for (const faces of falls) {
      const { total } = rollPlan(fallenDice(faces), { ...plan, modifiers: [] });
      ways.set(total, (ways.get(total) ?? 0) + FALLS / falls.length);
    }
    diceTotals.set(plan.keep?.pair, (totals = [...ways]));
  }
  const added = sum(plan.modifiers.map(({ value }) => value));
  return totals.map(([total, ways]) => [total + added, ways]);
}

/** Every pair of totals that two rolls can come to. */
export function contest(a: RollPlan, b: RollPlan): { totalA: number; totalB: number; ways: number }[] {
  const totalsB = totalsOf(b);
  return totalsOf(a).flatMap(([totalA, waysA]) =>
    totalsB.map(([totalB, waysB]) => ({ totalA, totalB, ways: waysA * waysB })),
  );
}

export interface Stance {
  mode: Mode;
  plan: RollPlan;
  armed: boolean;
  disarm: boolean;
}

export interface Exchange {
  hitsToA: number;
  hitsToB: number;
  aDisarmed: boolean;
  bDisarmed: boolean;
  ways: number;
}

export function exchanges(a: Stance, b: Stance, extraHit: HouseRules['extraHit']): Exchange[] {
  const strike = ({ mode, armed, disarm }: Stance, total: number, target: Stance, against: number) =>
    settleAttack(
      { mode, armed, disarm, total },
      { guard: { mode: target.mode, total: against }, armed: target.armed },
      extraHit,
    )[0];
  return contest(a.plan, b.plan).map(({ totalA, totalB, ways }) => {
    const [toA, toB] = [strike(b, totalB, a, totalA), strike(a, totalA, b, totalB)];
    return {
      hitsToA: toA?.hits ?? 0,
      hitsToB: toB?.hits ?? 0,
      aDisarmed: a.armed && (toA?.disarms ?? false),
      bDisarmed: b.armed && (toB?.disarms ?? false),
      ways,
    };
  });
}

const waysIn = (some: readonly Exchange[]) => sum(some.map(({ ways }) => ways));

export const chanceThat = (all: readonly Exchange[], holds: (exchange: Exchange) => boolean): Chance =>
  chance(waysIn(all.filter(holds)), waysIn(all));

export interface RoundChance {
  hitsToA: number;
  hitsToB: number;
  chance: Chance;
}

/** One for each outcome that can happen, the lightest first. */
export function roundChances(all: readonly Exchange[]): RoundChance[] {
  const distinct = new Map(all.map((exchange) => [`${exchange.hitsToA}:${exchange.hitsToB}`, exchange]));
  return [...distinct.values()]
    .sort((x, y) => x.hitsToA - y.hitsToA || x.hitsToB - y.hitsToB)
    .map(({ hitsToA, hitsToB }) => ({
      hitsToA,
      hitsToB,
      chance: chanceThat(all, (other) => other.hitsToA === hitsToA && other.hitsToB === hitsToB),
    }));
}

const fighterShape = inputType(
  'CenturyFighterInput',
  'Any fighter, described by what matters to one round.',
  {
    action: about(oneOf(MODES, 'CenturyMode'), 'Mode', 'How they fight.'),
    modifier: about(
      or(int(-1_000, 1_000), 0),
      'Modifier',
      'All that they add to the roll, from -1,000 to 1,000.',
    ),
    advantage: about(flag(), 'Advantage', 'Whether they keep the higher of two pairs.'),
    armed: about(flag(), 'Armed', 'Whether they hold a weapon.'),
  },
);
export const roundOddsShape = record({
  a: about(fighterShape, 'One', 'One fighter.'),
  b: about(fighterShape, 'The other', 'The other.'),
  extraHit: about(
    or(oneOf(EXTRA_HITS, 'CenturyExtraHit'), DEFAULT_HOUSE_RULES.extraHit),
    'Extra hit',
    'The house rule to count by.',
  ),
});

const stanceOf = (fighter: v.InferOutput<typeof fighterShape>): Stance => ({
  mode: fighter.action,
  plan: barePlan(fighter),
  armed: fighter.armed,
  disarm: false,
});

/** The exact chance of each outcome of a round between any two fighters. */
export function roundOdds(args: v.InferInput<typeof roundOddsShape>): RoundChance[] {
  const { a, b, extraHit } = parseArgs(roundOddsShape, args);
  return roundChances(exchanges(stanceOf(a), stanceOf(b), extraHit));
}
