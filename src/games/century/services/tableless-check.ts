import type * as v from 'valibot';
import { looseDice } from '../../../kernel/dice/loose';
import { type Dice, describeRoll, modifier, type Roll } from '../../../kernel/dice/rolls';
import { toKey } from '../../../kernel/text/keys';
import { parseArgs } from '../../../kernel/referee/query';
import { flag, int, maybe, name, oneOf, or, record } from '../../../kernel/input/shapes';
import { CHECK_RULES } from '../content/rules/checks';
import { STATS } from '../content/stats';
import { DEFAULT_HOUSE_RULES, KNACK_BONUSES } from './house-rules';
import { type Outcome, outcomeOf, planRoll, rollPlan } from './rolling';

const shape = record({
  name: or(name, 'Someone'),
  stat: oneOf(STATS),
  score: int(-100, 100),
  knack: maybe(name),
  knackBonus: or(oneOf(KNACK_BONUSES), DEFAULT_HOUSE_RULES.knackBonus),
  modifier: or(int(-100, 100), 0),
  advantage: flag(),
});

/** One check with no table, for a tool that keeps its own sheets. A `knack` that is named is taken to apply. */
export function rollCheck(
  input: v.InferInput<typeof shape>,
  { dice = looseDice }: { dice?: Dice } = {},
): { roll: Roll; outcome: Outcome; explanation: string } {
  const { name, stat, score, knack, knackBonus, modifier: situation, advantage } = parseArgs(shape, input);
  const stats = { forceful: score, agile: score, insightful: score, charming: score };
  const plan = planRoll(
    { name, stats, knacks: [], combatKnacks: [] },
    { knackBonus },
    {
      stat,
      rule: CHECK_RULES.bands,
      knack: knack && toKey(knack),
      advantage,
      modifiers: situation === 0 ? [] : [modifier(situation, 'the situation', CHECK_RULES.situation)],
    },
  );
  const roll = rollPlan(dice, plan);
  return { roll, outcome: outcomeOf(roll.total), explanation: describeRoll(roll) };
}
