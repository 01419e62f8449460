import { refTo } from '../../../../kernel/campaign/characters';
import type { Turn } from '../../../../kernel/referee/turn';
import type { Refusal } from '../../../../kernel/rules/refusals';
import { sameName } from '../../../../kernel/text/names';
import { keepTerms, purseFor, termsOf } from '../advancement/documents';
import { sendTermsBack } from '../advancement/handing-in';
import { aspectKey, publicAspectsOf } from '../aspects';
import { Characters, type FateCharacter } from '../character';
import { PlanReopened } from '../generation/commands/planning';
import { sendBack } from '../generation/commands/spending';
import {
  directingSiblingId,
  type Generation,
  Generations,
  type Plan,
  planOf,
  type Raise,
} from '../generation/documents';
import { takesPart } from '../generation/family';
import { phaseToEnter } from '../generation/joining';
import { costOf, faultsInCost } from '../generation/plans';
import { purseOf } from '../generation/purses';
import { faultsInDirection, faultsInSpending, type Purse } from '../generation/raises';
import { dropPlan, reopenPlan } from '../generation/replanning';
import { Directions, Plans, prefetchPhase, Spendings } from '../generation/sealed';
import { changeCondition, conditionOf } from '../play/condition-document';
import { movePotential, potentialBy } from '../potential';
import type { Renaming } from './editing';

// Choices that were handed in before an amendment follow its new names, and go back if it makes them illegal.

const renamed = (renamings: readonly Renaming[], kind: Renaming['kind'], name: string): string =>
  renamings.find((renaming) => renaming.kind === kind && sameName(renaming.from, name))?.to ?? name;

const inTheOpen = (renamings: readonly Renaming[]) => renamings.filter(({ secret }) => !secret);

const renameRaises = (renamings: readonly Renaming[], raises: readonly Raise[]): Raise[] =>
  raises.map((raise) => ({ ...raise, skill: renamed(renamings, 'SKILL', raise.skill) }));

const renamePlan = (renamings: readonly Renaming[], { aspects, training, ...plan }: Plan): Plan => ({
  ...plan,
  aspects: aspects.map((aspect) => renamed(renamings, 'PERSONAL', aspect)),
  training: training?.trainer
    ? { ...training, trainer: renamed(renamings, 'CONNECTION', training.trainer) }
    : training,
});

const followKeys = (renamings: readonly Renaming[], ticks: string[]): string[] =>
  ticks.map((key) => {
    const renaming = renamings.find(({ kind, from }) => kind !== 'SKILL' && aspectKey(kind, from) === key);
    return renaming && renaming.kind !== 'SKILL' ? aspectKey(renaming.kind, renaming.to) : key;
  });

/** The ticks of an aspect that has left the table's view leave it too, whether it was removed or made secret. */
function followTicks(turn: Turn, id: string, renamings: readonly Renaming[]): void {
  const before = conditionOf(turn.state, id);
  const shown = publicAspectsOf(turn.state, turn.state.require(Characters, id)).map(({ key }) => key);
  const open = followKeys(inTheOpen(renamings), before.ticks);
  const ticks = open.filter((key) => shown.includes(key));
  const secretTicks = followKeys(renamings, [
    ...before.secretTicks,
    ...open.filter((key) => !shown.includes(key)),
  ]);
  if (JSON.stringify([ticks, secretTicks]) !== JSON.stringify([before.ticks, before.secretTicks]))
    changeCondition(turn, id, { ticks, secretTicks });
}

function renameChoices(turn: Turn, id: string, renamings: readonly Renaming[]): void {
  const [plan, directed, spending] = [
    Plans.of(turn.state, id),
    Directions.of(turn.state, id),
    Spendings.of(turn.state, id),
  ];
  if (plan) Plans.put(turn, id, renamePlan(renamings, plan));
  if (directed) Directions.put(turn, id, renameRaises(renamings, directed));
  if (spending) Spendings.put(turn, id, { ...spending, raises: renameRaises(renamings, spending.raises) });

  const generation = turn.state.require(Generations);
  if (generation.plans.some(({ characterId }) => characterId === id)) {
    const plans = generation.plans.map((each) =>
      each.characterId === id ? { ...each, plan: renamePlan(renamings, each.plan) } : each,
    );
    turn.put(Generations, { ...generation, plans });
  }
  const terms = termsOf(turn.state, id);
  if (!terms) return;
  keepTerms(turn, id, {
    ...terms,
    plan: renamePlan(renamings, terms.plan),
    directed: terms.directed && renameRaises(renamings, terms.directed),
    raises: terms.raises && renameRaises(renamings, terms.raises),
  });
}

/** Why placed points have to go back, and whether the directed ones do too. */
function objectionTo(purse: Purse, directed: readonly Raise[] | null, raises: readonly Raise[] | null) {
  const because = ([fault]: Refusal[], directedToo: boolean) =>
    fault && { note: `The sheet was amended. ${fault.message}`, directedToo };
  return (
    because(directed?.length ? faultsInDirection(purse, directed) : [], true) ??
    because(raises ? faultsInSpending(purse, directed ?? [], raises) : [], false)
  );
}

function reviewSpendings(turn: Turn, generation: Generation, id: string): void {
  const affected = generation.childIds.filter(
    (each) => each === id || directingSiblingId(generation, each) === id,
  );
  for (const child of turn.state.requireMany(Characters, affected)) {
    const [directed, spending] = [Directions.of(turn.state, child.id), Spendings.of(turn.state, child.id)];
    const objection = objectionTo(
      purseOf(turn.state, generation, child),
      directed ?? null,
      spending?.raises ?? null,
    );
    if (objection) sendBack(turn, generation.phase, child, objection);
  }
}

function reviewAdvancement(turn: Turn, child: FateCharacter): void {
  const terms = termsOf(turn.state, child.id);
  const objection =
    terms && objectionTo(purseFor(turn.state, child, terms.plan), terms.directed, terms.raises);
  if (objection) sendTermsBack(turn, child, terms, objection);
}

/** A new phase of birth brings or takes the Potential of the phases between, and may undo the child's part in this one. */
function moveBirth(turn: Turn, generation: Generation, before: FateCharacter, birthPhase: number): void {
  const { id } = before;
  const { phase } = generation;
  const change =
    potentialBy(turn.state, birthPhase, phase) - potentialBy(turn.state, before.birthPhase, phase);
  movePotential(turn, id, change, `Born in phase ${birthPhase}, not ${before.birthPhase}`);
  if (!takesPart(generation, before)) {
    turn.update(Characters, id, { joinsIn: phaseToEnter(generation) });
    return;
  }

  const child = turn.state.require(Characters, id);
  const plan = Plans.of(turn.state, id) ?? planOf(generation, id);
  // The phase of birth brings no skill points, so moving into it or out of it changes what any plan buys.
  const birthChanged = [before.birthPhase, birthPhase].includes(phase);
  if (birthPhase > phase) {
    turn.put(Generations, dropPlan(turn, generation, id));
  } else if (costOf(plan) > 0 && (birthChanged || faultsInCost(child, plan, 0).length > 0)) {
    reopenPlan(turn, generation, id);
    turn.emit(PlanReopened, { phase, character: refTo(child) });
  }
}

export function followAmendment(turn: Turn, before: FateCharacter, renamings: readonly Renaming[]): void {
  const { id } = before;
  followTicks(turn, id, renamings);
  const current = () => turn.state.require(Generations);
  if (!turn.state.get(Generations)?.childIds.includes(id)) return;
  prefetchPhase(turn.state, current().childIds);
  if (inTheOpen(renamings).length > 0) renameChoices(turn, id, inTheOpen(renamings));

  const child = turn.state.require(Characters, id);
  if (current().stage === 'DONE') return reviewAdvancement(turn, child);
  if (child.birthPhase !== before.birthPhase) moveBirth(turn, current(), before, child.birthPhase);
  if (current().stage === 'SPENDING') reviewSpendings(turn, current(), id);
}
