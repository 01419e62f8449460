/** What happens next in a scene: steps that no single call reaches. */
export const SEQUELS = {
  async fight({ gm, ann, sam, encounterId }) {
    await ann.do('centuryStandingOrderSet', { encounterId, characterId: sam, action: 'DEFEND' });
    await ann.do('centuryStandingOrderClear', { encounterId, characterId: sam });
    await gm.do('centuryRoundResolve', { encounterId });
  },

  async bidding({ gm, ann, kit, twin }) {
    await gm.do('fatePlanReopen', { characterId: kit, reason: 'A slip of the pen' });
    await ann.do('fatePlanSubmit', { characterId: kit, skillPurchases: 1 });
    await ann.do('fateSlipSubmit', { characterId: kit, gifts: [{ toId: twin, points: 1, secret: true }] });
    await ann.do('fateSlipSubmit', { characterId: twin, bid: 1 });
    await gm.do('fateStageAdvance');
  },

  async play({ gm, ann, bob, kit, twin, rival, checkId, challengeId }) {
    await ann.do('fateAspectInvoke', {
      characterId: kit,
      aspect: 'Family',
      effect: 'REROLL',
      secretly: true,
    });
    await gm.try('fateCheckSettle', { checkId });
    await ann.do('fateCheckAnswer', { checkId: challengeId, skill: 'Empathy', visibility: 'PRIVATE' });
    await bob.do('fateCheckAccept', { characterId: rival });
    await ann.do('fateCheckAccept', { characterId: twin });
  },
};
