import { STATS } from '../../support/century';
import { ring } from '../../support/combat';

const warningsOf = (seat, command, input) =>
  seat.run(command, input, { strict: false }).warnings.map(({ code }) => code);

test.each([
  ['Tommy gun', true],
  ['Pistol with ammo', true],
  ['Knife (rusty)', true],
  ['Gun oil', false],
  ['Toy pistol', false],
  ['Bullets for a revolver', false],
])('%s, not marked as a weapon, looks like a slip: %s', (name, slip) => {
  const { gm, pc } = ring();
  const expected = slip ? ['NOT_A_WEAPON'] : [];
  const purchase = { characterId: pc({ type: 'NURSE' }), tier: 'MEAL', item: name, faces: [6, 6] };
  expect(warningsOf(gm, 'centuryPurchaseMake', purchase)).toEqual(expected);
  expect(warningsOf(gm, 'centuryTypeDefine', { name: 'Sheriff', kits: [{ items: [{ name }] }] })).toEqual(
    expected,
  );
});

test.each([
  [{ cashCents: 900 }, []],
  [{ knacks: ['MEDICINE', 'DRIVING'] }, []],
  [{ knacks: ['DRIVING'] }, ['PAST_CREATION']],
])('a GM who starts a Nurse with %j is warned only of losing her own knack', (given, expected) => {
  const input = { name: 'Rosie', type: 'NURSE', stats: STATS, ...given };
  expect(warningsOf(ring().gm, 'centuryCharacterCreate', input)).toEqual(expected);
});

test('a Barnstormer who names flying has Advantage, and no warning', () => {
  const { run, pc } = ring();
  const input = {
    characterId: pc({ type: 'BARNSTORMER' }),
    stat: 'AGILE',
    knack: 'flying',
    faces: [1, 1, 5, 5],
  };
  expect(run('centuryCheckRoll', input)).toMatchObject({
    warnings: [],
    check: { knack: 'FLYING', roll: { total: 11 } },
  });
});
