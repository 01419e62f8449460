import { Checks } from './check-document';
import { checkAnswer, checkRoll, exchangeRoll } from './roll-commands';
import { Conditions } from './condition-document';
import { grantStartingPoints, pointsAdjust } from './fate-points';
import { aspectInvoke, pointSpend } from './improving';
import { invocationAnswer, invocationMake, Invocations, invocationWithdraw } from './invocations';
import { moves } from './moves';
import { npcCreate, npcRetire, npcUpdate } from './npcs';
import { nextCheckOdds } from './odds';
import { refreshCall, sceneEnd, woundHeal, woundInflict } from './recovery';
import { PLAY_REFUSALS } from './refusals';
import { checkAccept, checkSettle } from './settling';
import { checkQuery, invocations, openChecks, waitingOn } from './table';

/** Play's share of the game. */
export const play = {
  refusals: Object.values(PLAY_REFUSALS),
  kinds: [Conditions, Checks, Invocations],
  commands: [
    checkRoll,
    exchangeRoll,
    checkAnswer,
    checkAccept,
    checkSettle,
    aspectInvoke,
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
    npcUpdate,
    npcRetire,
  ],
  queries: [checkQuery, openChecks, invocations, nextCheckOdds],
  waitingOn,
  moves,
  generationFinished: grantStartingPoints,
};
