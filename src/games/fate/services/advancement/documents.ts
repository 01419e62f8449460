import * as v from 'valibot';
import type { Turn } from '../../../../kernel/referee/turn';
import { admits } from '../../../../kernel/secrets/audiences';
import { shown } from '../../../../kernel/secrets/veil';
import { defineKind } from '../../../../kernel/state/documents';
import type { Documents } from '../../../../kernel/state/state';
import { phaseLived } from '../calendar';
import type { FateCharacter } from '../character';
import { type Plan, planShape, raiseShape } from '../generation/documents';
import { POINTS_FROM_TRAINING, pointsFrom } from '../generation/plans';
import type { Purse } from '../generation/raises';
import { ownerAndGm, Returns } from '../generation/sealed';

const STEPS = ['DIRECTING', 'SPENDING', 'REVIEW'] as const;
/** Whose move it is: the GM's to direct a trainer's points, the player's to place the rest, the GM's to approve. */
export type Step = (typeof STEPS)[number];

const termsShape = v.object({
  plan: planShape,
  /** Null until a trainer's points are placed, and empty with no trainer. */
  directed: v.nullable(v.array(raiseShape)),
  raises: v.nullable(v.array(raiseShape)),
  /** Why it was sent back. */
  note: v.nullable(v.string()),
});
export type Terms = v.InferOutput<typeof termsShape>;

export interface Advancement {
  id: string;
  characterId: string;
  step: Step;
  /** Null for a viewer who may know only that it is under way. */
  terms: Terms | null;
}

/** At most one for each child, kept until it is approved or dropped. */
export const Advancements = defineKind<Advancement>({
  name: 'fate.advancement',
  noun: 'advancement',
  shape: v.object({ id: v.string(), characterId: v.string(), step: v.picklist(STEPS), terms: termsShape }),
  knownTo: 'everyone',
  fields: {
    ...shown('id', 'characterId', 'step'),
    terms: ({ characterId, terms }, viewer, state) =>
      admits(ownerAndGm(state, characterId), viewer) ? terms : null,
  },
});

const idFor = (characterId: string) => `advancement:${characterId}`;

export const advancementOf = (documents: Documents, characterId: string): Advancement | undefined =>
  documents.get(Advancements, idFor(characterId));

export const termsOf = (documents: Documents, characterId: string): Terms | undefined =>
  advancementOf(documents, characterId)?.terms ?? undefined;

export function keepTerms(turn: Turn, characterId: string, terms: Terms): Step {
  const afterDirecting = terms.raises === null ? 'SPENDING' : 'REVIEW';
  const step = terms.directed === null ? 'DIRECTING' : afterDirecting;
  return turn.put<Advancement>(Advancements, { id: idFor(characterId), characterId, step, terms }).step;
}

export function dropAdvancement(turn: Turn, characterId: string): void {
  if (!advancementOf(turn.state, characterId)) return;
  turn.remove(Advancements, idFor(characterId));
  Returns.clear(turn, [characterId]);
}

export const purseFor = (documents: Documents, child: FateCharacter, plan: Plan): Purse => ({
  child,
  phase: phaseLived(documents),
  budget: {
    points: pointsFrom(child, plan),
    directed: plan.training ? 1 : 0,
    directedMax: plan.training ? (plan.training.parent ? 1 : POINTS_FROM_TRAINING) : 0,
  },
  trainer: null,
});
