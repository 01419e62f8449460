import { balanceOf } from '../../../../kernel/campaign/characters';
import { readEach } from '../../../../kernel/state/source';
import type { Turn } from '../../../../kernel/referee/turn';
import type { FateCharacter } from '../character';
import { hasToSpend, purseOf } from './purses';
import { contestOf, EMPTY_PLAN, type Generation, type Plan, type StandingOrder } from './documents';
import { idsOf, livingIn, siblingIn } from './family';
import { type Hand, handInDirection, handInPlan, handInSlip, handInSpending } from './handing-in';
import { optionsFor } from './options';
import { faultsInTiming, lessonsFor } from './plans';
import { revisePlan } from './replanning';
import { Directions, Plans, prefetchPhase, Slips, Spendings, StandingOrders } from './sealed';
import { companionsOf } from './ties';
import { budgetFor } from './budgets';

/** As much of a standing plan as the child can follow now: training first, then aspects, then skill purchases. */
function withinMeans({ turn, phase, child }: Hand, wish: Plan): Plan {
  const newborn = child.birthPhase === phase;
  const potential = balanceOf(child, 'POTENTIAL');
  const sibling = siblingIn(turn.state, wish);
  const futile = sibling && (sibling.retired || lessonsFor(child, sibling, phase).length === 0);
  const { aspectsOnly, noTraining } = child.arrears;
  const training = newborn || futile || potential <= aspectsOnly + noTraining ? null : wish.training;
  const left = potential - (training ? 1 : 0);
  const aspects = wish.aspects.slice(0, left);
  const skillPurchases = newborn
    ? 0
    : Math.min(wish.skillPurchases, left - Math.max(aspects.length, aspectsOnly));
  const plan = { skillPurchases, aspects, training, activity: wish.activity };
  return faultsInTiming(child, phase, plan).length === 0 ? plan : { ...EMPTY_PLAN, activity: wish.activity };
}

/** How to play for one child, or undefined if no legal choice can be made for them. */
function standInFor(
  hand: Hand,
  generation: Generation,
  order: StandingOrder | undefined,
): (() => void) | undefined {
  const { turn, child } = hand;
  if (generation.replanningIds.includes(child.id)) return () => revisePlan(turn, child, EMPTY_PLAN);
  if (generation.stage === 'PLANNING') {
    const plan = order ? withinMeans(hand, order.plan) : EMPTY_PLAN;
    return () => handInPlan(hand, plan);
  }
  if (generation.stage === 'BIDDING') return () => handInSlip(hand, { bid: order?.bid ?? 1, gifts: [] });

  const purse = purseOf(turn.state, generation, child);
  const placed = Directions.of(turn.state, child.id) ?? (purse.budget.directed === 0 ? [] : undefined);
  // A trainer does not take the pupil's hopes as orders.
  // A sibling reads the lesson, so it is picked as if the pupil had given nothing away.
  const forTrainer = purse.trainer ? { ...purse, budget: budgetFor(generation, child) } : purse;
  const directed = placed ?? optionsFor({ purse: forTrainer, directed: null }, [], 1)[0]?.raises;
  const raises = directed && optionsFor({ purse, directed }, order?.hopes ?? [], 1)[0]?.raises;
  if (!directed || !raises) return undefined;
  const stances = order
    ? companionsOf(generation, child.id).map((towardId) => ({ towardId, stance: order.stance }))
    : [];
  return () => {
    if (!placed) handInDirection({ ...hand, madeBy: 'DEFAULT' }, directed);
    handInSpending(hand, { raises, stances });
  };
}

/** Works out a choice for everyone who is awaited. It is `complete` if that leaves nobody. */
export function standIn(turn: Turn, generation: Generation) {
  const { phase, stage } = generation;
  prefetchPhase(turn.state, generation.childIds);
  const living = livingIn(turn.state, generation);
  const sealed = stage === 'PLANNING' ? Plans : stage === 'BIDDING' ? Slips : Spendings;
  const done = sealed.read(turn.state, idsOf(living));
  const orders = StandingOrders.read(turn.state, idsOf(living));
  const hasPart = (child: FateCharacter) => {
    if (stage === 'BIDDING') return contestOf(generation, child.id) !== undefined;
    return stage === 'PLANNING' || hasToSpend(turn.state, generation, child.id);
  };
  const parts = readEach(
    living.filter(
      (child) => generation.replanningIds.includes(child.id) || (!done.has(child.id) && hasPart(child)),
    ),
    (child) => {
      const order = orders.get(child.id);
      const hand: Hand = { turn, phase, child, madeBy: order ? 'STANDING_ORDER' : 'DEFAULT' };
      return { child, act: standInFor(hand, generation, order) };
    },
  );
  return {
    absent: parts.filter(({ act }) => act).map(({ child }) => child),
    complete: parts.every(({ act }) => act),
    play: () => parts.forEach(({ act }) => act?.()),
  };
}
