import * as v from 'valibot';
import type { Turn } from '../../../../kernel/referee/turn';
import { narrowest, reaches } from '../../../../kernel/secrets/audiences';
import { shown } from '../../../../kernel/secrets/veil';
import { defineKind } from '../../../../kernel/state/documents';
import { readEach } from '../../../../kernel/state/source';
import type { Documents } from '../../../../kernel/state/state';
import { Characters, playerAndGm } from '../character';
import { exchangesOf, Fights } from '../fight/documents';
import { type Check, checkAudience, Checks, isPending, partiesTo, type Side } from './check-document';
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

/**
 * The checks in which the character's rolls can still change, with their side of each: the latest first, and then
 * any other exchange of a fight of many.
 */
export function openRollsOf(documents: Documents, characterId: string): OpenRoll[] {
  const checkIds = readEach(
    [
      () => documents.get(LatestSecretChecks, idFor(characterId))?.checkId ?? [],
      () => conditionOf(documents, characterId).checkId ?? [],
      () =>
        documents.list(Fights).flatMap((fight) =>
          exchangesOf(documents, fight)
            .filter((check) => partiesTo(check).includes(characterId))
            .map(({ id }) => id),
        ),
    ],
    (read) => read(),
  ).flat();
  return documents.getMany(Checks, [...new Set(checkIds)]).flatMap((check) => {
    const side = check?.sides.find((candidate) => candidate.characterId === characterId);
    return check && side && check.status !== 'FINAL' ? { check, side } : [];
  });
}

/** The roll that is meant when no check is named: the latest, or in a fight of many, one that awaits their word. */
export function openRollOf(documents: Documents, characterId: string): OpenRoll | undefined {
  const rolls = openRollsOf(documents, characterId);
  if (!rolls[0]?.check.fightId) return rolls[0];
  return rolls.find(({ check, side }) => check.status === 'OPEN' && !side.stands) ?? rolls[0];
}

/** The character's checks that must be finished before they roll again. Exchanges of one fight do not hold each other up. */
export const unfinishedBy = (documents: Documents, characterId: string, fightId: string | null): Check[] =>
  openRollsOf(documents, characterId)
    .map(({ check }) => check)
    .filter((check) => isPending(check) && (fightId === null || check.fightId !== fightId));

/** Whether each opponent in turn awaits an answer of their own, back to this check. Secret challenges can close such a ring. */
function waitsInRing(documents: Documents, check: Check): boolean {
  const passed = new Set<string>();
  let next: Check | undefined = check;
  while (next?.status === 'UNANSWERED' && !passed.has(next.id)) {
    passed.add(next.id);
    next = unfinishedBy(documents, next.opponentId ?? '', next.fightId)[0];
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
