import { centuryTable, makeCharacter, makeNpc } from './century';
import { KNIFE, startFight } from './combat';
import { fateFamilyOnline, raises } from './fate';

// Play for chat to show. Each sets a table and returns it with `play`. Only its secrets say "Crimson".

/** Three rounds of two against two. */
export async function brawl(api) {
  const table = await centuryTable(api, { name: 'Dust Bowl' });
  const { gm, ann, bob } = table;
  const rex = await makeCharacter(ann, { name: 'Rex', type: 'DOUGHBOY' });
  const sam = await makeCharacter(bob);
  const otto = await makeNpc(gm, { name: 'Big Otto', maxHealth: 6, weapon: KNIFE });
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
    const declare = (seat, characterId, action, targetId, faces) =>
      seat.do(
        'centuryActionDeclare',
        { encounterId, characterId, action, targetId },
        '',
        {
          caption: 'For Crimson!',
        },
        api.dice(...(faces ?? [])),
      );
    for (let round = 0; round < 3; round++) {
      await declare(ann, rex, 'ALL_OUT', otto);
      await declare(bob, sam, round === 1 ? 'DEFEND' : 'CAREFUL', round === 1 ? undefined : weasel);
      await declare(gm, otto, 'CAREFUL', rex);
      await declare(gm, weasel, 'CAREFUL', sam);
    }
  }
  return { ...table, play };
}

/** A phase in which two children bid for Mummy, and a third takes a side in secret. Then one of them rolls. */
export async function contestedPhase(api) {
  const family = await fateFamilyOnline(api, { Peter: 7, Susan: 7, Edmund: 7 });
  const { gm, peter, susan, edmund } = family;
  await gm.do('fateGenerationStart');
  await family.plan(5);
  await family.advance();

  async function play() {
    await family.plan(6, {
      Peter: { training: { parent: 'MUMMY' } },
      Susan: { training: { parent: 'MUMMY' }, activity: 'Reading under the covers' },
      Edmund: { skillPurchases: 1, aspects: ['Sulky'] },
    });
    await peter.send('fateSlipSubmit', { bid: 2 });
    await susan.send('fateSlipSubmit', { bid: 1 });
    await edmund.send('fateSlipSubmit', { gifts: [{ toId: susan.id, points: 2, secret: true }] });
    await family.advance();
    for (;;) {
      const [{ mutation, character }] = (
        await gm.query('{ campaign { waitingOn { mutation character { id } } } }')
      ).campaign.waitingOn;
      if (!character) break;
      const {
        fateSpendingSuggestions: [option],
      } = await gm.query(
        `query ($id: ID!, $d: Boolean!) { fateSpendingSuggestions(characterId: $id, directing: $d) { raises { skill ranks } } }`,
        { id: character.id, d: mutation === 'fateSkillsDirect' },
      );
      await gm.do(mutation, { characterId: character.id, raises: option.raises });
    }
    await family.advance();
    api.dice(1, 1, 0, -1);
    await edmund.seat.do('fateCheckRoll', { characterId: edmund.id, skill: 'Stealth', difficulty: 0 }, '', {
      caption: 'Raiding the larder',
    });
  }
  return { ...family, play };
}
