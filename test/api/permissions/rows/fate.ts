import { OWNER, PLAYING, rows, SEATED } from './callers';

export const fate = [
  ...rows(
    [...SEATED, 'operator', 'no token'],
    `fateCatalog fateCheckOdds fateOpposedOdds fatePyramid fatePyramidNearest fatePyramidSuggestions`,
  ),
  ...rows(
    SEATED,
    `fateCheck fateFamilyTies fateGeneration fateHouseRules fateInvocations fateLifeStory
     fateOpenChecks fateAdvancements fateFamilyTiesText fateLifeStoryText fatePlayDeadline fateFights fateYear`,
  ),
  ...rows(PLAYING, `fateCharacterCreate`),
  ...rows(
    ['GM', ...OWNER],
    `fateAspectInvoke fateCheckAccept fateCheckAnswer fateCheckRoll fateExchangeRoll fateInvocationAnswer
     fatePlanSubmit fatePointSpend fateSkillsSpend fateSlipSubmit fateSpendingNearest
     fateSpendingDraft fateNextCheckOdds
     fateSpendingSuggestions fateStandingOrderClear fateStandingOrderSet fateAdvancementSubmit
     fateAdvancementWithdraw fateAspectReveal fateFightPass
     fateItemConceal fateItemRemove fateItemReveal fateItemTransfer`,
  ),
  ...rows(
    ['GM'],
    `fateCharacterWithdraw fateCheckSettle fateConnectionAdjust fateDeadlineSet fateGenerationStart
     fateHouseRulesSet fateInvocationMake fateInvocationWithdraw fateNpcCreate fateNpcRetire fateNpcUpdate
     fatePhasePreview fatePlanningReopen fatePointsAdjust fateRefreshCall fateSceneEnd fateSkillsDirect
     fateSpendingReturn fateStageAdvance fateTieAdjust fateWoundHeal fateWoundInflict
     fateAdvancementApprove fateAdvancementDirect fateAdvancementReturn fateCharacterAmend fatePlanReopen
     fatePotentialAward fateNpcsCreate fateNpcsRetire fatePlayDeadlineSet
     fateFightStart fateFightEnd fateFightJoin fateFightLeave fateItemGrant fateYearAdvance`,
  ),
];
