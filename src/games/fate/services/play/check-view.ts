import { type Audience, narrowest } from '../../../../kernel/secrets/audiences';
import { type CharacterRef, refTo } from '../../../../kernel/campaign/characters';
import { type Modifier } from '../../../../kernel/dice/rolls';
import { signed, titled } from '../../../../kernel/text/phrases';
import type { Picture } from '../../../../kernel/secrets/picture';
import { readEach } from '../../../../kernel/state/source';
import type { Documents } from '../../../../kernel/state/state';
import type { Turn } from '../../../../kernel/referee/turn';
import { sheetAudience } from '../../../../kernel/secrets/visibility';
import { labelOf } from '../../content/ladder';
import { Characters } from '../character';
import { asSeen, type Check, Checks, isPending, isSeen, partiesTo, totalOf } from './check-document';
import { conditionOf } from './condition-document';
import { judgeAgainst, judgeOpposed, type Result } from './roll-arithmetic';
import { UNHURT, type WoundTrack } from './wound-track';

type TrackOf = (characterId: string) => WoundTrack;

/** Null with nothing to measure it against, or with a roll unseen. */
export function resultOf(check: Check, trackOf: TrackOf): Result | null {
  const [first, second] = check.sides;
  if (!check.sides.every(isSeen)) return null;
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
}

export interface CheckView extends Pick<Check, 'id' | 'status' | 'difficulty' | 'exchange' | 'ageMatters'> {
  challenger: CharacterRef;
  opponent: CharacterRef | null;
  secret: boolean;
  /** The rolls that the viewer may see. */
  sides: SideView[];
  /** Those who have rolled where the viewer may not see. */
  unseen: CharacterRef[];
  result: Result | null;
}

function assemble(check: Check, refOf: (id: string) => CharacterRef, trackOf: TrackOf): CheckView {
  const { id, status, difficulty, exchange, ageMatters, opponentId } = check;
  return {
    id,
    status,
    difficulty,
    exchange,
    ageMatters,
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
    })),
    unseen: check.sides.filter((side) => !isSeen(side)).map(({ characterId }) => refOf(characterId)),
    result: resultOf(check, trackOf),
  };
}

/** A party to a check that the picture gave, who may be masked. */
export const partyIn = (picture: Picture, id: string) =>
  picture.character(Characters, id) ?? picture.require(Characters, id);

/** For a check that the picture gave. */
export const viewCheck = (picture: Picture, check: Check): CheckView =>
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

/** One sentence on how it stands. */
export function describeCheck({
  status,
  sides,
  unseen,
  opponent,
  difficulty,
  exchange,
  result,
}: CheckView): string {
  const labels = sides.map(({ label }) => label);
  if (opponent && sides.length + unseen.length < 2) {
    if (status === 'FINAL') return `It is called off before ${opponent.name} answers.`;
    if (unseen.length > 0) return `${opponent.name} has yet to answer.`;
    return `That is ${labels.join()}, and ${opponent.name} has yet to answer.`;
  }
  if (unseen.length > 0) return 'The GM knows the result.';
  if (!result) return `That is ${labels.join()}.`;

  const { outcome, margin, degree, wound } = result;
  const contest = [...labels, ...(difficulty === null ? [] : [labelOf(difficulty)])].join(' against ');
  if (!degree) return `${contest}: a failure by ${-margin}.`;
  if (!opponent) return `${contest}: a success by ${margin} (${titled(degree)}).`;
  if (outcome === 'TIE') return `${contest}: a tie${wound ? ', with no more than a scratch' : ''}.`;

  const [winner, loser] = margin > 0 ? sides : sides.toReversed();
  const final = status === 'FINAL';
  const ahead = `${winner?.character.name ?? ''} ${final ? 'wins' : 'leads'} by ${Math.abs(margin)}`;
  if (exchange && winner?.dodge) return `${contest}: ${ahead} with a dodge, which wounds nobody.`;
  return wound
    ? `${contest}: ${ahead}, and ${loser?.character.name ?? ''} ${final ? 'is' : 'stands to be'} ${titled(wound)}.`
    : `${contest}: ${ahead} (${titled(degree)}).`;
}

export const titleOf = ({ challenger, exchange }: CheckView): string =>
  `${challenger.name}'s ${exchange ? 'exchange' : 'check'}`;

/** The same for a card's title or a recap, where "That is Poor" or "It is called off" would not say what is. */
export function headlineOf(check: CheckView): string {
  const [first] = check.sides;
  const sentence = describeCheck(check)
    .replace(/^It /, () => `${titleOf(check)} `)
    .replace(/^The GM knows the result/, (known) => `${known} of ${titleOf(check)}`);
  return first ? sentence.replace(/^That /, () => `${first.character.name}'s ${first.skill} `) : sentence;
}

function describeSide({ character, faces, modifiers, total, dodge }: SideView): string {
  const added = modifiers.map(({ value, source }) => ` ${signed(value)} ${source}`).join('');
  return `${character.name} ${dodge ? 'dodges' : 'rolls'}: [${faces.join(', ')}]${added} = ${total}.`;
}

/** The outcome, and then a line for each who has rolled. */
export const linesOf = (check: CheckView): string[] => [
  headlineOf(check),
  ...check.sides.map(describeSide),
  ...check.unseen.map(({ name }) => `${name} rolls unseen.`),
];
