import * as v from 'valibot';
import { Turn } from '../../../../kernel/referee/turn';
import { defineKind } from '../../../../kernel/state/documents';
import { Documents } from '../../../../kernel/state/state';
import { sameName } from '../../../../kernel/text/names';
import { Characters, type FateCharacter } from '../character';
import { skillRolled } from '../names';
import { type Check, checkAudience, Checks } from './check-document';
import { viewFor } from './check-view';
import { CheckShown, keepQuietly, showWhole } from './settling';
import { type Faced, meetWith, type Terms } from './throwing';

// One roll of an opponent's that several challengers face, as when four children creep past a guard.

/** An opponent has at most one in the open and one in secret, so that a secret one changes nothing that the table sees. */
export const SharedRolls = defineKind({
  name: 'fate.shared-roll',
  noun: 'shared roll',
  shape: v.object({ id: v.string(), checkId: v.string(), facedByIds: v.array(v.string()) }),
  knownTo: 'gm',
});

const idFor = ({ opponentId, insiderIds }: Terms) =>
  `shared-roll:${insiderIds ? 'secret' : 'open'}:${opponentId ?? ''}`;

/** Whether two challenges are one attempt on one opponent, so that one roll could meet both. */
export const goTogether = (a: Check, b: Check): boolean =>
  !a.exchange &&
  !b.exchange &&
  idFor(a) === idFor(b) &&
  a.ageMatters === b.ageMatters &&
  a.termsConcealed === b.termsConcealed &&
  sameName(a.sides[0].skill, b.sides[0].skill);

/** The other challenges that wait for the same answer, of those that `documents` shows. */
export const waitingWith = (documents: Documents, check: Check): Check[] =>
  documents
    .list(Checks)
    .filter((other) => other.id !== check.id && other.status === 'UNANSWERED' && goTogether(check, other));

interface Challenge {
  roller: FateCharacter;
  skill: string;
  /** What the opponent is to answer with, if that has been said. */
  answer: string | null;
}

/** The roll that stands against this challenge, unless the challenger has faced it already. */
export function rollToFace(
  state: Documents,
  terms: Terms,
  { roller, skill, answer }: Challenge,
): Faced | undefined {
  const shared =
    terms.exchange || terms.opponentId === null ? undefined : state.get(SharedRolls, idFor(terms));
  const check =
    shared && !shared.facedByIds.includes(roller.id) ? state.get(Checks, shared.checkId) : undefined;
  const side = check?.sides[1];
  if (
    !check ||
    !side ||
    check.ageMatters !== terms.ageMatters ||
    check.termsConcealed !== terms.termsConcealed
  )
    return undefined;
  const opponent = state.require(Characters, side.characterId);
  const fits =
    answer === null
      ? !terms.insiderIds && sameName(skillRolled(roller.skills, skill), check.sides[0].skill)
      : sameName(skillRolled(opponent.skills, answer), side.skill);
  return fits ? { groupId: check.id, side } : undefined;
}

export function noteFacing(turn: Turn, check: Check): void {
  const { id, facedByIds } = turn.state.require(SharedRolls, idFor(check));
  turn.update(SharedRolls, id, { facedByIds: [...facedByIds, check.sides[0].characterId] });
}

/** Lets the answer in `answered` stand for the scene, and meets these waiting challenges with it. */
export function shareAnswer(turn: Turn, answered: Check, waiting: readonly Check[]): Check[] {
  const [first, side] = answered.sides;
  if (!side) return [];
  turn.put(SharedRolls, { id: idFor(answered), checkId: answered.id, facedByIds: [first.characterId] });
  return waiting.map((challenge) => {
    const check = meetWith(turn, challenge, { groupId: answered.id, side });
    noteFacing(turn, check);
    const audience = checkAudience(turn.state, check);
    turn.announce(CheckShown, { check: viewFor(turn.state, check, audience) }, audience);
    showWhole(turn, check, audience);
    return keepQuietly(turn, check);
  });
}
