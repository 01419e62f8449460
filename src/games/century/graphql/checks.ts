import { ID, Int } from 'type-graphql';
import type { RollVisibility as RollVisibilityName } from '../../../kernel/secrets/visibility';
import {
  defaulted,
  event,
  field,
  input,
  mutation,
  object,
  optional,
  Payload,
  Roll,
  RollVisibility,
} from '../../../platform/graphql';
import type { Stat } from '../content/stats';
import { CheckRolled, checkRoll } from '../services/checks';
import { badLuckCall, BadLuckCalled } from '../services/luck';
import type { Luck, Outcome } from '../services/rolling';
import { CenturyCharacterPayload } from './character';
import { CharacterEvent, CharacterInput } from './common';
import { CenturyLuck, CenturyOutcome, CenturyStat } from './enums';

@input('What can be asked of any check, a con and a purchase included.')
export abstract class RollInput {
  @field(() => ID, 'Who rolls.')
  characterId!: string;

  @optional(
    () => String,
    'A knack to use, by its key or in the words of the game, such as `hard to catch`. One that they lack is passed over, with the warning UNKNOWN_KNACK. DRIVING gives a chauffeur +1, and FLYING a pilot.',
  )
  knack?: string | null;

  @defaulted(() => Int, 0, 'For the situation, from -100 to 100. GM only.')
  modifier!: number;

  @defaulted(() => Boolean, false, 'Grants Advantage. GM only.')
  advantage!: boolean;

  @optional(() => CenturyLuck, "Calls a Gambler's roll lucky or unlucky.")
  luck?: Luck | null;

  @optional(
    () => [Int],
    "What real dice showed: two faces, four (one pair, then the other) with Advantage or bad luck, or one for a Tycoon's d12. A player may give them only if the campaign allows it.",
  )
  faces?: number[] | null;
}

@input('A check: 2d6 plus a stat.')
class CenturyCheckRollInput extends RollInput {
  @field(() => CenturyStat, 'The stat that they add.')
  stat!: Stat;

  @optional(
    () => RollVisibility,
    'Who sees it. By default the table, or the GM alone for a masked or hidden NPC.',
  )
  visibility?: RollVisibilityName | null;
}

@input('A Gambler who owes an unlucky roll.')
class CenturyBadLuckCallInput extends CharacterInput {}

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

@event(BadLuckCalled, "A Gambler's next roll was called unlucky.")
export class CenturyBadLuckCalledEvent extends CharacterEvent {}

export const checkResolvers = [
  mutation(checkRoll, {
    description:
      'Rolls a check: 2d6 and a stat, for any risky deed outside a round. INVALID_DICE, KNOCKED_OUT, LUCK_UNAVAILABLE.',
    input: CenturyCheckRollInput,
    payload: CenturyCheckPayload,
  }),
  mutation(badLuckCall, {
    description:
      "Makes a Gambler's next roll the unlucky one that they owe, be it a check, a con, a purchase, an action in a fight or a leg of a chase. For the GM or the Gambler. LUCK_UNAVAILABLE.",
    input: CenturyBadLuckCallInput,
    payload: CenturyCharacterPayload,
  }),
];
