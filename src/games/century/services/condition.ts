import { LIMITS } from '../../../kernel/rules/limits';
import type { Field, Refusal } from '../../../kernel/rules/refusals';
import type { Rule } from '../../../kernel/rules/rules';
import type { Scene } from '../../../kernel/referee/scene';
import type { Turn } from '../../../kernel/referee/turn';
import { REFUSALS } from '../content/refusals';
import { HEALTH_RULES } from '../content/rules/health';
import { type Care, type CenturyCharacter, Characters, healthOf, isKnockedOut } from './character';
import { clockOf, knockoutId, Knockouts } from './clock';
import { chaseOf } from './combat/chase-document';

// What hits and care do to a character, in a fight or out of one.

export const KNOCKOUT_MINUTES = 5;
/** A year. */
export const LONGEST_KNOCKOUT = 525_600;

/** The refusal for a character who is knocked out, or none. */
export const faultsIfOut = (character: CenturyCharacter, field: Field): Refusal[] =>
  isKnockedOut(character)
    ? [REFUSALS.KNOCKED_OUT(`${character.name} is knocked out.`, { field, rule: HEALTH_RULES.helpless })]
    : [];

/** Looks up a character whom the actor plays and who is able to act. */
export function playConscious(
  scene: Scene,
  id: string,
  field: Field = 'characterId',
): CenturyCharacter | undefined {
  const character = scene.play(Characters, id, field);
  if (character) scene.refuse(...faultsIfOut(character, field));
  return character;
}

/** Refuses what cannot be done in the middle of a fight. */
export function checkNotFighting(
  scene: Scene,
  character: CenturyCharacter,
  doing: string,
  field: Field,
  rule: Rule,
): void {
  if (character.encounterId === null) return;
  scene.refuse(REFUSALS.IN_A_FIGHT(`${character.name} is in a fight and cannot ${doing}.`, { field, rule }));
}

/** Refuses what has to wait until the character is in neither a fight nor a chase. */
export function checkAtLeisure(
  scene: Scene,
  character: CenturyCharacter,
  doing: string,
  field: Field = 'characterId',
): void {
  const rule = HEALTH_RULES.busy;
  checkNotFighting(scene, character, doing, field, rule);
  if (character.encounterId !== null || !chaseOf(scene.state, character.id)) return;
  scene.refuse(REFUSALS.IN_A_CHASE(`${character.name} is in a chase and cannot ${doing}.`, { field, rule }));
}

/** Deals one or more hits. The caller tells the table. */
export function takeHits(
  turn: Turn,
  id: string,
  hits: number,
  reason: string,
  knockoutMinutes = KNOCKOUT_MINUTES,
): void {
  const health = turn.post(
    id,
    'HEALTH',
    -Math.min(hits, healthOf(turn.state.require(Characters, id))),
    reason,
  );
  const character = turn.state.require(Characters, id);
  if (character.admission) applyCare(turn, id, 'MEDICAL');
  else if (character.care) turn.update(Characters, id, { care: null, carriedSleepMinutes: 0 });
  if (health === 0) {
    const wakesAt = Math.min(clockOf(turn.state).minutes + knockoutMinutes, LIMITS.balance);
    turn.update(Characters, id, { wakesAt: Math.max(character.wakesAt ?? 0, wakesAt) });
    turn.put(Knockouts, { id: knockoutId(id), characterId: id });
  }
}

/** Restores up to this much health, and returns how much it was. The caller wakes anyone knocked out. */
export function restoreHealth(turn: Turn, id: string, most: number, reason: string): number {
  const character = turn.state.require(Characters, id);
  const restored = Math.min(most, character.maxHealth - healthOf(character));
  if (turn.post(id, 'HEALTH', restored, reason) === character.maxHealth) {
    turn.update(Characters, id, { care: null, carriedSleepMinutes: 0 });
  }
  return restored;
}

export function endKnockout(turn: Turn, id: string): void {
  turn.remove(Knockouts, knockoutId(id));
  turn.update(Characters, id, { wakesAt: null });
}

export const canGiveMedicalCare = ({ knacks, type, advancedFrom }: CenturyCharacter): boolean =>
  knacks.includes('MEDICINE') || [type?.key, ...(advancedFrom ?? [])].includes('DOCTOR');
export const canGiveFirstAid = (giver: CenturyCharacter): boolean =>
  giver.firstAider || canGiveMedicalCare(giver);

/** The better care stands. Returns the care that the patient now has. */
export function applyCare(turn: Turn, id: string, care: Care): Care | null {
  const patient = turn.state.require(Characters, id);
  if (healthOf(patient) === patient.maxHealth || patient.care === 'MEDICAL' || patient.care === care)
    return patient.care;
  return turn.update(Characters, id, { care, carriedSleepMinutes: 0 }).care;
}
