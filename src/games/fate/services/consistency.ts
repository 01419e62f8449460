import { balanceOf } from '../../../kernel/characters';
import { counted } from '../../../kernel/phrases';
import { checkOnImport } from '../../../kernel/saves/consistency';
import type { State } from '../../../kernel/state';
import { Characters } from './character';
import { Generations, type Plan } from './generation/documents';
import { costOf } from './generation/plans';
import { Plans } from './generation/sealed';

/** The commit of a phase takes the cost from the child's Potential, and cannot be refused. */
function faultInCost(state: State, characterId: string, plan: Plan): string | undefined {
  const child = state.require(Characters, characterId);
  const potential = balanceOf(child, 'POTENTIAL');
  if (costOf(plan) <= potential) return undefined;
  return `costs ${counted(costOf(plan), 'point')} of Experience, but ${child.name} has ${potential} Potential`;
}

export const consistency = [
  checkOnImport(Plans.kind, ({ characterId, content }, state, refuse) => {
    const fault = content && faultInCost(state, characterId, content);
    if (fault) refuse(['content'], fault);
  }),
  checkOnImport(Generations, ({ plans }, state, refuse) => {
    plans.forEach(({ characterId, plan }, index) => {
      const fault = faultInCost(state, characterId, plan);
      if (fault) refuse(['plans', index, 'plan'], fault);
    });
  }),
];
