import { ID, InputType, Int } from 'type-graphql';
import { DateTime, defaulted, field, input, mutation, optional } from '../../../../platform/graphql';
import { COMBAT_LIMITS } from '../../content/rules/combat';
import type { Range, Stat } from '../../content/stats';
import type { Action } from '../../services/combat/choice';
import { deadlineSet, roundResolve } from '../../services/combat/deadlines';
import { actionDeclare, standingOrderClear, standingOrderSet } from '../../services/combat/declare';
import {
  encounterEnd,
  encounterJoin,
  encounterLeave,
  encounterStart,
} from '../../services/combat/encounter-commands';
import { KNOCKOUT_MINUTES } from '../../services/condition';
import type { Luck } from '../../services/rolling';
import { CenturyLuck, CenturyRange, CenturyStat } from '../enums';
import { CenturyEncounterPayload } from './encounter';
import { CenturyAction } from './enums';

@input("What the GM adds to a fighter's rolls, as for darkness or an ambush.")
export class CenturySituationInput {
  @defaulted(() => Int, 0, 'Added to each roll but an insult, from -100 to 100.')
  modifier!: number;

  @defaulted(() => Boolean, false, 'Gives those rolls Advantage.')
  advantage!: boolean;

  @optional(() => String, 'A label that the whole table reads on each roll, such as darkness.')
  reason?: string | null;

  @defaulted(() => Boolean, false, 'Ends it with the round being declared.')
  thisRoundOnly!: boolean;
}

@input('Someone who enters a fight.')
export class CenturyCombatantInput {
  @field(() => ID, 'Who. They must be conscious, and in no other fight. A hidden NPC becomes masked.')
  characterId!: string;

  @field(
    () => String,
    'Any name for their side, which the table reads. Case and spacing do not make it another.',
  )
  side!: string;

  @defaulted(
    () => Boolean,
    false,
    'For an NPC: no round waits for them, and their mode and target are drawn unless the GM declares.',
  )
  autopilot!: boolean;

  @optional(() => CenturySituationInput, 'A modifier or Advantage that they start with.')
  situation?: CenturySituationInput | null;
}

@input('A new fight.')
export abstract class EncounterInput {
  @field(() => [CenturyCombatantInput], `Up to ${COMBAT_LIMITS.fighters} fighters, on two or more sides.`)
  combatants!: CenturyCombatantInput[];

  @optional(() => String, 'What to call it.')
  name?: string | null;

  @optional(() => String, "Your own id for it, such as a thread's.")
  externalId?: string | null;

  @defaulted(() => Int, KNOCKOUT_MINUTES, "How long a knockout in it lasts, by the campaign's clock.")
  knockoutMinutes!: number;
}

@input('A new fight.')
class CenturyEncounterStartInput extends EncounterInput {
  @defaulted(
    () => Boolean,
    false,
    'Opens the sheets of the masked and hidden NPCs to the table. Otherwise they take part masked.',
  )
  openSheets!: boolean;
}

@InputType()
export abstract class FightInput {
  @field(() => ID, 'The fight.')
  encounterId!: string;
}

@InputType()
abstract class FighterInput extends FightInput {
  @field(() => ID, 'The fighter.')
  characterId!: string;
}

@input('A fight to call off.')
class CenturyEncounterEndInput extends FightInput {}

@input('Newcomers to a fight.')
class CenturyEncounterJoinInput extends FightInput {
  @field(() => [CenturyCombatantInput], 'Who joins, on sides old or new.')
  combatants!: CenturyCombatantInput[];

  @defaulted(
    () => Boolean,
    false,
    'Opens the sheets of the masked and hidden NPCs to the table. Otherwise they take part masked.',
  )
  openSheets!: boolean;
}

@input('Someone who surrenders, is carried off or otherwise stops fighting.')
class CenturyEncounterLeaveInput extends FighterInput {}

@input('A fighter who is to have no standing order.')
class CenturyStandingOrderClearInput extends FighterInput {}

@InputType()
abstract class AimInput extends FighterInput {
  @defaulted(() => CenturyRange, 'MELEE', 'RANGED shoots. It decides the stat and the knack of an attack.')
  range!: Range;

  @optional(
    () => ID,
    'An opponent, or for HELP an ally. Implied when there is only one, and drawn for RANDOM.',
  )
  targetId?: string | null;

  @defaulted(() => Boolean, false, 'Keeps their weapons put away, so that they count as unarmed both ways.')
  unarmed!: boolean;
}

@input('What to play for a fighter in any round that closes without their declaration.')
class CenturyStandingOrderSetInput extends AimInput {
  @field(() => CenturyAction, 'Anything but HELP and OTHER.')
  action!: Action;
}

@input('The check that an ability calls for, such as Charming with EMOTIONS for a song.')
class CenturyAbilityInput {
  @field(() => CenturyStat, 'The stat to add.')
  stat!: Stat;

  @optional(() => String, 'A knack to use. It is passed over if they lack it.')
  knack?: string | null;
}

const ROUND = 'The round that you mean. It keeps a late request out of the next one.';

@input("A fighter's sealed choice for the round.")
class CenturyActionDeclareInput extends AimInput {
  @optional(() => Int, ROUND)
  round?: number | null;

  @field(() => CenturyAction, 'What they do.')
  action!: Action;

  @optional(() => ID, 'Splits an All-Out attack with this opponent, should it beat an All-Out target.')
  secondTargetId?: string | null;

  @defaulted(
    () => Boolean,
    false,
    "Makes an attack at -2 for the target's one-handed weapon instead of for hits.",
  )
  disarm!: boolean;

  @optional(() => ID, 'With OTHER: a dropped weapon to pick up.')
  itemId?: string | null;

  @optional(() => CenturyAbilityInput, 'With OTHER: a check to roll as part of the round.')
  ability?: CenturyAbilityInput | null;

  @optional(
    () => CenturyLuck,
    "A Gambler's call on this action's roll. It is spent only if the roll is made.",
  )
  luck?: Luck | null;

  @optional(() => String, 'Your own words for it, shown at the reveal.')
  note?: string | null;

  @optional(
    () => [Int],
    'What real dice showed: two faces, or four (one pair, then the other) with Advantage or bad luck. A defender whose knack may not count can give either. Used if the roll is called for. A player may give them only if the campaign allows it.',
  )
  faces?: number[] | null;

  @optional(() => [Int], 'The same for the Charming roll, in case insults are traded.')
  insultFaces?: number[] | null;
}

@input('A round to resolve without waiting.')
class CenturyRoundResolveInput extends FightInput {
  @optional(() => Int, ROUND)
  round?: number | null;
}

@input(
  "A fight's time limits, in place of any before. With neither `deadline` nor `roundSeconds`, it has none.",
)
class CenturyDeadlineSetInput extends CenturyRoundResolveInput {
  @optional(
    () => DateTime,
    'When this round closes, up to a year ahead. By default, `roundSeconds` from now.',
  )
  deadline?: Date | null;

  @optional(
    () => Int,
    `How long every round gets, up to a year. It stops after ${COMBAT_LIMITS.idleRounds} rounds running with no declaration.`,
  )
  roundSeconds?: number | null;

  @optional(
    () => CenturyAction,
    'For the absent who have no standing order: a mode, TAKE_COVER or FLEE. It is DEFEND until changed.',
  )
  defaultAction?: Action | null;
}

const payload = CenturyEncounterPayload;

export const commandResolvers = [
  mutation(encounterStart, {
    description:
      'Starts a fight, or combat. It warns with REVEALS_CHARACTER of each hidden NPC, who becomes masked. GM only. ALREADY_ENGAGED, KNOCKED_OUT.',
    input: CenturyEncounterStartInput,
    payload,
  }),
  mutation(encounterJoin, {
    description:
      'Adds fighters, who act in the round being declared. GM only. ALREADY_ENGAGED, KNOCKED_OUT, ENCOUNTER_OVER, LIMIT_EXCEEDED.',
    input: CenturyEncounterJoinInput,
    payload,
  }),
  mutation(encounterLeave, {
    description:
      'Takes someone out of a fight at once, which may resolve the round or end the fight. GM only. NOT_IN_FIGHT, ENCOUNTER_OVER.',
    input: CenturyEncounterLeaveInput,
    payload,
  }),
  mutation(encounterEnd, {
    description: 'Ends a fight. Sealed choices are thrown away unread. GM only. ENCOUNTER_OVER.',
    input: CenturyEncounterEndInput,
    payload,
  }),
  mutation(actionDeclare, {
    description:
      "Attack, shoot, defend, disarm, take cover, flee or help: seals a fighter's choice for the round, in place of any earlier one. Once every choice is in, the round is played. WRONG_ROUND, ENCOUNTER_OVER, INVALID_TARGET, NO_RANGED_WEAPON, NOT_IN_FIGHT, KNOCKED_OUT, INVALID_DICE, LUCK_UNAVAILABLE.",
    input: CenturyActionDeclareInput,
    payload,
  }),
  mutation(standingOrderSet, {
    description:
      'Seals what a fighter does if a deadline or the GM closes a round without them; until then the round still waits. ENCOUNTER_OVER, INVALID_TARGET, NO_RANGED_WEAPON, NOT_IN_FIGHT.',
    input: CenturyStandingOrderSetInput,
    payload,
  }),
  mutation(standingOrderClear, {
    description: 'Removes a standing order. ENCOUNTER_OVER, NOT_IN_FIGHT.',
    input: CenturyStandingOrderClearInput,
    payload,
  }),
  mutation(deadlineSet, {
    description:
      'Gives this round, or every round, a deadline; or lifts it. GM only. WRONG_ROUND, ENCOUNTER_OVER.',
    input: CenturyDeadlineSetInput,
    payload,
  }),
  mutation(roundResolve, {
    description: 'Resolves the round now, as its deadline would. GM only. WRONG_ROUND, ENCOUNTER_OVER.',
    input: CenturyRoundResolveInput,
    payload,
  }),
];
