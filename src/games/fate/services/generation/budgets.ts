import type { Documents } from '../../../../kernel/state/state';
import type { FateCharacter } from '../character';
import { pointsToBalance } from '../pyramid/pyramid';
import { BLANK_SLIP, type Budget, contestEntered, type Generation, planOf, type Slip } from './documents';
import { siblingIn } from './family';
import { lessonsFor, pointsFrom } from './plans';
import { pointsOwed, raised, rungsOf } from './raises';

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
  const purchases = { ...planOf(generation, child.id), training: null };
  const training = fromTraining(generation, child.id, slip.bid);
  const bought = child.birthPhase === generation.phase ? 0 : pointsFrom(child, purchases);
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

/** The lessons that a sibling can give, each with the points that the pupil then needs to balance the pyramid. No gift changes them. */
export function lessonsOpenTo(documents: Documents, generation: Generation, pupil: FateCharacter) {
  const trainer = siblingIn(documents, planOf(generation, pupil.id));
  const { points, directed } = budgetFor(generation, pupil);
  return (trainer ? lessonsFor(pupil, trainer, generation.phase) : [])
    .map(({ name }) => ({
      name,
      needs: pointsToBalance(rungsOf(raised(pupil.skills, [{ skill: name, ranks: 1, style: null }]))),
    }))
    .filter(({ needs }) => directed + needs <= points);
}

/**
 * The points that the child can give away. They keep those that someone else must direct, and enough to balance
 * the pyramid after any lesson: a lesson refused for lack of points would tell the teacher of the gift.
 */
export function meansOf(
  state: Documents,
  generation: Generation,
  child: FateCharacter,
  bid: number | null,
): number {
  const { points, directed } = budgetFor(generation, child, { bid, gifts: [] });
  const afterLessons = lessonsOpenTo(state, generation, child).map(({ needs }) => directed + needs);
  return Math.max(0, points - Math.max(directed, pointsOwed(child), ...afterLessons));
}
