import { fightEnd, fightJoin, fightLeave, fightPass, fightStart } from '../fight/commands';
import { Fights } from '../fight/documents';
import { fights } from '../fight/view';
import { aspectReveal } from './aspects';
import { Checks } from './check-document';
import { Conditions } from './condition-document';
import { playDeadline, PlayDeadlines, playDeadlineSet, PlayTimers, reassigned } from './deadlines';
import { pointsAdjust } from './fate-points';
import { aspectInvoke, pointSpend } from './improving';
import { Invocations } from './invocation-document';
import { invocationAnswer, invocationMake, invocationWithdraw } from './invocations';
import { LatestSecretChecks } from './latest-roll';
import { checkConcealing, npcCreate, npcRetire, npcsCreate, npcsRetire, npcUpdate } from './npcs';
import { nextCheckOdds } from './odds';
import { checkQuery, invocations, openChecks } from './queries';
import { refreshCall, sceneEnd, woundHeal, woundInflict } from './recovery';
import { PLAY_REFUSALS } from './refusals';
import { checkAnswer, checkRoll, exchangeRoll } from './roll-commands';
import { checkAccept, checkSettle } from './settle-commands';
import { SharedRolls } from './shared-rolls';
import { waitingOn } from './waiting';

/** Play's share of the game. */
export const play = {
  refusals: Object.values(PLAY_REFUSALS),
  kinds: [
    Conditions,
    Checks,
    LatestSecretChecks,
    Invocations,
    PlayDeadlines,
    PlayTimers,
    SharedRolls,
    Fights,
  ],
  commands: [
    checkRoll,
    exchangeRoll,
    checkAnswer,
    checkAccept,
    checkSettle,
    aspectInvoke,
    aspectReveal,
    pointSpend,
    pointsAdjust,
    invocationMake,
    invocationAnswer,
    invocationWithdraw,
    refreshCall,
    sceneEnd,
    woundInflict,
    woundHeal,
    npcCreate,
    npcsCreate,
    npcUpdate,
    npcRetire,
    npcsRetire,
    playDeadlineSet,
    fightStart,
    fightJoin,
    fightPass,
    fightLeave,
    fightEnd,
  ],
  queries: [checkQuery, openChecks, invocations, nextCheckOdds, playDeadline, fights],
  waitingOn,
  checkConcealing,
  reassigned,
};
