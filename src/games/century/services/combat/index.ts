import type { Wait } from '../../../../kernel/game';
import type { Picture } from '../../../../kernel/secrets/picture';
import { readEach } from '../../../../kernel/state/source';
import { COMBAT_REFUSALS } from '../../content/rules/combat';
import { Chases } from './chase-document';
import { chaseEnd, chaseRoll, chaseStart } from './chase-commands';
import { chaseQuery, chasesQuery, chaseWaits } from './chase-queries';
import { deadlineSet, roundResolve } from './deadlines';
import { actionDeclare, standingOrderClear, standingOrderSet } from './declare';
import { Encounters } from './encounter';
import { extrasRetire } from './extras';
import { autopilotSet, situationSet } from './fighter-commands';
import { bestModeQuery, duelOddsQuery, nextRoundOddsQuery } from './odds-queries';
import { encounterEnd, encounterJoin, encounterLeave, encounterStart } from './encounter-commands';
import {
  encounterPrepare,
  encounterSpring,
  preparationDiscard,
  PreparedEncounters,
  preparedEncountersQuery,
} from './prepared-encounters';
import { Timers } from './progress';
import { SLIPS } from './slips';
import { checkConcealing, reassigned } from './upkeep';
import { encounterQuery, encountersQuery } from './encounter-queries';
import { fightWaits } from './waits';

/** Combat's share of the game. */
export const combat = {
  refusals: Object.values(COMBAT_REFUSALS),
  kinds: [Encounters, Timers, Chases, PreparedEncounters, ...SLIPS],
  commands: [
    encounterStart,
    encounterJoin,
    encounterLeave,
    encounterEnd,
    encounterPrepare,
    encounterSpring,
    preparationDiscard,
    autopilotSet,
    situationSet,
    extrasRetire,
    actionDeclare,
    standingOrderSet,
    standingOrderClear,
    deadlineSet,
    roundResolve,
    chaseStart,
    chaseRoll,
    chaseEnd,
  ],
  queries: [
    encounterQuery,
    encountersQuery,
    preparedEncountersQuery,
    chaseQuery,
    chasesQuery,
    nextRoundOddsQuery,
    duelOddsQuery,
    bestModeQuery,
  ],
  waitingOn: (picture: Picture): Wait[] =>
    readEach([fightWaits, chaseWaits], (waits) => waits(picture)).flat(),

  reassigned,
  checkConcealing,
};
