import { refTo } from '../../../../kernel/campaign/characters';
import type { Turn } from '../../../../kernel/referee/turn';
import type { FateCharacter } from '../character';
import { contestsFrom } from './contests';
import { type Generation, Generations, type Plan } from './documents';
import { PlanRevised } from './events';
import { namePlan } from './naming';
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

/** The other plans are public by now, so this one is not sealed. */
export function revisePlan(turn: Turn, child: FateCharacter, plan: Plan): void {
  const dropped = dropPlan(turn, turn.state.require(Generations), child.id);
  const order = ({ characterId }: { characterId: string }) => dropped.childIds.indexOf(characterId);
  const plans = [...dropped.plans, { characterId: child.id, plan }].sort((a, b) => order(a) - order(b));
  const generation = turn.put(Generations, { ...dropped, plans });
  const { phase, stage } = generation;
  turn.emit(PlanRevised, { phase, character: refTo(child), plan: namePlan(turn.state, child.id, plan) });
  if (stage === 'SPENDING') issueBudget(turn, generation, child);
}
