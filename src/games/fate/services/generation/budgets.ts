import type { Documents } from '../../../../kernel/state/state';
import type { FateCharacter } from '../character';
import { BLANK_SLIP, type Budget, contestEntered, type Generation, planOf, type Slip } from './documents';
import { siblingIn } from './family';
import { POINTS_PER_ASPECT, POINTS_PER_PURCHASE } from './plans';
import type { Purse } from './raises';
import { Budgets } from './sealed';

export const pointsGiven = ({ gifts }: Slip): number => gifts.reduce((sum, { points }) => sum + points, 0);

/** The table of training, row by row. Until a contest is decided, it counts as lost. */
export function fromTraining(generation: Generation, id: string, bid: number | null): Budget {
  const { training } = planOf(generation, id);
  if (!training) return { points: 0, directed: 0, directedMax: 0 };
  const contest = contestEntered(generation, id);
  if (!contest) return { points: 4, directed: 1, directedMax: training.trainer === null ? 1 : 4 };
  const prize = contest.winnerId === id ? 1 : 0;
  const directed = (bid ?? 1) + prize;
  return { points: 3 + prize, directed, directedMax: directed };
}

export function budgetFor(generation: Generation, child: FateCharacter, slip: Slip = BLANK_SLIP): Budget {
  const { skillPurchases, aspects } = planOf(generation, child.id);
  const training = fromTraining(generation, child.id, slip.bid);
  const bought =
    child.birthPhase === generation.phase
      ? 0
      : skillPurchases * POINTS_PER_PURCHASE + aspects.length * POINTS_PER_ASPECT;
  const points = Math.max(0, training.points + bought - pointsGiven(slip));
  // An outside trainer directs no more than the gifts have left.
  return {
    ...training,
    points,
    directedMax: Math.max(training.directed, Math.min(training.directedMax, points)),
  };
}

/** Worked out from the plan alone, so it tells nothing of any slip. */
export const buysPoints = (generation: Generation, child: FateCharacter): boolean =>
  budgetFor(generation, child).points > 0;

/** The points that the child can give away: all but the fewest that someone else must direct. */
export function meansOf(generation: Generation, child: FateCharacter, bid: number | null): number {
  const { points, directed } = budgetFor(generation, child, { bid, gifts: [] });
  return points - directed;
}

/** While spending. Without a budget that `documents` can read, it is worked out as if the slip were blank. */
export function purseOf(documents: Documents, generation: Generation, child: FateCharacter): Purse {
  return {
    child,
    phase: generation.phase,
    budget: Budgets.of(documents, child.id) ?? budgetFor(generation, child),
    trainer: siblingIn(documents, planOf(generation, child.id)),
  };
}
