import { balanceOf } from '../../../../kernel/campaign/characters';
import type { Document } from '../../../../kernel/state/documents';
import { counted } from '../../../../kernel/text/phrases';
import { checkOnImport, type Refuse } from '../../../../kernel/saves/consistency';
import type { State } from '../../../../kernel/state/state';
import { LAST_PHASE } from '../../content/phases';
import { Advancements } from '../advancement/documents';
import { Characters } from '../character';
import { budgetFor } from '../generation/budgets';
import { contestantsOf } from '../generation/contests';
import { type Generation, Generations, type Plan } from '../generation/documents';
import { takesPart } from '../generation/family';
import { costOf } from '../generation/plans';
import { ranksIn } from '../generation/raises';
import {
  Budgets,
  Directions,
  Notes,
  Plans,
  Returns,
  Slips,
  Spendings,
  StandingOrders,
} from '../generation/sealed';
import { checkDistinct, checkSize, keptByCharacter } from './common';

/** The commit of a phase takes the cost from the child's Potential, and cannot be refused. */
function faultInPlan(state: State, characterId: string, plan: Plan): string | undefined {
  const child = state.require(Characters, characterId);
  const potential = balanceOf(child, 'POTENTIAL');
  if (plan.training && Object.values(plan.training).filter((given) => given !== null).length !== 1)
    return 'must train with exactly one of a parent, a sibling and an outside trainer';
  if (costOf(plan) <= potential) return undefined;
  return `costs ${counted(costOf(plan), 'point')} of Experience, but ${child.name} has ${potential} Potential`;
}

function checkFamily(generation: Generation, state: State, refuse: Refuse): void {
  const { phase, childIds, plans, replanningIds } = generation;
  checkSize(refuse, ['phase'], phase, LAST_PHASE);
  checkDistinct(refuse, ['childIds'], childIds);
  const children = state.requireMany(Characters, childIds);
  children.forEach(({ ownerId, retired }, index) => {
    if (ownerId === null || retired) refuse(['childIds', index], "must be a player's child who is in play");
  });
  const takingPart = children.filter((child) => takesPart(generation, child)).map(({ id }) => id);
  const absent = 'must be a child who takes part in this phase';
  checkDistinct(
    refuse,
    ['plans'],
    plans.map(({ characterId }) => characterId),
  );
  plans.forEach(({ characterId, plan }, index) => {
    if (!takingPart.includes(characterId)) refuse(['plans', index, 'characterId'], absent);
    const fault = faultInPlan(state, characterId, plan);
    if (fault) refuse(['plans', index, 'plan'], fault);
  });
  replanningIds.forEach((id, index) => {
    if (!takingPart.includes(id)) refuse(['replanningIds', index], absent);
  });
}

function checkContests({ stage, contests, plans }: Generation, _: State, refuse: Refuse): void {
  contests.forEach((contest, index) => {
    const contestants = contestantsOf(contest);
    checkDistinct(refuse, ['contests', index, 'sides'], contestants);
    if (contest.winnerId !== null && !contestants.includes(contest.winnerId))
      refuse(['contests', index, 'winnerId'], 'must be one of the contestants');
    const wanting = plans.filter(({ plan }) => plan.training?.parent === contest.parent);
    const asPlanned =
      contestants.length === wanting.length &&
      wanting.every(({ characterId }) => contestants.includes(characterId));
    // Once a contest is decided it stands, whatever becomes of the plans.
    if (stage === 'BIDDING' && !asPlanned)
      refuse(['contests', index, 'sides'], 'must be the children who plan to train with that parent');
  });
}

/** The commit takes every placed point from the ledger, so there must be that many to take. */
function checkPlaced(
  { characterId }: Document & { characterId: string },
  state: State,
  refuse: Refuse,
): void {
  const generation = state.get(Generations);
  if (generation?.stage !== 'SPENDING') return refuse([], 'belongs to spending, which is not open');
  const child = state.require(Characters, characterId);
  const { points } = Budgets.of(state, characterId) ?? budgetFor(generation, child);
  const spending = Spendings.of(state, characterId);
  const placed = ranksIn([...(Directions.of(state, characterId) ?? []), ...(spending?.raises ?? [])]);
  if (spending ? placed !== points : placed > points)
    refuse(['content'], `places ${counted(placed, 'point')} in all, but ${child.name} has ${points}`);
}

export const generationChecks = [
  ...[Plans, Slips, Budgets, Directions, Spendings, Notes, Returns, StandingOrders].map(({ kind }) =>
    keptByCharacter(kind),
  ),
  keptByCharacter(Advancements),
  checkOnImport(Generations, checkFamily),
  checkOnImport(Generations, checkContests),
  checkOnImport(Plans.kind, ({ characterId, content }, state, refuse) => {
    const fault = content && faultInPlan(state, characterId, content);
    if (fault) refuse(['content'], fault);
  }),
  checkOnImport(Slips.kind, ({ content }, _, refuse) => {
    checkSize(refuse, ['content', 'bid'], content?.bid ?? null, 3);
    content?.gifts.forEach(({ points }, index) =>
      checkSize(refuse, ['content', 'gifts', index, 'points'], points),
    );
  }),
  checkOnImport(StandingOrders.kind, ({ content }, _, refuse) =>
    checkSize(refuse, ['content', 'bid'], content?.bid ?? null, 3),
  ),
  checkOnImport(Budgets.kind, ({ characterId, content }, state, refuse) => {
    const generation = state.get(Generations);
    if (generation?.stage !== 'SPENDING') return refuse([], 'belongs to spending, which is not open');
    const { points } = budgetFor(generation, state.require(Characters, characterId));
    if (content && content.points > points)
      refuse(['content', 'points'], `must be at most the ${points} that the plan buys`);
    if (content && content.directed > content.points)
      refuse(['content', 'directed'], 'must be at most the points');
  }),
  checkOnImport(Directions.kind, checkPlaced),
  checkOnImport(Spendings.kind, checkPlaced),
  checkOnImport(Advancements, ({ terms }, _, refuse) =>
    checkSize(refuse, ['terms', 'plan', 'skillPurchases'], terms?.plan.skillPurchases ?? null),
  ),
];
