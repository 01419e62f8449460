import * as v from 'valibot';
import { type CharacterRef, refTo } from '../../../../kernel/characters';
import { type Modifier, sum } from '../../../../kernel/dice/rolls';
import { defineKind } from '../../../../kernel/documents';
import { titled } from '../../../../kernel/phrases';
import { int } from '../../../../kernel/shapes';
import { readEach } from '../../../../kernel/source';
import type { Documents } from '../../../../kernel/state';
import { labelOf } from '../../content/ladder';
import { Characters } from '../character';
import { conditionOf } from './condition-document';
import { judgeAgainst, judgeOpposed, type Result } from './roll-arithmetic';
import { WOUNDS } from './wound-track';

const sideShape = v.object({
  characterId: v.string(),
  skill: v.string(),
  faces: v.array(int(-1, 1)),
  modifiers: v.array(v.object({ value: int(), source: v.string(), ruleId: v.nullable(v.string()) })),
  /** Who has spent fate points on it. */
  spenderIds: v.array(v.string()),
  stands: v.boolean(),
});
export type Side = v.InferOutput<typeof sideShape>;

const shape = v.object({
  id: v.string(),
  status: v.picklist(['UNANSWERED', 'OPEN', 'FINAL']),
  difficulty: v.nullable(int()),
  opponentId: v.nullable(v.string()),
  exchange: v.boolean(),
  ageMatters: v.boolean(),
  /** Whoever began it, and then the opponent once they have answered. */
  sides: v.tupleWithRest([sideShape], sideShape),
  /** Kept once it has landed, since the wound track moves on. */
  wound: v.nullable(v.picklist(WOUNDS)),
});
export type Check = v.InferOutput<typeof shape>;

export const Checks = defineKind<Check>({
  name: 'fate.check',
  noun: 'check',
  shape,
  active: ({ status }) => status !== 'FINAL',
});

/** Whether the table has to wait for it. Any other check can simply be left behind. */
export const isPending = ({ status, exchange }: Check): boolean =>
  status === 'UNANSWERED' || (status === 'OPEN' && exchange);

/** The check in which the character's roll can still change, and their side of it. */
export function openRollOf(
  documents: Documents,
  characterId: string,
): { check: Check; side: Side } | undefined {
  const { checkId } = conditionOf(documents, characterId);
  const check = checkId === null ? undefined : documents.get(Checks, checkId);
  const side = check?.sides.find((candidate) => candidate.characterId === characterId);
  return check && side && check.status !== 'FINAL' ? { check, side } : undefined;
}

export const withSides = (check: Check, change: (side: Side) => Side): Check => ({
  ...check,
  sides: readEach(check.sides, change) as Check['sides'],
});

const totalOf = ({ faces, modifiers }: Side) => sum(faces) + sum(modifiers.map(({ value }) => value));

/** Null with nothing to measure it against. */
export function resultOf(documents: Documents, check: Check): Result | null {
  const [first, second] = check.sides;
  if (!second) return check.difficulty === null ? null : judgeAgainst(totalOf(first), check.difficulty);
  const fighters = isPending(check)
    ? readEach(check.sides, ({ characterId }) => conditionOf(documents, characterId))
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
}

export interface CheckView extends Pick<Check, 'id' | 'status' | 'difficulty' | 'exchange' | 'ageMatters'> {
  opponent: CharacterRef | null;
  sides: SideView[];
  result: Result | null;
}

export function viewCheck(documents: Documents, check: Check): CheckView {
  const { id, status, difficulty, exchange, ageMatters, opponentId } = check;
  const who = (characterId: string) => refTo(documents.require(Characters, characterId));
  return {
    id,
    status,
    difficulty,
    exchange,
    ageMatters,
    opponent: opponentId === null ? null : who(opponentId),
    sides: check.sides.map((side) => ({
      character: who(side.characterId),
      skill: side.skill,
      faces: side.faces,
      modifiers: side.modifiers,
      total: totalOf(side),
      label: labelOf(totalOf(side)),
      stands: side.stands,
    })),
    result: resultOf(documents, check),
  };
}

/** One sentence on how it stands. */
export function describeCheck({ status, sides, opponent, difficulty, result }: CheckView): string {
  const labels = sides.map(({ label }) => label);
  if (!result) {
    if (opponent && status === 'FINAL') return `It is called off before ${opponent.name} answers.`;
    return `That is ${labels.join()}${opponent ? `, and ${opponent.name} has yet to answer` : ''}.`;
  }
  const { outcome, margin, degree, wound } = result;
  const contest = [...labels, ...(difficulty === null ? [] : [labelOf(difficulty)])].join(' against ');
  if (!degree) return `${contest}: a failure by ${-margin}.`;
  if (!opponent) return `${contest}: a success by ${margin} (${titled(degree)}).`;
  if (outcome === 'TIE') return `${contest}: a tie${wound ? ', with no more than a scratch' : ''}.`;

  const [winner = '', loser = ''] = (margin > 0 ? sides : sides.toReversed()).map(
    ({ character }) => character.name,
  );
  const ahead = `${winner} ${status === 'FINAL' ? 'wins' : 'leads'} by ${Math.abs(margin)}`;
  return wound
    ? `${contest}: ${ahead}, and ${loser} ${status === 'FINAL' ? 'is' : 'stands to be'} ${titled(wound)}.`
    : `${contest}: ${ahead} (${titled(degree)}).`;
}
