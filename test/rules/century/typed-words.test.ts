import { STATS } from '../../support/century';
import { accepted, codesOf, ring, sides } from '../../support/combat';

// Who reads what a person typed. An export holds all that its seat can know.

function withOnlooker() {
  const table = ring();
  const bob = table.table.as(table.run('seatCreate', { name: 'Bob' }).seat.id);
  return { ...table, bob };
}

const knows = (seat, words) => seat.query('campaignExport').includes(words);

test.each([
  ['centuryCashAdjust', { cents: 100 }],
  ['centuryHealthAdjust', { change: -1 }],
  ['centuryWindfallGrant', {}],
  ['centuryCharacterAmend', { gender: 'female', items: [{ name: 'Fang', secret: true }] }],
])("the reason for %s is read by the GM and the character's player alone", (command, input) => {
  const { gm, ann, bob, run, pc } = withOnlooker();
  run(command, { characterId: pc(), reason: 'betraying the party', ...input });
  expect([gm, ann, bob].map((seat) => knows(seat, 'betraying'))).toEqual([true, true, false]);
});

describe('a homebrew type', () => {
  const create = (ann, type) => ann.run('centuryCharacterCreate', { name: 'Sam', type, stats: STATS });

  test("is the GM's secret through defining, using, replacing and removing it", () => {
    const { gm, ann, run, npc } = ring();
    run('centuryTypeDefine', { name: 'Werewolf', advancesFrom: ['Hobo'] });
    npc({ type: 'Werewolf', visibility: 'HIDDEN' });
    run('centuryTypeDefine', { name: 'Werewolf', lucky: true });
    expect(gm.query('centuryCampaignCatalog').secretTypeKeys).toEqual(['WEREWOLF']);
    const refused = ['Werewolf', 'Werewol'].map((type) => create(ann, type));
    expect(refused.flatMap(codesOf)).toEqual(['UNKNOWN_TYPE', 'UNKNOWN_TYPE']);
    expect(JSON.stringify([refused[1], ann.query('centuryCampaignCatalog')])).not.toMatch(/werewolf/i);
    expect(ann.query('campaignExport')).not.toMatch(/werewolf/i);
    run('centuryTypeRemove', { key: 'Werewolf' });
    expect(ann.query('campaignExport')).not.toMatch(/werewolf/i);
  });

  test('can be picked once it is open, stays open when replaced, and can come with a gun', () => {
    const { ann, run } = ring();
    run('centuryTypeDefine', { name: 'Sheriff', open: true });
    run('centuryTypeDefine', {
      name: 'Sheriff',
      kits: [{ items: [{ name: 'Revolver', weapon: { range: 'RANGED' } }] }],
    });
    expect(create(ann, 'Sheriff').character).toMatchObject({
      armed: true,
      items: [{ weapon: { range: 'RANGED' } }],
    });
  });

  test('that is open cannot have a path from a secret one', () => {
    const { gm, run } = ring();
    run('centuryTypeDefine', { name: 'Werewolf' });
    const input = { name: 'Hunter', open: true, advancesFrom: ['Werewolf'] };
    expect(codesOf(gm.run('centuryTypeDefine', input))).toEqual(['UNKNOWN_TYPE']);
  });
});

test.each([
  [{}, [false, false]],
  [{ showName: true }, [true, false]],
  [{ showReasons: true }, [false, true]],
])(
  "a prepared fight sprung with %j tells the table its name and its situation's reason: %j",
  (shown, told) => {
    const { gm, ann, run, pc, npc, dice } = ring();
    const [thug, sam] = sides(npc({ visibility: 'HIDDEN' }), pc());
    const combatants = [{ ...thug, situation: { advantage: true, reason: 'a tip-off' } }, sam];
    const preparedId = run('centuryEncounterPrepare', { name: 'Ambush by the traitor', combatants }).prepared
      .id;
    const encounterId = run('centuryEncounterSpring', { preparedId, ...shown }).encounter.id;
    dice(...Array(8).fill(1));
    run('centuryActionDeclare', { encounterId, characterId: thug.characterId, action: 'CAREFUL' });
    run('centuryRoundResolve', { encounterId });
    expect(['traitor', 'tip-off'].map((words) => knows(ann, words))).toEqual(told);
    expect(gm.query('centuryEncounter', { id: encounterId }).name).toBe('Ambush by the traitor');
  },
);

test('handing over an item does not tell how much a masked NPC holds', () => {
  const { ann, run, pc, npc } = ring();
  const [characterId, recipientId] = [pc(), npc({ visibility: 'MASKED' })];
  run('centuryCharacterAmend', {
    characterId: recipientId,
    reason: 'A fence',
    items: Array(100).fill({ name: 'Ring' }),
  });
  const itemId = run('centuryItemGrant', { characterId, name: 'Watch' }).item.id;
  expect(
    accepted(ann.run('centuryItemTransfer', { characterId, recipientId, itemId })).character.items,
  ).toEqual([]);
});
