import { type Dice, type Modifier, modifier, type Roll, roll, sum } from '../../../kernel/dice/rolls';
import { titled } from '../../../kernel/text/phrases';
import type { Rule } from '../../../kernel/rules/rules';
import { combatKnacksOf, type Knacks } from '../content/knacks';
import { CHECK_RULES } from '../content/rules/checks';
import { type Stat, statOf } from '../content/stats';
import type { CenturyCharacter } from './character';
import type { HouseRules } from './house-rules';

// Every 2d6 roll of the game is planned and rolled here, so no path can skip a knack.

export type Outcome = 'FAILURE' | 'PARTIAL' | 'SUCCESS';

export const LUCKS = ['LUCKY', 'UNLUCKY'] as const;
export type Luck = (typeof LUCKS)[number];

export function outcomeOf(total: number): Outcome {
  if (total >= 10) return 'SUCCESS';
  return total >= 7 ? 'PARTIAL' : 'FAILURE';
}

/** A roll, all but the dice. Checking typed-in faces, rolling and counting odds all start from one of these. */
export interface RollPlan {
  label: string;
  rule: Rule;
  /** Which of two pairs counts; null when only one is rolled. */
  keep: { pair: 'HIGHER' | 'LOWER'; why: string } | null;
  modifiers: Modifier[];
}

export interface RollSpec {
  stat: Stat;
  rule: Rule;
  /** What it is for, if not just the stat: `All-Out attack`. */
  purpose?: string;
  /** The name of a knack that the character has and that applies. */
  knack?: string | null;
  /** Advantage from the GM. */
  advantage?: boolean;
  /** What the GM gave it for: `ambush`. */
  advantageFrom?: string | null;
  luck?: Luck | null;
  modifiers?: Modifier[];
}

export type Roller = Pick<CenturyCharacter, 'name' | 'stats' | keyof Knacks>;

/** The knack that a roll on this stat draws on, given the one that was named. */
export function knackFor(roller: Roller, stat: Stat, named: string | null = null): string | null {
  const knacks = [...roller.knacks, ...combatKnacksOf(roller)];
  if (named !== null && knacks.includes(named)) return named;
  return stat === 'CHARMING' && knacks.includes('SOCIALIZING') ? 'SOCIALIZING' : null;
}

const BAD_LUCK = { pair: 'LOWER', why: 'bad luck' } as const;

function pairToKeep({ luck, advantage, advantageFrom }: RollSpec, knack: string | null): RollPlan['keep'] {
  if (luck === 'UNLUCKY') return BAD_LUCK;
  const higher = (source: string) => ({ pair: 'HIGHER', why: `Advantage from ${source}` }) as const;
  if (luck === 'LUCKY') return higher('luck');
  if (knack !== null) return higher(`the ${titled(knack)} knack`);
  return advantage ? higher(advantageFrom ?? 'the GM') : null;
}

export function planRoll(
  roller: Roller,
  { knackBonus }: Pick<HouseRules, 'knackBonus'>,
  spec: RollSpec,
): RollPlan {
  const { stat, rule } = spec;
  const knack = spec.knack ?? knackFor(roller, stat);
  const modifiers = [modifier(statOf(roller.stats, stat), titled(stat), rule)];
  const knackAdvantage = knack !== null && knackBonus === 'ADVANTAGE';
  if (knack !== null && !knackAdvantage)
    modifiers.push(modifier(2, `${titled(knack)} knack`, CHECK_RULES.knack));
  return {
    label: `${roller.name}: ${spec.purpose ?? titled(stat)}`,
    rule,
    keep: pairToKeep(spec, knackAdvantage ? knack : null),
    modifiers: [...modifiers, ...(spec.modifiers ?? [])],
  };
}

/** A roll that is known only by its numbers, for odds that name no character. */
export const barePlan = (roll: { modifier: number; advantage: boolean; unlucky?: boolean }): RollPlan => ({
  label: 'Odds',
  rule: CHECK_RULES.bands,
  keep: roll.unlucky ? BAD_LUCK : roll.advantage ? { pair: 'HIGHER', why: 'Advantage' } : null,
  modifiers: [modifier(roll.modifier, 'modifier', CHECK_RULES.bands)],
});

/** What `Scene.checkFaces` needs to know of a plan. */
export const diceOf = ({ keep, rule }: RollPlan) =>
  ({ kind: 'D6', count: keep ? 4 : 2, rule: keep ? CHECK_RULES.advantage : rule, why: keep?.why }) as const;

export function rollPlan(dice: Dice, plan: RollPlan, faces: readonly number[] | null = null): Roll {
  const { label, rule, modifiers, keep } = plan;
  const keepPair = (all: readonly number[]) => {
    const lead = sum(all.slice(0, 2)) - sum(all.slice(2));
    const first = keep?.pair === 'HIGHER' ? lead >= 0 : lead <= 0;
    return [first, first, !first, !first];
  };
  return roll(dice, {
    label,
    rule,
    modifiers,
    faces,
    kind: 'D6',
    count: keep ? 4 : 2,
    keep: keep ? { which: keepPair, why: keep.why } : undefined,
  });
}
