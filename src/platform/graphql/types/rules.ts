import { Ctx, ID, Root } from 'type-graphql';
import type * as refusals from '../../../kernel/rules/refusals';
import type * as rules from '../../../kernel/rules/rules';
import type { Context } from '../context';
import { enumOf, field, object, optional } from '../decorators';

const RuleStanding = enumOf<rules.RuleStanding>('RuleStanding', 'Where a rule comes from.', {
  WRITTEN: "The game's source says so.",
  RULING: 'The source is unclear, and this is how Rulekeeper reads it.',
  EXTENSION: 'The source names the thing and gives no mechanics; these are supplied.',
});

@object('One rule, in our own words.')
export class Rule implements rules.Rule {
  @field(() => ID, 'Stable and dotted, beginning with the game.')
  id!: string;

  @field(() => String, 'What the rule says.')
  text!: string;

  @field(() => RuleStanding, 'Where it comes from.')
  standing!: rules.RuleStanding;

  @optional(() => String, 'The house rule that switches it, if there is one.')
  houseRule!: string | null;
}

export function ruleById({ platform }: Context, id: string | null): rules.Rule | null {
  for (const { game } of id === null ? [] : platform.modules) {
    const rule = game.rules.find((candidate) => candidate.id === id);
    if (rule) return rule;
  }
  return null;
}

@object(
  'Why a command was not carried out. Any command can get FORBIDDEN, NOT_FOUND, INVALID_INPUT or WRONG_GAME.',
)
export class Refusal implements refusals.Refusal {
  @field(() => String, 'Stable, and meant for programs. `refusalCodes` lists them.')
  code!: string;

  @field(() => String, 'A sentence that a player can be shown.')
  message!: string;

  @optional(() => [String], 'The path to the argument at fault, such as ["input", "stats"].')
  field!: string[] | null;

  @optional(() => ID, "The rule's id.")
  ruleId!: string | null;

  @optional(() => Rule, 'The rule that stands in the way.')
  rule(@Root() { ruleId }: refusals.Refusal, @Ctx() context: Context) {
    return ruleById(context, ruleId);
  }
}

@object(
  'Something that the rules allow but that looks like a slip. It stops a command unless `options.strict` is false.',
)
export class Warning {
  @field(() => String, 'Stable, and meant for programs. `refusalCodes` lists them.')
  code!: string;

  @field(() => String, 'A sentence that a player can be shown.')
  message!: string;

  @optional(() => [String], 'The path to the argument that it is about, such as ["input", "knack"].')
  field!: string[] | null;
}

@object('A code that a refusal or a warning can carry.')
export class RefusalCode implements refusals.RefusalCode {
  @field(() => String, 'As in `Refusal.code`.')
  code!: string;

  @field(() => String, 'When it is given.')
  meaning!: string;
}
