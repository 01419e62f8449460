import { balanceOf } from '../../../kernel/campaign/characters';
import type { Refusal } from '../../../kernel/rules/refusals';
import { REFUSALS } from '../content/refusals';
import { GROWTH_RULES } from '../content/rules/growth';
import type { Arrears, FateCharacter } from './character';

// A latecomer's Potential buys no more than it would have in the phases that they missed.

export interface Purchases {
  skillPurchases: number;
  aspects: readonly string[];
  training: object | null;
}

/** How many of these aspects are paid for by a missed birth phase, and so bring no skill point. */
export const birthAspectsIn = ({ arrears }: FateCharacter, { aspects }: Purchases): number =>
  Math.min(aspects.length, arrears.aspectsOnly);

/** Each purchase uses the most restricted Potential that can pay for it. */
export function arrearsAfter(child: FateCharacter, plan: Purchases): Arrears {
  const birthAspects = birthAspectsIn(child, plan);
  const others = plan.skillPurchases + plan.aspects.length - birthAspects;
  return {
    aspectsOnly: child.arrears.aspectsOnly - birthAspects,
    noTraining: Math.max(0, child.arrears.noTraining - others),
  };
}

/** What is left of the arrears once the child's Potential has fallen to `potential`. */
export function arrearsWithin(arrears: Arrears, potential: number): Arrears {
  const aspectsOnly = Math.min(arrears.aspectsOnly, potential);
  return { aspectsOnly, noTraining: Math.min(arrears.noTraining, potential - aspectsOnly) };
}

/** For a plan that the child has enough Potential for. */
export function faultsInArrears(child: FateCharacter, plan: Purchases): Refusal[] {
  const { aspectsOnly, noTraining } = child.arrears;
  const refusal = (field: string, why: string) => [
    REFUSALS.NOT_ENOUGH_POTENTIAL(`${child.name} joined late, ${why}.`, {
      field,
      rule: GROWTH_RULES.latecomers,
    }),
  ];
  const forSkills = balanceOf(child, 'POTENTIAL') - aspectsOnly;
  if (plan.skillPurchases + (plan.training ? 1 : 0) > forSkills) {
    const field = plan.skillPurchases > 0 ? 'skillPurchases' : 'training';
    return refusal(field, `and the ${aspectsOnly} Potential from the phase of their birth buys only aspects`);
  }
  return plan.training && forSkills <= noTraining
    ? refusal('training', 'and has already trained once for each phase that they missed')
    : [];
}
