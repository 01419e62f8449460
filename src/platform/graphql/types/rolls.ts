import { Ctx, Float, ID, Int, Root } from 'type-graphql';
import type * as odds from '../../../kernel/dice/chance';
import * as rolls from '../../../kernel/dice/rolls';
import type { RollVisibility as Visibility } from '../../../kernel/secrets/visibility';
import type { Context } from '../context';
import { enumOf, field, object, optional } from '../decorators';
import { Rule, ruleById } from './rules';

export const DieKind = enumOf<rolls.DieKind>('DieKind', 'A kind of die.', {
  D2: 'Shows 1 to 2.',
  D3: 'Shows 1 to 3.',
  D4: 'Shows 1 to 4.',
  D6: 'Shows 1 to 6.',
  D8: 'Shows 1 to 8.',
  D10: 'Shows 1 to 10.',
  D12: 'Shows 1 to 12.',
  D20: 'Shows 1 to 20.',
  D100: 'Shows 1 to 100.',
  FUDGE: 'Shows -1, 0 or +1.',
});

export const RollVisibility = enumOf<Visibility>(
  'RollVisibility',
  'Who sees a roll. By default everyone, or only the GM if a masked or hidden NPC rolls.',
  {
    PUBLIC: 'The whole table.',
    PRIVATE: "The GM and the roller's player.",
    BLIND: 'The GM alone.',
  },
);

@object('One die as it fell.')
export class Die implements rolls.Die {
  @field(() => DieKind, 'Which die it is.')
  kind!: rolls.DieKind;

  @field(() => Int, 'What it shows.')
  face!: number;

  @field(() => Boolean, 'False if it was dropped and does not count.')
  kept!: boolean;
}

@object('Something added to a roll, or taken from it.')
export class Modifier implements rolls.Modifier {
  @field(() => Int, 'How much.')
  value!: number;

  @field(() => String, 'Where it comes from, as a player would say it.')
  source!: string;

  @optional(() => ID, "The rule's id.")
  ruleId!: string | null;

  @optional(() => Rule, 'The rule that grants it.')
  rule(@Root() { ruleId }: rolls.Modifier, @Ctx() context: Context) {
    return ruleById(context, ruleId);
  }
}

@object(
  "Where in a campaign's stream of dice a roll was drawn. With the revealed seed, anyone can work out the faces again.",
)
export class DiceProof implements rolls.DiceProof {
  @field(() => String, 'The published hash of the seed.')
  seedHash!: string;

  @field(() => String, 'The digest of all that players had mixed in; empty if nothing.')
  mix!: string;

  @field(() => Int, 'The number of the draw under this seed, from 0.')
  counter!: number;

  @optional(
    () => String,
    'What a roll drawn in secret adds to the seed. Such a roll does not move the counter on.',
  )
  salt?: string;
}

@object('A roll, with everything that went into it.')
export class Roll implements rolls.Roll {
  @field(() => String, 'Who rolled, and for what.')
  label!: string;

  @field(() => [Die], 'Every die, dropped ones too.')
  dice!: rolls.Die[];

  @optional(
    () => String,
    'Why some dice were dropped, such as Advantage and what gave it. Null if none were.',
  )
  droppedBecause!: string | null;

  @field(() => [Modifier], 'All that was added.')
  modifiers!: rolls.Modifier[];

  @field(() => Int, 'The kept dice plus the modifiers.')
  total!: number;

  @field(() => Boolean, 'True if the faces were typed in from real dice.')
  entered!: boolean;

  @field(() => ID, "The rule's id.")
  ruleId!: string;

  @optional(() => DiceProof, "Null unless the faces came from the campaign's provable dice.")
  proof!: rolls.DiceProof | null;

  @optional(() => Rule, 'The rule that it was rolled under.')
  rule(@Root() { ruleId }: rolls.Roll, @Ctx() context: Context) {
    return ruleById(context, ruleId);
  }

  @field(() => String, 'The sum on one line, ready to show: [5, 4] +2 Agile = 11.')
  text(@Root() roll: rolls.Roll) {
    return rolls.describeRoll(roll);
  }
}

@object('How likely something is.')
export class Chance implements odds.Chance {
  @field(() => String, 'A fraction in lowest terms: 11/36, 0/1, 1/1.')
  exact!: string;

  @field(() => Float, 'The same from 0 to 1.')
  probability!: number;
}
