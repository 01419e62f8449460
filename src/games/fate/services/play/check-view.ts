import { type CharacterRef, refTo } from '../../../../kernel/campaign/characters';
import type { Modifier } from '../../../../kernel/dice/rolls';
import type { Turn } from '../../../../kernel/referee/turn';
import { type Audience, narrowest } from '../../../../kernel/secrets/audiences';
import type { Picture } from '../../../../kernel/secrets/picture';
import type { Seen } from '../../../../kernel/secrets/veil';
import { sheetAudience } from '../../../../kernel/secrets/visibility';
import { Documents } from '../../../../kernel/state/documents';
import { readEach } from '../../../../kernel/state/source';
import { labelOf } from '../../content/ladder';
import { Characters } from '../character';
import { asSeen, type Check, Checks, isPending, isSeen, partiesTo, totalOf } from './check-document';
import { conditionOf } from './condition-document';
import { judgeAgainst, judgeOpposed, type Result } from './roll-arithmetic';
import { UNHURT, type WoundTrack } from './wound-track';

type TrackOf = (characterId: string) => WoundTrack;

/** Null with nothing to measure it against, or with a roll or the terms unseen. */
export function resultOf(check: Check, trackOf: TrackOf): Result | null {
  const [first, second] = check.sides;
  if (!check.sides.every(isSeen) || check.verdict !== undefined) return null;
  if (!second) return check.difficulty === null ? null : judgeAgainst(totalOf(first), check.difficulty);
  const fighters = isPending(check)
    ? readEach(check.sides, ({ characterId, dodge }) => ({ track: trackOf(characterId), dodge }))
    : null;
  const result = judgeOpposed(totalOf(first), totalOf(second), fighters);
  return { ...result, wound: check.wound ?? result.wound };
}

export interface SideView {
  character: CharacterRef;
  skill: string;
  faces: number[];
  modifiers: Modifier[];
  total: number;
  label: string;
  stands: boolean;
  dodge: boolean;
  secret: boolean;
  invokedAspects: string[];
  invokedSecretly: boolean;
}

export interface CheckView extends Pick<
  Check,
  'id' | 'status' | 'difficulty' | 'exchange' | 'ageMatters' | 'fightId' | 'groupId' | 'termsConcealed'
> {
  challenger: CharacterRef;
  opponent: CharacterRef | null;
  secret: boolean;
  /** The rolls that the viewer may see. */
  sides: SideView[];
  /** Those who have rolled where the viewer may not see. */
  unseen: CharacterRef[];
  result: Result | null;
  /** It is known even where concealed terms hide the rest of the result. */
  outcome: Result['outcome'] | null;
}

function assemble(check: Check, refOf: (id: string) => CharacterRef, trackOf: TrackOf): CheckView {
  const { id, status, difficulty, exchange, ageMatters, opponentId, fightId, groupId, termsConcealed } =
    check;
  const result = resultOf(check, trackOf);
  return {
    id,
    status,
    difficulty,
    exchange,
    ageMatters,
    fightId,
    groupId,
    termsConcealed,
    challenger: refOf(check.sides[0].characterId),
    opponent: opponentId === null ? null : refOf(opponentId),
    secret: check.insiderIds !== null,
    sides: check.sides.filter(isSeen).map((side) => ({
      character: refOf(side.characterId),
      skill: side.skill,
      faces: side.faces,
      modifiers: side.modifiers,
      total: totalOf(side),
      label: labelOf(totalOf(side)),
      stands: side.stands,
      dodge: side.dodge,
      secret: side.insiderIds !== null,
      invokedAspects: [...new Set(side.invoked)].filter((title) => title !== null),
      invokedSecretly: side.invoked.includes(null),
    })),
    unseen: check.sides.filter((side) => !isSeen(side)).map(({ characterId }) => refOf(characterId)),
    result,
    outcome: result?.outcome ?? check.verdict ?? null,
  };
}

/** A party to a check that the picture gave, who may be masked. */
export const partyIn = (picture: Picture, id: string) =>
  picture.character(Characters, id) ?? picture.require(Characters, id);

/** For a check that the picture gave. */
export const viewCheck = (picture: Picture, check: Seen<Check>): CheckView =>
  assemble(
    check,
    (id) => refTo(partyIn(picture, id)),
    (id) => conditionOf(picture, id),
  );

/** A command's result. */
export function withCheck({ picture }: Turn, { id }: Check): { check: CheckView | null } {
  const check = picture.get(Checks, id);
  return { check: check ? viewCheck(picture, check) : null };
}

/** Whether everyone in the audience is in on the secret. */
export const allIn = (audience: Audience | null, secret: Audience | null): boolean =>
  secret === null ||
  (audience !== null && narrowest(audience, secret)?.seatIds.length === audience.seatIds.length);

/** For an event: as much of the check as everyone in its audience may see. */
export function viewFor(state: Documents, check: Check, audience: Audience | null): CheckView {
  state.prefetch(Characters, partiesTo(check));
  const isIn = (secret: Audience | null) => allIn(audience, secret);
  const sheet = (id: string) => state.require(Characters, id);
  const trackOf = (id: string) => (isIn(sheetAudience(sheet(id))) ? conditionOf(state, id) : UNHURT);
  return assemble(asSeen(state, check, isIn), (id) => refTo(sheet(id)), trackOf);
}
