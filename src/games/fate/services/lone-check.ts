import type * as v from 'valibot';
import { looseDice } from '../../../kernel/dice/loose';
import { type Dice, describeRoll, modifier, type Roll } from '../../../kernel/dice/rolls';
import { parseArgs } from '../../../kernel/referee/query';
import { name, or, record } from '../../../kernel/input/shapes';
import { labelOf } from '../content/ladder';
import { PLAY_RULES } from '../content/rules/play';
import { judgeAgainst, ladderNumber, type Result, rollPlan } from './play/roll-arithmetic';

const shape = record({
  name: or(name, 'Someone'),
  skill: name,
  rank: ladderNumber,
  difficulty: ladderNumber,
  modifier: or(ladderNumber, 0),
});

/** One check against a difficulty with no table, for a tool that keeps its own sheets. */
export function rollCheck(
  input: v.InferInput<typeof shape>,
  { dice = looseDice }: { dice?: Dice } = {},
): Omit<Result, 'wound'> & { roll: Roll; explanation: string } {
  const { name, skill, rank, difficulty, modifier: situation } = parseArgs(shape, input);
  const modifiers = [modifier(rank, `${labelOf(rank)} ${skill}`, PLAY_RULES.check)];
  if (situation !== 0) modifiers.push(modifier(situation, 'the situation', PLAY_RULES.situation));
  const roll = rollPlan(dice, name, { skill, modifiers });
  const { outcome, margin, degree } = judgeAgainst(roll.total, difficulty);
  return { roll, outcome, margin, degree, explanation: describeRoll(roll) };
}
