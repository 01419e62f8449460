import type { Picture } from '../../../../kernel/secrets/picture';
import type { Documents } from '../../../../kernel/state/state';
import type { FateCharacter } from '../character';
import { budgetFor, fromTraining } from './budgets';
import { type Generation, planOf } from './documents';
import { siblingIn } from './family';
import type { Purse } from './raises';
import { Budgets, lessonsSeen, spendingCircle } from './sealed';
import { companionsOf } from './ties';

/** While spending. Without a budget that `documents` can read, it is worked out as if the slip were blank. */
export function purseOf(documents: Documents, generation: Generation, child: FateCharacter): Purse {
  return {
    child,
    phase: generation.phase,
    budget: Budgets.of(documents, child.id) ?? budgetFor(generation, child),
    trainer: siblingIn(documents, planOf(generation, child.id)),
  };
}

/**
 * The purse as the picture's viewer may know it. A sibling who directs, and may not see the pupil's sheet,
 * gets only the lesson: the training's own points, on a blank sheet, and the skills that they can teach.
 */
export function purseSeen(picture: Picture, generation: Generation, child: FateCharacter): Purse {
  const purse = purseOf(picture, generation, child);
  if (!purse.trainer || picture.sees(spendingCircle(picture, child.id))) return purse;
  const lessons = lessonsSeen(picture, child.id);
  return {
    ...purse,
    child: { ...child, skills: [] },
    budget: fromTraining(generation, child.id, null),
    trainer: { ...purse.trainer, skills: purse.trainer.skills.filter(({ name }) => lessons.includes(name)) },
  };
}

/** Whether the child is awaited in spending: their plan bought points, or they have a stance to choose. No gift changes it. */
export const hasToSpend = (documents: Documents, generation: Generation, id: string): boolean =>
  Budgets.handedIn(documents, [id]).has(id) || companionsOf(generation, id).length > 0;
