import { flag, int, list, maybe, name, or, parseTyped, record } from '../../../src/kernel/input/shapes';
import { fingerprintOf, repeats } from '../../../src/kernel/referee/receipts';
import { upgradeReceipt } from '../../../src/kernel/saves/later-fields';

const print = (input, given, command = 'npcCreate') =>
  fingerprintOf({ name: command, input }, parseTyped(input, given).value, null);

const BEFORE = record({ name, items: list(record({ name })) });
const AFTER = record({
  count: or(int(), 1),
  items: list(record({ secret: flag(), name })),
  name,
  note: maybe(name),
});
const GIVEN = { name: 'Otto', items: [{ name: 'Cosh' }] };

test('a command can gain optional inputs, or list them in another order, and keep its fingerprints', () => {
  expect(print(AFTER, GIVEN)).toBe(print(BEFORE, GIVEN));
  expect(print(AFTER, { ...GIVEN, count: 1, note: null })).toBe(print(BEFORE, GIVEN));
});

test.each([{ count: 2 }, { note: 'Big' }, { items: [{ name: 'Cosh', secret: true }] }])(
  'an optional input that is in use counts: %j',
  (more) => expect(print(AFTER, { ...GIVEN, ...more })).not.toBe(print(AFTER, GIVEN)),
);

test('a receipt from before format 3 answers only its own command', () => {
  const earlier = upgradeReceipt({ fingerprint: 'ab'.repeat(32), payload: {} }, 'npcCreate');
  expect(repeats(print(AFTER, GIVEN), earlier)).toBe(true);
  expect(repeats(print(AFTER, GIVEN, 'npcCreateMore'), earlier)).toBe(false);
});
