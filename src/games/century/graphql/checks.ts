import { Int } from 'type-graphql';
import { event, field, mutation, object, optional, Payload, Roll } from '../../../platform/graphql';
import type { Stat } from '../content/stats';
import { checkRoll, CheckRolled, ModifierConcealed } from '../services/checks';
import { badLuckCall, BadLuckCalled } from '../services/luck';
import type { Luck, Outcome } from '../services/rolling';
import { CenturyCharacterPayload } from './character';
import { CharacterEvent } from './common';
import { CenturyLuck, CenturyOutcome, CenturyStat } from './enums';

/** Adds the fields of a check, which its result and its event both have. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- TypeScript requires `any[]` of a mixin's constructor.
function withCheck<Base extends abstract new (...args: any[]) => object>(base: Base) {
  @object('The fields of a check.')
  abstract class CheckFields extends base {
    @field(() => CenturyStat, 'The stat that was added.')
    stat!: Stat;

    @optional(() => String, 'The knack that counted, if any.')
    knack!: string | null;

    @optional(() => String, 'The knack that was named, if the character lacks it.')
    missingKnack!: string | null;

    @optional(() => CenturyLuck, "What a Gambler's roll was called, if anything.")
    luck!: Luck | null;

    @field(() => Roll, 'The dice and all that was added.')
    roll!: Roll;

    @field(() => CenturyOutcome, 'How it went.')
    outcome!: Outcome;

    @field(
      () => Boolean,
      'True if the GM called for it with a secret modifier. `roll` then leaves that out, though `outcome` counts it.',
    )
    termsConcealed!: boolean;
  }
  return CheckFields;
}

@object('A check that was rolled.')
export class CenturyCheck extends withCheck(Object) {}

@object('The result of a check.')
class CenturyCheckPayload extends Payload {
  @optional(() => CenturyCheck, 'What was rolled. Null for a player who rolled blind.')
  check!: CenturyCheck | null;
}

@event(CheckRolled, 'A character rolled a check.')
export class CenturyCheckRolledEvent extends withCheck(CharacterEvent) {}

@event(ModifierConcealed, 'The secret modifier of a check that the GM called for. Only the GM sees it.')
export class CenturyModifierConcealedEvent extends CharacterEvent {
  @field(() => Int, 'The modifier.')
  modifier!: number;

  @field(() => Int, 'The total with it.')
  total!: number;
}

@event(BadLuckCalled, "A Gambler's next roll was called unlucky.")
export class CenturyBadLuckCalledEvent extends CharacterEvent {}

export const checkResolvers = [
  mutation(checkRoll, {
    description:
      'Rolls a check: 2d6 and a stat, for any risky deed outside a round. ASK_THE_GM, INVALID_DICE, KNOCKED_OUT, LUCK_UNAVAILABLE.',
    payload: CenturyCheckPayload,
  }),
  mutation(badLuckCall, {
    description:
      "Makes a Gambler's next roll the unlucky one that they owe, be it a check, a con, a purchase, an action in a fight or a leg of a chase. For the GM or the Gambler. LUCK_UNAVAILABLE.",
    payload: CenturyCharacterPayload,
  }),
];
