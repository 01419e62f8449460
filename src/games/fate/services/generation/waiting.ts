import type { Wait } from '../../../../kernel/game';
import type { Picture } from '../../../../kernel/secrets/picture';
import { titled } from '../../../../kernel/text/phrases';
import { type FateCharacter, seesGrowth } from '../character';
import { meansOf } from './budgets';
import { Timers } from './deadline';
import { contestOf, directingSiblingId, type Generation, Generations, planOf } from './documents';
import { familyIn, idsOf, livingIn } from './family';
import { optionsFor } from './options';
import { hasToSpend, purseOf, purseSeen } from './purses';
import { pointsOwed } from './raises';
import { Directions, lessonCircle, Plans, prefetchPhase, Slips, Spendings } from './sealed';

// Nothing here depends on a gift, except for viewers who may read the giver's budget.

const wait = (
  seatId: string | null,
  child: FateCharacter | null,
  mutation: string,
  summary: string,
): Wait => ({
  seatId,
  characterId: child?.id ?? null,
  mutation,
  summary,
});

function forDirection(picture: Picture, generation: Generation, child: FateCharacter): Wait {
  const purse = purseSeen(picture, generation, child);
  const { trainer } = purse;
  const knowsLessons =
    !!trainer &&
    seesGrowth(picture, trainer) &&
    (seesGrowth(picture, child) || picture.sees(lessonCircle(picture, child.id)));
  if (knowsLessons && optionsFor({ purse, directed: null }, [], 1).length === 0) {
    const summary = `${trainer.name} has nothing to teach that ${child.name} can take, so the GM has to reopen planning.`;
    return wait(null, child, 'fatePlanningReopen', summary);
  }
  const director = directingSiblingId(generation, child.id) === null ? undefined : trainer;
  const summary = `${director?.name ?? 'The GM'} has to direct the training of ${child.name}.`;
  return wait(director?.ownerId ?? null, child, 'fateSkillsDirect', summary);
}

/** All that keeps the stage from closing. */
export function outstanding(picture: Picture, generation: Generation): Wait[] {
  const { phase, stage } = generation;
  if (stage === 'DONE') return [];
  prefetchPhase(picture, generation.childIds);
  const living = livingIn(picture, generation);
  const done = { PLANNING: Plans, BIDDING: Slips, SPENDING: Spendings }[stage].handedIn(
    picture,
    idsOf(living),
  );
  const directed = stage === 'SPENDING' ? Directions.handedIn(picture, idsOf(living)) : new Set();

  return living.flatMap((child) => {
    const { id, name, ownerId } = child;
    const planning = generation.replanningIds.includes(id) || (stage === 'PLANNING' && !done.has(id));
    if (planning) return wait(ownerId, child, 'fatePlanSubmit', `${name} has to plan phase ${phase}.`);
    if (done.has(id)) return [];
    if (stage === 'BIDDING') {
      const contest = contestOf(generation, id);
      return contest
        ? wait(ownerId, child, 'fateSlipSubmit', `${name} has to bid for ${titled(contest.parent)}.`)
        : [];
    }
    if (!hasToSpend(picture, generation, id)) return [];
    const { points } = purseOf(picture, generation, child).budget;
    if (points > 0 && points < pointsOwed(child)) {
      const summary = `${name} has too few points to balance their pyramid, so the GM has to amend the sheet or have them plan again.`;
      return wait(null, child, 'fatePlanningReopen', summary);
    }
    if (planOf(generation, id).training && !directed.has(id)) return forDirection(picture, generation, child);
    return wait(ownerId, child, 'fateSkillsSpend', `${name} has to hand in a spending for phase ${phase}.`);
  });
}

/** The viewer's own children who could still give to a bid. Nobody else is told, since that would show who bought points. */
function possibleGivers(picture: Picture, generation: Generation): Wait[] {
  if (generation.stage !== 'BIDDING') return [];
  const own = livingIn(picture, generation).filter(({ ownerId }) => ownerId === picture.viewer?.id);
  const done = Slips.handedIn(picture, idsOf(own));
  return own
    .filter(
      (child) =>
        !done.has(child.id) &&
        !contestOf(generation, child.id) &&
        meansOf(picture, generation, child, null) > 0,
    )
    .map((child) =>
      wait(
        child.ownerId,
        child,
        'fateSlipSubmit',
        `${child.name} may give points to a bid, or hand in a blank slip.`,
      ),
    );
}

export function waitingOn(picture: Picture): Wait[] {
  const generation = picture.get(Generations);
  if (!generation) {
    const summary = 'The GM has to start generation, once every child has joined.';
    return familyIn(picture).length > 0 ? [wait(null, null, 'fateGenerationStart', summary)] : [];
  }
  const { phase, stage } = generation;
  const waits = outstanding(picture, generation);
  const deadline = picture.get(Timers)?.at ?? null;
  const timed = (some: Wait[]) => some.map((each) => ({ ...each, deadline }));
  const closing = wait(
    null,
    null,
    'fateStageAdvance',
    `The GM has to close ${stage.toLowerCase()} in phase ${phase}.`,
  );
  return [
    ...(waits.length > 0 || stage === 'DONE' ? timed(waits) : [closing]),
    ...timed(possibleGivers(picture, generation)),
  ];
}
