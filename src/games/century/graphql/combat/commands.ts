import { mutation } from '../../../../platform/graphql';
import { deadlineSet, roundResolve } from '../../services/combat/deadlines';
import { actionDeclare, standingOrderClear, standingOrderSet } from '../../services/combat/declare';
import {
  encounterEnd,
  encounterJoin,
  encounterLeave,
  encounterStart,
} from '../../services/combat/encounter-commands';
import { CenturyEncounterPayload } from './encounter';

const payload = CenturyEncounterPayload;

export const commandResolvers = [
  mutation(encounterStart, {
    description:
      'Starts a fight, or combat. It warns with REVEALS_CHARACTER of each hidden NPC, who becomes masked. GM only. ALREADY_ENGAGED, KNOCKED_OUT.',
    payload,
  }),
  mutation(encounterJoin, {
    description:
      'Adds fighters, who act in the round being declared. GM only. ALREADY_ENGAGED, KNOCKED_OUT, ENCOUNTER_OVER, LIMIT_EXCEEDED.',
    payload,
  }),
  mutation(encounterLeave, {
    description:
      'Takes someone out of a fight at once, which may resolve the round or end the fight. GM only. NOT_IN_FIGHT, ENCOUNTER_OVER.',
    payload,
  }),
  mutation(encounterEnd, {
    description: 'Ends a fight. Sealed choices are thrown away unread. GM only. ENCOUNTER_OVER.',
    payload,
  }),
  mutation(actionDeclare, {
    description:
      "Attack, shoot, defend, disarm, take cover, flee or help: seals a fighter's choice for the round, in place of any earlier one. Once every choice is in, the round is played. WRONG_ROUND, ENCOUNTER_OVER, INVALID_TARGET, NO_RANGED_WEAPON, NOT_IN_FIGHT, KNOCKED_OUT, INVALID_DICE, LUCK_UNAVAILABLE.",
    payload,
  }),
  mutation(standingOrderSet, {
    description:
      'Seals what a fighter does if a deadline or the GM closes a round without them; until then the round still waits. ENCOUNTER_OVER, INVALID_TARGET, NO_RANGED_WEAPON, NOT_IN_FIGHT.',
    payload,
  }),
  mutation(standingOrderClear, {
    description: 'Removes a standing order. ENCOUNTER_OVER, NOT_IN_FIGHT.',
    payload,
  }),
  mutation(deadlineSet, {
    description:
      'Gives this round, or every round, a deadline; or lifts it. GM only. WRONG_ROUND, ENCOUNTER_OVER.',
    payload,
  }),
  mutation(roundResolve, {
    description: 'Resolves the round now, as its deadline would. GM only. WRONG_ROUND, ENCOUNTER_OVER.',
    payload,
  }),
];
