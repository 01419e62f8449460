import { refTo } from '../../../../kernel/campaign/characters';
import type { Turn } from '../../../../kernel/referee/turn';
import { type FateCharacter, growthAudience } from '../character';
import { contestsFrom, slipsIn } from './contests';
import { type Generation, Generations, type Plan, planOf } from './documents';
import { PlanRevised } from './events';
import { namePlan, planSeen } from './naming';
import { clearPhase } from './sealed';
import { issueBudget } from './stages';

// One child's plan changing while everyone else's stands.

/** Clears all that the child has handed in for the phase, and returns the generation without their plan. */
export function dropPlan(turn: Turn, generation: Generation, id: string): Generation {
  clearPhase(turn, [id]);
  const plans = generation.plans.filter(({ characterId }) => characterId !== id);
  return {
    ...generation,
    plans,
    replanningIds: generation.replanningIds.filter((childId) => childId !== id),
    // Once bidding has closed, budgets rest on its result.
    contests: generation.stage === 'BIDDING' ? contestsFrom(plans) : generation.contests,
  };
}

/** Has the child plan again. While planning is open, that needs only their sealed plan to go. */
export function reopenPlan(turn: Turn, generation: Generation, id: string): void {
  const dropped = dropPlan(turn, generation, id);
  if (generation.stage !== 'PLANNING')
    turn.put(Generations, { ...dropped, replanningIds: [...dropped.replanningIds, id] });
}

/** Planning has closed, so the table hears as much of this plan as it did of the others. */
export function revisePlan(turn: Turn, child: FateCharacter, plan: Plan): void {
  const dropped = dropPlan(turn, turn.state.require(Generations), child.id);
  const order = ({ characterId }: { characterId: string }) => dropped.childIds.indexOf(characterId);
  const plans = [...dropped.plans, { characterId: child.id, plan }].sort((a, b) => order(a) - order(b));
  const generation = turn.put(Generations, { ...dropped, plans });
  const { phase, stage } = generation;
  const told = planSeen(namePlan(turn.state, child.id, plan), growthAudience(turn.state, child) === null);
  turn.emit(PlanRevised, { phase, character: refTo(child), plan: told });
  if (stage === 'SPENDING') issueBudget(turn, generation, child);
}

/** The generation with other purchases in the child's plan. */
export const withPurchases = (
  generation: Generation,
  id: string,
  { skillPurchases, aspects }: Plan,
): Generation => ({
  ...generation,
  plans: generation.plans.map((each) =>
    each.characterId === id ? { ...each, plan: { ...each.plan, skillPurchases, aspects } } : each,
  ),
});

/** For a child whose spending was sent back. Their slip, and any directed points, stand. */
export function revisePurchases(turn: Turn, child: FateCharacter, plan: Plan): void {
  const generation = turn.put(Generations, withPurchases(turn.state.require(Generations), child.id, plan));
  const revised = namePlan(turn.state, child.id, planOf(generation, child.id));
  turn.emit(
    PlanRevised,
    { phase: generation.phase, character: refTo(child), plan: revised },
    growthAudience(turn.state, child),
  );
  issueBudget(turn, generation, child, slipsIn(turn.state, generation).get(child.id));
}
