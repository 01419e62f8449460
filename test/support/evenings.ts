import { centuryTable, makeCharacter, makeNpc } from './century';
import { KNIFE, startFight } from './combat';
import { fateFamilyOnline } from './fate';

// Play for chat to show. Each sets a table and returns it with `play`. Only the brawl's secrets say "Crimson".

/** What Rex, who has Advantage, Sam, Big Otto and Weasel roll in each round. */
// prettier-ignore
export const ROUNDS = [
  [[6, 2, 2, 3], [5, 2], [3, 5], [6, 1]],
  [[2, 5, 1, 1], [5, 4], [5, 5], [6, 4]],
  [[5, 6, 5, 4], [1, 2], [4, 1], [6, 5]],
];

/** Three rounds of two against two. */
export async function brawl(api) {
  const table = await centuryTable(api, { name: 'Dust Bowl' });
  const { gm, ann, bob } = table;
  const rex = await makeCharacter(ann, { name: 'Rex', type: 'DOUGHBOY' });
  const sam = await makeCharacter(bob);
  const otto = await makeNpc(gm, { name: 'Big Otto', maxHealth: 5, weapon: KNIFE });
  const weasel = await makeNpc(gm, { name: 'Weasel', maxHealth: 5 });

  async function play() {
    await makeNpc(gm, { name: 'The Crimson Skull', visibility: 'HIDDEN' });
    api.dice(4, 3);
    await ann.do('centuryCheckRoll', { characterId: rex, stat: 'FORCEFUL' }, '', {
      caption: 'Kicking in the door',
    });
    api.dice(6, 6);
    await bob.do('centuryCheckRoll', { characterId: sam, stat: 'INSIGHTFUL', visibility: 'PRIVATE' }, '', {
      caption: 'Is that Crimson?',
    });
    const { encounterId } = await startFight(gm, [rex, sam], [otto, weasel]);
    const declare = (seat, characterId, action, targetId = undefined) =>
      seat.do('centuryActionDeclare', { encounterId, characterId, action, targetId }, '', {
        caption: 'For Crimson!',
      });
    for (const [round, faces] of ROUNDS.entries()) {
      await declare(ann, rex, 'ALL_OUT', otto);
      await (round === 1 ? declare(bob, sam, 'DEFEND') : declare(bob, sam, 'CAREFUL', weasel));
      await declare(gm, otto, 'CAREFUL', rex);
      api.dice(...faces.flat());
      await declare(gm, weasel, 'CAREFUL', sam);
    }
  }
  return { ...table, play };
}

const SUGGESTIONS = `query ($id: ID!, $directing: Boolean!) {
  fateSpendingSuggestions(characterId: $id, directing: $directing) { raises { skill ranks } }
}`;

async function spendAsSuggested(gm) {
  for (;;) {
    const { campaign } = await gm.query('{ campaign { waitingOn { mutation character { id } } } }');
    const [{ mutation, character }] = campaign.waitingOn;
    if (!character) return;
    const asked = { id: character.id, directing: mutation === 'fateSkillsDirect' };
    const [{ raises }] = (await gm.query(SUGGESTIONS, asked)).fateSpendingSuggestions;
    await gm.do(mutation, { characterId: character.id, raises });
  }
}

/** A phase in which two children bid for Mummy, and a third takes a side in secret. Then one of them rolls. */
export async function contestedPhase(api) {
  const family = await fateFamilyOnline(api, { Peter: 7, Susan: 7, Edmund: 7 });
  const { gm, peter, susan, edmund } = family;
  await gm.do('fateGenerationStart');
  await family.plan(4);
  await family.advance();

  async function play() {
    await family.plan(5, {
      Peter: { training: { parent: 'MUMMY' } },
      Susan: { training: { parent: 'MUMMY' }, activity: 'Reading under the covers' },
      Edmund: { skillPurchases: 1, aspects: ['Sulky'] },
    });
    await peter.send('fateSlipSubmit', { bid: 2 });
    await susan.send('fateSlipSubmit', { bid: 1 });
    await edmund.send('fateSlipSubmit', { gifts: [{ toId: susan.id, points: 2, secret: true }] });
    await family.advance();
    await spendAsSuggested(gm);
    await family.advance();
    api.dice(1, 1, 0, -1);
    await edmund.seat.do('fateCheckRoll', { characterId: edmund.id, skill: 'Stealth', difficulty: 0 }, '', {
      caption: 'Raiding the larder',
    });
  }
  return { ...family, play };
}
