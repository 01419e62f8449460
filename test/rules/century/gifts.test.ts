import { ESTATE } from '../../support/century';
import { accepted, codesOf, ring } from '../../support/combat';

function tycoonAndHobo() {
  const table = ring();
  const [characterId, recipientId] = [table.pc({ type: 'TYCOON', estate: ESTATE }), table.pc()];
  const give = (cents) => table.ann.run('centuryCashTransfer', { characterId, recipientId, cents });
  return { ...table, give, characterId };
}

test.each([
  [10, 3, 2_001],
  [7, 2, 2_001],
  [6, 3, 2_000],
])(
  "a Tycoon's gift past $20 in a day needs the d12: %i leaves %i Wallet Points, and %i cents given",
  (face, walletPoints, cashCents) => {
    const { give, dice, faces } = tycoonAndHobo();
    accepted(give(1_500));
    expect(give(500)).toMatchObject({ character: { walletPoints: 3 }, recipient: { cashCents: 2_000 } });
    dice(face);
    expect(give(1)).toMatchObject({ character: { walletPoints }, recipient: { cashCents } });
    expect(faces).toEqual([]);
  },
);

test('with no Wallet Points the gifts stop, until the next day brings another $20', () => {
  const { give, dice, run } = tycoonAndHobo();
  dice(7, 7, 7);
  for (const cents of [5_000, 1, 1]) accepted(give(cents));
  expect(codesOf(give(1))).toEqual(['NO_WALLET_POINTS']);
  run('centuryClockAdvance', { minutes: 1_440 });
  expect(give(2_000).recipient.cashCents).toBe(7_002);
});

test('a gift that fails or is undone does not count towards the day', () => {
  const { give, dice, run } = tycoonAndHobo();
  accepted(give(2_000));
  run('commandUndo', { reason: 'A slip' });
  dice(1);
  accepted(give(9_000));
  expect(give(2_000).recipient.cashCents).toBe(2_000);
});
