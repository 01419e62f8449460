import { sameName } from '../../../../kernel/text/names';
import { addDots, type Dots } from '../character';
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

/** Each contestant with their open backers. A contestant who backs a rival is on two sides. */
const campsIn = ({ sides }: Contest): string[][] =>
  sides.map(({ contestantId, backerIds }) => [contestantId, ...backerIds]);

/** A dot of Alliance toward each ally and one of Rivalry toward each opponent. They cancel for someone who is both. */
const dotsFor = (id: string, allies: string[], opponents: string[]): Dots[] =>
  [...new Set([...allies, ...opponents])]
    .filter((other) => other !== id)
    .map((towardId) => ({
      towardId,
      dots: Number(allies.includes(towardId)) - Number(opponents.includes(towardId)),
    }));

function openDots(contest: Contest, id: string): Dots[] {
  const camps = campsIn(contest);
  const own = camps.filter((camp) => camp.includes(id));
  return dotsFor(
    id,
    own.flat(),
    own.flatMap((camp) => camps.filter((other) => other !== camp).flat()),
  );
}

function secretDots(contest: Contest, id: string, { gifts }: Slip): Dots[] {
  const camps = campsIn(contest);
  const backed = camps.find(([contestantId]) => gifts.some(({ toId }) => toId === contestantId));
  // One who also gave openly is on that side, and has already moved their dots.
  if (!backed || backed.includes(id)) return [];
  return dotsFor(id, backed, camps.filter((camp) => camp !== backed && !camp.includes(id)).flat());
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
