import { sheet } from '../../support/century';
import { startFight } from '../../support/combat';

async function placeEveryPoint(gm) {
  for (;;) {
    const { campaign } = await gm.query('{ campaign { waitingOn { mutation character { id } } } }');
    const { mutation, character } = campaign.waitingOn.find((wait) => wait.mutation.startsWith('fate'));
    if (!character) return;
    const { options } = await gm.query(
      `query ($id: ID!, $directing: Boolean!) {
        options: fateSpendingSuggestions(characterId: $id, directing: $directing) { raises { skill ranks } }
      }`,
      { id: character.id, directing: mutation === 'fateSkillsDirect' },
    );
    await gm.do(mutation, { characterId: character.id, raises: options[0].raises });
  }
}

/** The twins' masked NPCs have different sheets, so each is given the dice that make the same totals. */
async function meetTheMask(gm, nurse, masked) {
  const { forceful, agile } = (await sheet(gm, masked, 'stats { forceful agile }')).stats;
  const facesFor = (stat) => [3, 3 - stat];
  const sure = { characterId: nurse, faces: [6, 6] };
  await gm.do('centuryContestRoll', {
    ...sure,
    stat: 'FORCEFUL',
    opponentId: masked,
    opposition: { faces: facesFor(forceful) },
    stakeCents: 5,
  });

  const secretTerms = { request: { concealTerms: true } };
  const { requests } = await gm.do(
    'centuryCheckRoll',
    { characterId: nurse, stat: 'INSIGHTFUL', modifier: -forceful },
    'requests { id }',
    secretTerms,
  );
  await gm.do('requestAccept', { requestId: requests[0].id, changes: { faces: [6, 6] } });

  const { chase } = await gm.do(
    'centuryChaseStart',
    { runnerIds: [masked], pursuerIds: [nurse] },
    'chase { id }',
  );
  await gm.do('centuryChaseRoll', {
    chaseId: chase.id,
    dice: [sure, { characterId: masked, faces: facesFor(agile) }],
  });

  const { declare } = await startFight(gm, nurse, masked);
  await declare(gm, nurse, 'DEFEND', { faces: [6, 6] });
  await declare(gm, masked, 'CAREFUL', { faces: facesFor(forceful) });
  await gm.do('centuryHealthAdjust', { characterId: masked, change: -100, reason: 'A falling piano' });
}

/** What happens next in a scene: steps that no single call reaches. */
export const SEQUELS = {
  async town({ gm, sam, nurse, secrets: { masked } }) {
    await gm.do('centuryCashTransfer', { characterId: sam, recipientId: masked, cents: 5 });
    await gm.do('centuryHealthAdjust', { characterId: masked, change: -1, reason: 'A stumble' });
    await gm.do('centuryCareGive', { characterId: masked, care: 'FIRST_AID', giverId: nurse });
    await meetTheMask(gm, nurse, masked);
  },

  async fight({ gm, ann, sam, encounterId }) {
    await ann.do('centuryStandingOrderSet', { encounterId, characterId: sam, action: 'DEFEND' });
    await ann.do('centuryStandingOrderClear', { encounterId, characterId: sam });
    await gm.do('centuryRoundResolve', { encounterId });
    await ann.do('centuryActionDeclare', { encounterId, characterId: sam, action: 'DEFEND' });
    await gm.do('characterReassign', { characterId: sam, ownerId: (await gm.addSeat('Cy')).id });
  },

  planning: ({ gm, ann }) => gm.do('fateCharacterCreate', { name: 'Baby', age: 14, ownerId: ann.id }),

  async brawl({ gm, ann, kit, bully, fightId, secrets: { masked } }) {
    await gm.do('fateFightJoin', { fightId, characterId: masked, side: 'Them' });
    await ann.do('fateFightPass', { characterId: kit });
    for (const characterId of [bully, masked]) await gm.do('fateFightPass', { characterId });
  },

  async bidding({ gm, ann, kit, twin }) {
    await gm.do('fatePlanReopen', { characterId: kit, reason: 'A slip of the pen' });
    await ann.do('fatePlanSubmit', { characterId: kit, skillPurchases: 1 });
    await ann.do('fateSlipSubmit', { characterId: kit, gifts: [{ toId: twin, points: 1, secret: true }] });
    await ann.do('fateSlipSubmit', { characterId: twin, bid: 3 });
    await gm.do('fateStageAdvance');
    await placeEveryPoint(gm);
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
