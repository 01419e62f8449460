import { sameName } from '../../../../kernel/text/names';
import { addDots, type Dots } from '../character';
import { contestantsOf } from './contests';
import { type Contest, type Generation, planOf, type Slip, type Spending } from './documents';

const bothAre = (a: string | null = null, b: string | null = null): boolean =>
  a !== null && b !== null && sameName(a, b);

/** The children with whom this one shares a trainer or an activity in the phase. */
export function companionsOf(generation: Generation, id: string): string[] {
  const { training, activity } = planOf(generation, id);
  return generation.plans
    .filter(
      ({ characterId, plan }) =>
        characterId !== id &&
        (bothAre(activity, plan.activity) ||
          bothAre(training?.trainer, plan.training?.trainer) ||
          (!!training?.siblingId && training.siblingId === plan.training?.siblingId)),
    )
    .map(({ characterId }) => characterId);
}

/** One dot toward everyone else in the contest: Alliance if they are on a side together, and otherwise Rivalry. */
function openDots({ sides }: Contest, id: string): Dots[] {
  const camps = sides.map(({ contestantId, backerIds }) => [contestantId, ...backerIds]);
  const everyone = new Set(camps.flat());
  if (!everyone.delete(id)) return [];
  // A contestant who backs a rival is on two sides.
  const allies = camps.filter((camp) => camp.includes(id)).flat();
  return [...everyone].map((towardId) => ({ towardId, dots: allies.includes(towardId) ? 1 : -1 }));
}

function secretDots(contest: Contest, id: string, { gifts }: Slip): Dots[] {
  const backed = contest.sides.find(({ contestantId }) => gifts.some(({ toId }) => toId === contestantId));
  // One who also gave openly is on that side, and has already moved their dot.
  if (!backed || backed.backerIds.includes(id)) return [];
  return contestantsOf(contest)
    .filter((other) => other !== id)
    .map((towardId) => ({
      towardId,
      dots: towardId === backed.contestantId ? 1 : -1,
    }));
}

const summed = ({ childIds }: Generation, changes: Dots[]): Dots[] =>
  addDots([], changes).filter(({ towardId }) => childIds.includes(towardId));

/** What the phase does to one child's ties, as the table will see it. */
export const tiesGained = (generation: Generation, id: string, stances: Spending['stances']): Dots[] =>
  summed(generation, [
    ...generation.contests.flatMap((contest) => openDots(contest, id)),
    ...companionsOf(generation, id).map((towardId) => ({
      towardId,
      dots: stances.some((chosen) => chosen.towardId === towardId && chosen.stance === 'ALLIANCE') ? 1 : -1,
    })),
  ]);

export const secretTiesGained = (generation: Generation, id: string, slip: Slip): Dots[] =>
  summed(
    generation,
    generation.contests.flatMap((contest) => secretDots(contest, id, slip)),
  );
