import type { Rule } from '../../../../kernel/rules/rules';
import { COMBAT_RULES } from '../../content/rules/combat';
import type { HouseRules } from '../house-rules';

// The hit table. Rounds and odds are both settled here.

export const MODES = ['ALL_OUT', 'CAREFUL', 'DEFEND'] as const;
export type Mode = (typeof MODES)[number];

export const MODE_NAMES = { ALL_OUT: 'All-Out', CAREFUL: 'Careful', DEFEND: 'Defend' } as const;

/** What an unopposed attack, or a roll in a chase, must reach. */
export const MAKES_IT = 7;
const EXTRA_HIT_FROM = 12;

export interface Guard {
  mode: Mode;
  total: number;
}

export interface Attack extends Guard {
  armed: boolean;
  disarm: boolean;
}

export interface Target {
  /** Null when they are too busy to oppose it. */
  guard: Guard | null;
  armed: boolean;
}

/** What an attack does to one target. */
export interface Blow {
  hits: number;
  disarms: boolean;
  /** The reckoning, step by step. */
  steps: { text: string; rule: Rule }[];
}

type ExtraHit = HouseRules['extraHit'];

function lands({ mode, total, disarm }: Attack, guard: Guard | null): boolean {
  if (!guard) return total >= MAKES_IT;
  const trade = mode === 'ALL_OUT' && guard.mode === 'ALL_OUT' && !disarm;
  return trade ? total >= guard.total : total > guard.total;
}

function addUp(base: number, steps: Blow['steps'], doubled: boolean, extra: ExtraHit | null): Blow {
  const doubling = doubled ? [{ text: 'doubled by a weapon', rule: COMBAT_RULES.doubling }] : [];
  const adding = extra ? [{ text: `+1 for ${EXTRA_HIT_FROM} or more`, rule: COMBAT_RULES.extraHit }] : [];
  const times = doubled ? 2 : 1;
  const early = extra === 'BEFORE_DOUBLING';
  return {
    hits: early ? (base + 1) * times : base * times + adding.length,
    disarms: false,
    steps: early ? [...steps, ...adding, ...doubling] : [...steps, ...doubling, ...adding],
  };
}

/** The blow to the target and, if the attack splits, a second. Nothing for a fighter who Defends. */
export function settleAttack(
  attack: Attack,
  { guard, armed }: Target,
  extraHit: ExtraHit,
  second: Pick<Target, 'armed'> | null = null,
): Blow[] {
  if (attack.mode === 'DEFEND') return [];
  const against = guard ? `against ${MODE_NAMES[guard.mode]} ${guard.total}` : 'unopposed';
  const contest = `${MODE_NAMES[attack.mode]} ${attack.total} ${against}`;
  const table = guard ? COMBAT_RULES.hits : COMBAT_RULES.busy;
  const landed = lands(attack, guard);
  if (attack.disarm || !landed) {
    const rule = attack.disarm ? COMBAT_RULES.disarmTerms : table;
    return [{ hits: 0, disarms: landed, steps: [{ text: contest, rule }] }];
  }

  const extra = attack.total >= EXTRA_HIT_FROM ? extraHit : null;
  const doubled = attack.armed && !armed;
  if (second && attack.mode === 'ALL_OUT' && guard?.mode === 'ALL_OUT' && attack.total > guard.total) {
    const split = [{ text: `${contest} splits for 1 each`, rule: COMBAT_RULES.split }];
    return [addUp(1, split, doubled, extra), addUp(1, split, attack.armed && !second.armed, null)];
  }
  const base = attack.mode === 'ALL_OUT' && guard?.mode !== 'DEFEND' ? 2 : 1;
  return [addUp(base, [{ text: `${contest} deals ${base}`, rule: table }], doubled, extra)];
}

export const winsInsults = (own: number, other: number): boolean => own >= other;
