import * as v from 'valibot';
import { narrowest, reaches } from '../../../../kernel/secrets/audiences';
import { defineKind } from '../../../../kernel/state/documents';
import { readEach } from '../../../../kernel/state/source';
import type { Documents } from '../../../../kernel/state/state';
import type { Turn } from '../../../../kernel/referee/turn';
import { shown } from '../../../../kernel/secrets/veil';
import { Characters, playerAndGm } from '../character';
import { type Check, checkAudience, Checks, type Side } from './check-document';
import { changeCondition, conditionOf } from './condition-document';

// A character has a latest roll that the table knows of, in their condition, and may have a later one that is secret.

export const LatestSecretChecks = defineKind({
  name: 'fate.latest-secret-check',
  noun: 'latest secret check',
  shape: v.object({ id: v.string(), characterId: v.string(), checkId: v.string() }),
  knownTo(latest, viewer, state) {
    const check = state.get(Checks, latest.checkId);
    const player = playerAndGm(state.require(Characters, latest.characterId));
    return !!check && reaches(narrowest(player, checkAudience(state, check)), viewer);
  },
  fields: shown('id', 'characterId', 'checkId'),
});

const idFor = (characterId: string) => `latest-secret-check:${characterId}`;

/** A secret one is always the later of the two. */
export const latestCheckIds = (documents: Documents, characterId: string) => ({
  secret: documents.get(LatestSecretChecks, idFor(characterId))?.checkId ?? null,
  open: conditionOf(documents, characterId).checkId,
});

export interface OpenRoll {
  check: Check;
  side: Side;
}

/** The checks in which the character's rolls can still change, the latest first, with their side of each. */
export function openRollsOf(documents: Documents, characterId: string): OpenRoll[] {
  const checkIds = readEach(
    [() => documents.get(LatestSecretChecks, idFor(characterId)), () => conditionOf(documents, characterId)],
    (read) => read()?.checkId ?? [],
  ).flat();
  return documents.getMany(Checks, checkIds).flatMap((check) => {
    const side = check?.sides.find((candidate) => candidate.characterId === characterId);
    return check && side && check.status !== 'FINAL' ? { check, side } : [];
  });
}

export const openRollOf = (documents: Documents, characterId: string): OpenRoll | undefined =>
  openRollsOf(documents, characterId)[0];

/** Whether each opponent in turn awaits an answer of their own, back to this check. Secret challenges can close such a ring. */
function waitsInRing(documents: Documents, check: Check): boolean {
  const passed = new Set<string>();
  let next: Check | undefined = check;
  while (next?.status === 'UNANSWERED' && !passed.has(next.id)) {
    passed.add(next.id);
    next = openRollOf(documents, next.opponentId ?? '')?.check;
  }
  return next?.id === check.id;
}

/** For an unanswered check that only the GM can end. */
export const cannotAnswer = (documents: Documents, check: Check): boolean =>
  conditionOf(documents, check.opponentId ?? '').takenOut || waitsInRing(documents, check);

export function makeLatest(turn: Turn, characterId: string, check: Check): void {
  const id = idFor(characterId);
  if (check.insiderIds) {
    turn.put(LatestSecretChecks, { id, characterId, checkId: check.id });
    return;
  }
  changeCondition(turn, characterId, { checkId: check.id });
  if (turn.state.get(LatestSecretChecks, id)) turn.remove(LatestSecretChecks, id);
}
