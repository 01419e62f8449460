import { OWNER, rows, SEATED } from './callers';

export const century = [
  ...rows(
    [...SEATED, 'operator', 'no token'],
    `centuryCatalog centuryCheckOdds centuryPurchaseOdds centuryRoundOdds`,
  ),
  ...rows(
    SEATED,
    `centuryCampaignCatalog centuryChase centuryChases centuryClock centuryEncounter centuryEncounters
     centuryHouseRules centuryNextCheckOdds centuryNextPurchaseOdds centuryNextRoundOdds
     centuryPreparedEncounters`,
  ),
  // Play has begun, and only the other player has no character yet.
  ...rows(['GM', 'other player'], `centuryCharacterCreate centuryReadyMadeCreate`),
  ...rows(
    ['GM', ...OWNER],
    `centuryActionDeclare centuryBadLuckCall centuryBankVisit centuryCareGive centuryCashTransfer
     centuryCharacterRetire centuryCheckRoll centuryConAttempt centuryHeirCreate centuryItemRemove
     centuryItemTransfer centuryPatientDischarge centuryPurchaseMake centuryStandingOrderClear
     centuryStandingOrderSet centuryWindfallRetrieve centuryWindfallStash centuryItemConceal centuryItemReveal`,
  ),
  ...rows(
    ['GM'],
    `centuryBestMode centuryCashAdjust centuryCharacterAdvance centuryCharacterAge centuryCharacterEvolve
     centuryCharacterMug centuryChaseEnd centuryChaseRoll centuryChaseStart centuryClockAdvance
     centuryDeadlineSet centuryDuelOdds centuryEncounterEnd centuryEncounterJoin centuryEncounterLeave
     centuryEncounterStart centuryEraBegin centuryFirstAiderSet centuryHealthAdjust centuryHouseRulesSet
     centuryItemGrant centuryKnockoutSet centuryNpcCreate centuryPatientAdmit centuryRoundResolve
     centurySleepTake centuryTierDefine centuryTierRemove centuryTypeDefine centuryTypeRemove
     centuryWindfallGrant centuryAutopilotSet centuryCharacterAmend centuryEncounterPrepare
     centuryEncounterSpring centuryExtrasRetire centuryKnackTeach centuryPreparationDiscard
     centurySituationSet centuryContestRoll`,
  ),
];
