import { raises } from '../fate';
import { about, none, reason } from './inputs';

export const fate = {
  cradle: {
    fateCatalog: none,
    fateCharacterCreate: () => ({ name: 'Dot', age: 9 }),
    fateCheckOdds: () => ({ rank: 1, difficulty: 1 }),
    fateGenerationStart: none,
    fateHouseRules: none,
    fateHouseRulesSet: () => ({ potentialPerPhase: 2 }),
    fateOpposedOdds: () => ({ rank: 1, opposingRank: 0 }),
    fatePyramid: () => ({ counts: [2, 1] }),
    fatePyramidNearest: () => ({ points: 1, raises: raises('Stealth') }),
    fatePyramidSuggestions: () => ({ points: 3 }),
  },

  planning: {
    fateCharacterWithdraw: about('kit', { reason }),
    fateConnectionAdjust: about('kit', { parent: 'DADDY', change: 1, reason }),
    fateDeadlineSet: () => ({ stageSeconds: 3_600 }),
    fateFamilyTies: none,
    fateFamilyTiesText: none,
    fateLifeStoryText: about('kit'),
    fateCharacterAmend: about('kit', { reason, skills: [{ name: 'Stealth', rank: 1 }] }),
    fateGeneration: none,
    fateLifeStory: about('kit'),
    fatePlanSubmit: about('kit', { skillPurchases: 1 }),
    fateStageAdvance: none,
    fateStandingOrderClear: about('kit'),
    fateStandingOrderSet: about('kit', { skillPurchases: 1 }),
    fateTieAdjust: about('kit', ({ rival }) => ({ towardId: rival, change: 1, reason })),
  },

  bidding: {
    fatePlanReopen: about('kit', { reason }),
    fatePlanningReopen: () => ({ reason }),
    fateSlipSubmit: about('kit', ({ twin }) => ({ gifts: [{ toId: twin, points: 1 }] })),
  },

  spending: {
    fatePhasePreview: none,
    fateSkillsDirect: about('twin', { raises: raises('Classics') }),
    fateSkillsSpend: about('kit', { raises: raises('Stealth', 'Empathy', 'Athletics') }),
    fateSpendingNearest: about('kit', { raises: raises('Stealth') }),
    fateSpendingReturn: about('kit', { note: 'Think again' }),
    fateSpendingSuggestions: about('kit'),
  },

  grown: {
    fateAdvancementApprove: about('kit'),
    fateAdvancementDirect: about('twin', { raises: raises('Classics') }),
    fateAdvancementReturn: about('kit', { note: 'Think again' }),
    fateAdvancementSubmit: about('kit', { aspects: ['Bold'], raises: raises('Stealth') }),
    fateAdvancementWithdraw: about('kit'),
    fateAdvancements: none,
    fatePotentialAward: about('kit', { points: 1, reason }),
  },

  play: {
    fateAspectInvoke: about('kit', { aspect: 'Family', effect: 'REROLL' }),
    fateCheck: ({ checkId }) => ({ id: checkId }),
    fateCheckAccept: about('kit'),
    fateCheckAnswer: ({ challengeId }) => ({ checkId: challengeId, skill: 'Empathy' }),
    fateCheckRoll: about('kit', { skill: 'Stealth', difficulty: 1 }),
    fateCheckSettle: ({ checkId }) => ({ checkId }),
    fateExchangeRoll: about('kit', ({ warden }) => ({
      skill: 'Brawling',
      opponent: { characterId: warden },
    })),
    fateInvocationAnswer: about('kit', { answer: 'COMPLY' }),
    fateInvocationMake: about('twin', { aspect: 'Family', demand: 'Own up' }),
    fateInvocationWithdraw: about('kit'),
    fateInvocations: none,
    fateNextCheckOdds: about('kit', { skill: 'Stealth', difficulty: 1 }),
    fateNpcCreate: () => ({ name: 'Vicar' }),
    fateNpcRetire: about('warden'),
    fateNpcUpdate: about('warden', { age: 50 }),
    fateOpenChecks: none,
    fatePointSpend: about('kit'),
    fatePointsAdjust: about('kit', { change: 1, reason }),
    fateRefreshCall: none,
    fateSceneEnd: none,
    fateWoundHeal: about('kit', { wound: 'HURT' }),
    fateWoundInflict: about('kit', { wound: 'CLIPPED' }),
  },
};
