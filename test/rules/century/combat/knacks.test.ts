import { STATS } from '../../../support/century';
import { ANYWAY, accepted, codesOf, ring } from '../../../support/combat';

/** Whether each of a melee Defend, a Defend at range and an insult is rolled with two pairs. */
function advantages({ npc, fight }, id) {
  const foe = npc({ maxHealth: 100 });
  const { round } = fight(id, foe);
  const defend = (range) => round([id, 'DEFEND', { range }], [foe, 'OTHER'])[0].roll;
  const rolls = [defend('MELEE'), defend('RANGED'), round([id, 'DEFEND'], [foe, 'DEFEND'])[0].insultRoll];
  return rolls.map(({ dice }) => dice.length === 4);
}

describe.each([
  ['fighting', [true, true, false], ['MELEE', 'RANGED']],
  ['punching', [true, false, false], ['MELEE']],
  ['ranged', [false, true, false], ['RANGED']],
  ['sneaking', [false, false, false], []],
])('the plain knack "%s" in a fight', (knack, expected, combatKnacks) => {
  test('from a homebrew type', () => {
    const table = ring({ dice: undefined });
    table.run('centuryTypeDefine', { name: 'Bouncer', open: true, knacks: [knack] });
    const id = table.pc({ type: 'Bouncer' });
    expect(table.sheet(id).combatKnacks).toEqual(combatKnacks);
    expect(advantages(table, id)).toEqual(expected);
  });

  test('from growing older', () => {
    const table = ring({ dice: undefined });
    const characterId = table.pc({ type: 'NURSE' });
    table.run('centuryEraBegin', { era: 'FORTIES' });
    table.run('centuryCharacterAge', { characterId, knack });
    expect(advantages(table, characterId)).toEqual(expected);
  });
});

test("a child who learns a Pugilist's punching has it in a fight, and cannot be taught it again", () => {
  const table = ring({ dice: undefined });
  const characterId = table.pc({ type: 'PUGILIST' });
  table.run('centuryEraBegin', { era: 'FIFTIES' });
  const heir = { characterId, name: 'Kid', type: 'NURSE', stats: STATS, knack: 'PUNCHING' };
  const { id } = table.run('centuryHeirCreate', heir).character;
  table.run('centuryEraBegin', { era: 'SIXTIES' });
  expect(codesOf(table.gm.run('centuryCharacterAge', { characterId: id, combatKnack: 'MELEE' }))).toEqual([
    'INVALID_INPUT',
  ]);
  expect(advantages(table, id)).toEqual([true, false, false]);
});

test('a check can draw on a combat knack, if the character has it', () => {
  const { pc, run } = ring({ dice: undefined });
  const characterId = pc({ type: 'RACKETEER' });
  const check = (knack) => run('centuryCheckRoll', { characterId, stat: 'AGILE', knack }, ANYWAY).check;
  expect(check('ranged')).toMatchObject({
    knack: 'RANGED',
    missingKnack: null,
    roll: { dice: { length: 4 } },
  });
  expect(check('melee')).toMatchObject({ knack: null, missingKnack: 'MELEE', roll: { dice: { length: 2 } } });
});

test("an ability in a round is a check like any other: a chauffeur's +1 counts, and a lacking knack is told", () => {
  const { gm, pc, npc, fight, sheet } = ring();
  const tycoon = pc({ type: 'TYCOON', estate: { residence: 'MANSION', perks: ['CHAUFFEUR', 'TRAIN_CAR'] } });
  const [chauffeur, thug] = [sheet(tycoon).estate.staff[0].characterId, npc()];
  const { declare } = fight(chauffeur, thug);
  const drive = { ability: { stat: 'AGILE', knack: 'driving' }, faces: [3, 3] };
  accepted(declare(chauffeur, 'OTHER', drive));
  const { turns, summary } = accepted(declare(thug, 'OTHER', drive, gm, ANYWAY)).events.at(-1);
  expect(turns).toMatchObject([
    { roll: { total: 7 }, outcome: 'PARTIAL', missingKnack: null },
    { roll: { total: 6 }, outcome: 'FAILURE', missingKnack: 'DRIVING' },
  ]);
  expect(summary).toContain('Thug uses an ability, with no Driving knack to draw on: [3, 3]');
});
