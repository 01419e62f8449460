import * as v from 'valibot';
import { defineKind } from '../state/documents';

/** Leads from the id of a secret event with rolls to its place in the journal, until the GM reveals it. */
export const SecretRolls = defineKind({
  name: 'secret-roll',
  noun: 'secret roll',
  shape: v.object({ id: v.string(), revision: v.pipe(v.number(), v.integer(), v.minValue(1)) }),
  knownTo: 'gm',
});

export const secretRollId = (eventId: string): string => `roll:${eventId}`;
