import * as v from 'valibot';
import { int } from '../../../kernel/input/shapes';
import { shown } from '../../../kernel/secrets/veil';
import { defineKind } from '../../../kernel/state/documents';
import { Documents } from '../../../kernel/state/state';
import { birthPhaseAt, CAMPAIGN_YEAR, LAST_YEAR } from '../content/ages';
import { LAST_PHASE } from '../content/phases';

/** Stored once the GM has moved the year on. A character's stored age is always that of 1939. */
export const Calendars = defineKind({
  name: 'fate.calendar',
  noun: 'calendar',
  shape: v.object({ id: v.string(), year: int(CAMPAIGN_YEAR, LAST_YEAR) }),
  knownTo: 'everyone',
  fields: shown('id', 'year'),
});

export const yearOf = (documents: Documents): number => documents.get(Calendars)?.year ?? CAMPAIGN_YEAR;

export const yearsPassed = (documents: Documents): number => yearOf(documents) - CAMPAIGN_YEAR;

export const presentAge = (documents: Documents, { age }: { age: number }): number =>
  age + yearsPassed(documents);

/** The age to store for someone who is this old now. */
export const ageIn1939 = (documents: Documents, age: number): number => age - yearsPassed(documents);

/** The phase that the last year fell in, counting on past generation. It decides which skills are open. */
export const phaseLived = (documents: Documents): number =>
  LAST_PHASE + Math.ceil(yearsPassed(documents) / 3);

/** The fields of a sheet that make its character this old now. */
export function agedNow(documents: Documents, present: number) {
  const age = ageIn1939(documents, present);
  return { age, birthPhase: birthPhaseAt(age) };
}
