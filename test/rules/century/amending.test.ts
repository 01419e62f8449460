import { STATS } from '../../support/century';
import { ANYWAY, accepted, codesOf, PISTOL, ring } from '../../support/combat';

function desk(character = {}) {
  const table = ring();
  const characterId = table.pc(character);
  const amend = (input, options = {}) =>
    table.gm.run('centuryCharacterAmend', { characterId, reason: 'A slip', ...input }, options);
  return { ...table, characterId, amend };
}

const warningsOf = ({ warnings }) => warnings.map(({ code, field }) => `${code} ${field.at(-1)}`);

test('two swapped stats are put right in one event that says what changed, and can be undone', () => {
  const { amend, run, sheet, characterId } = desk();
  const before = sheet(characterId);
  const { events, warnings, character } = amend({
    stats: { ...STATS, forceful: 1, agile: 2 },
    gender: 'Woman',
  });
  expect(warnings).toEqual([]);
  expect(character).toMatchObject({
    stats: { forceful: 1, agile: 2 },
    gender: 'Woman',
    knacks: before.knacks,
  });
  expect(events.map(({ lines }) => lines)).toEqual([
    ['The GM amends Sam: Forceful from +2 to +1; Agile from +1 to +2; Gender from none to Woman.'],
  ]);
  run('commandUndo', { reason: 'It was right before' });
  expect(sheet(characterId)).toEqual(before);
});

test('only the GM amends, and an amendment must change something', () => {
  const { amend, ann, characterId } = desk();
  expect(codesOf(ann.run('centuryCharacterAmend', { characterId, reason: 'Mine', maxHealth: 9 }))).toEqual([
    'FORBIDDEN',
  ]);
  expect(codesOf(amend({ stats: STATS }))).toEqual(['INVALID_INPUT']);
});

test.each([
  [{ stats: { ...STATS, charming: 3 } }, 'INVALID_STATS stats'],
  [{ maxHealth: 6 }, 'PAST_CREATION maxHealth'],
  [{ knacks: ['hypnotism'] }, 'PAST_CREATION knacks'],
  [{ combatKnacks: ['RANGED'] }, 'PAST_CREATION combatKnacks'],
  [{ type: 'Beatnik' }, 'PAST_CREATION type'],
])('going past the rules of creation with %j is stopped by a warning', (input, warning) => {
  const { amend, npc } = desk();
  expect(codesOf(amend(input))).toEqual([warning.split(' ')[0]]);
  expect(warningsOf(accepted(amend(input, ANYWAY)))).toEqual([warning]);
  expect(accepted(amend({ ...input, characterId: npc() })).warnings).toEqual([]);
});

test('greatest health moves health by the ledger, and a wound stays a wound', () => {
  const { amend, run, gm, characterId } = desk();
  run('centuryHealthAdjust', { characterId, change: -1, reason: 'A fall' });
  expect(amend({ maxHealth: 6 }, ANYWAY).character.health).toBe(5);
  expect(amend({ maxHealth: 2 }, ANYWAY).character.health).toBe(2);
  const { nodes } = gm.query('ledger', { characterId, account: 'HEALTH' });
  expect(nodes.map(({ change }) => change)).toEqual([4, -1, 2, -3]);
});

test("a new type swaps the old one's knacks for its own, and keeps what was taught", () => {
  const { amend, run, characterId } = desk({ type: 'NURSE' });
  run('centuryKnackTeach', { characterId, knack: 'Juggling' });
  expect(amend({ type: 'boxer' }).character).toMatchObject({
    title: 'Pugilist',
    knacks: ['PUNCHING', 'JUGGLING'],
    combatKnacks: ['MELEE'],
    cashCents: 100,
  });
});

test('becoming a Tycoon trades cash for Wallet Points, and back', () => {
  const { amend } = desk({ type: 'NURSE' });
  const { character, events } = amend({ type: 'TYCOON' });
  expect(character).toMatchObject({ cashCents: 0, walletPoints: 3 });
  expect(events[0].summary).toContain('Cash from $1 to 0 cents; Wallet Points from 0 to 3.');
  expect(amend({ type: 'NURSE' }).character).toMatchObject({ cashCents: 0, walletPoints: null });
});

test('items are added, renamed, made weapons and removed', () => {
  const { amend } = desk();
  const [cane, hat] = amend({ items: [{ name: 'Cain' }, { name: 'Hat' }] }).character.items;
  const { character, events } = amend({
    items: [
      { itemId: cane.id, name: 'Cane', weapon: { twoHanded: true } },
      { itemId: hat.id, remove: true },
    ],
  });
  expect(character.items).toMatchObject([
    { id: cane.id, name: 'Cane', weapon: { range: 'MELEE', twoHanded: true } },
  ]);
  expect(events[0].changes).toEqual([
    { subject: 'Item', before: 'Cain', after: 'Cane (two-handed melee weapon)' },
    { subject: 'Item', before: 'Hat', after: null },
  ]);
  expect(codesOf(amend({ items: [{ itemId: hat.id, name: 'Cap' }] }))).toEqual(['NOT_FOUND']);
});

test('a fighter whose gun is amended away must declare again', () => {
  const { amend, npc, sheet, fight, characterId } = desk();
  const gunman = npc({ weapon: PISTOL });
  const { declare, view } = fight(characterId, gunman);
  accepted(declare(gunman, 'CAREFUL', { range: 'RANGED' }));
  accepted(amend({ characterId: gunman, items: [{ itemId: sheet(gunman).items[0].id, notAWeapon: true }] }));
  expect(view().combatants[1].hasDeclared).toBe(false);
});

test('a gender can be cleared', () => {
  const { gm, run, pc } = ring();
  const input = { characterId: pc({ gender: 'male' }), reason: 'Unsaid', clearGender: true };
  expect(codesOf(gm.run('centuryCharacterAmend', { ...input, gender: 'female' }))).toEqual(['INVALID_INPUT']);
  expect(run('centuryCharacterAmend', input).character.gender).toBeNull();
});

test('a Gambler who is given another type no longer calls their luck', () => {
  expect(desk({ type: 'GAMBLER' }).amend({ type: 'NURSE' }).character.luck).toBeNull();
});
