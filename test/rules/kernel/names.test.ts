import { describeMiss, nameContains, nearestName, sameName } from '../../../src/kernel/text/names';
import { behindTheScreen } from '../../support/screen';

test.each([
  ["Cat's Cradle", 'Cat’s Cradle'],
  ["Cat's Cradle", 'cats  cradle '],
  ["Cat's Cradle", 'Cat´s Cradle'],
  ['Pony club', 'the Pony Club'],
  ['Hard to catch', 'hard-to-catch'],
  ['Horse riding', 'horseriding'],
  ['Brave, but foolish!', 'brave but foolish'],
  ['Hide & Seek', 'hide-and-seek'],
  ['Goon 1', 'goon1'],
  ['FAST_TALK', 'Fast talk'],
  ['José', 'JOSE'],
  ['José', 'Jose\u0301'],
  ['Straße', 'STRASSE'],
  ['G.I.', 'gi'],
  ['Ｒｅｘ', 'Re\u200bx'],
])('%s is the same name as %s', (a, b) => expect(sameName(a, b)).toBe(true));

test.each([
  ['C', 'C++'],
  ['C', 'C#'],
  ['Goon 1', 'Goon 11'],
  ['Goon 1 1', 'Goon 11'],
  ['The', 'Theatre'],
  ['мой', 'мои'],
  ['...', '---'],
])('%s is not %s', (a, b) => expect(sameName(a, b)).toBe(false));

test('a part of a name is found as people type it', () => {
  expect(['ash', 'LADY  Ásh', 'oak'].map((typed) => nameContains('Lady Ash', typed))).toEqual([
    true,
    true,
    false,
  ]);
});

test.each([
  ['Atheltics', 'Athletics'],
  ['Stelth', 'Stealth'],
  ['agiel', 'Agile'],
  ['sneak', 'Sneaking'],
  ['Chess', undefined],
  ['gun', undefined],
])('the name nearest %s is %s', (typed, nearest) => {
  expect(nearestName(typed, ['Athletics', 'Stealth', 'Agile', 'Sneaking', 'Cash', 'Run'])).toBe(nearest);
});

test('a near miss is given the name, and a far one the choices', () => {
  const tiers = ['MEAL', 'SUIT', 'CAR'];
  expect(describeMiss('tier', 'meel', tiers)).toBe('There is no tier "meel". Did you mean MEAL?');
  expect(describeMiss('tier', 'yacht', tiers)).toBe(
    'There is no tier "yacht". The choices are MEAL, SUIT and CAR.',
  );
  const many = Array.from({ length: 100 }, (_, index) => `Tier ${index}`);
  expect(describeMiss('tier', 'yacht', many)).toMatch(/Tier 29 and 70 more\.$/);
});

test("a refusal labels a typed value in a player's words, and keeps the API's name in its field", () => {
  const { ann, sam } = behindTheScreen();
  expect(ann.run('centuryPurchaseMake', { characterId: sam, priceCents: -5 }).refusals).toMatchObject([
    { field: ['input', 'priceCents'], message: expect.stringMatching(/^Price in cents must be at least/) },
  ]);
});
