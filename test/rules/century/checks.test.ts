import { ANYWAY, accepted, codesOf, ring } from '../../support/combat';

function roller(type) {
  const table = ring();
  const characterId = table.pc({ type });
  const roll = (input = {}, seat = table.ann) =>
    seat.run('centuryCheckRoll', { characterId, stat: 'INSIGHTFUL', ...input });
  return { ...table, characterId, roll, luck: () => table.sheet(characterId).luck };
}

test('by house rule a knack gives +2 and one pair', () => {
  const { run, roll, dice } = roller('NURSE');
  run('centuryHouseRulesSet', { knackBonus: 'PLUS_TWO' });
  dice(4, 4);
  expect(roll({ knack: 'medicine' }).check).toMatchObject({ outcome: 'SUCCESS', roll: { total: 10 } });
});

test('a knack that the character lacks is passed over, and the result says so', () => {
  const { ann, characterId, dice } = roller('NURSE');
  dice(4, 4);
  expect(
    ann.run('centuryCheckRoll', { characterId, stat: 'AGILE', knack: 'ghosts' }, ANYWAY).check,
  ).toMatchObject({ knack: null, missingKnack: 'GHOSTS' });
});

test("a Flapper's knack covers every Charming roll, a con included, and no other", () => {
  const { roll, ann, characterId, dice } = roller('FLAPPER');
  dice(1, 1, 4, 4, 1, 1, 4, 4, 1, 1);
  expect(roll({ stat: 'CHARMING' }).check.roll.total).toBe(7);
  expect(ann.run('centuryConAttempt', { characterId }).con.check.roll.total).toBe(7);
  expect(roll().check.roll.total).toBe(2);
});

test('typed-in dice get Advantage too', () => {
  const { roll, gm } = roller('NURSE');
  expect(codesOf(roll({ knack: 'MEDICINE', faces: [6, 6] }, gm))).toEqual(['INVALID_DICE']);
  expect(roll({ knack: 'MEDICINE', faces: [1, 2, 5, 5] }, gm).check.roll).toMatchObject({
    total: 10,
    entered: true,
  });
});

test('only the GM adds a modifier or grants Advantage', () => {
  const { roll, gm, dice } = roller('NURSE');
  expect(codesOf(roll({ modifier: 1, advantage: true }))).toEqual(['FORBIDDEN', 'FORBIDDEN']);
  dice(1, 1, 3, 3);
  expect(roll({ modifier: 1, advantage: true }, gm).check.roll.total).toBe(7);
});

describe("a Gambler's luck", () => {
  test('gives Advantage once, and not again until an unlucky roll pays for it', () => {
    const { roll, dice, luck } = roller('GAMBLER');
    expect(codesOf(roll({ luck: 'UNLUCKY' }))).toEqual(['LUCK_UNAVAILABLE']);
    dice(1, 2, 5, 6);
    expect(roll({ luck: 'LUCKY' }).check.roll.total).toBe(11);
    expect(codesOf(roll({ luck: 'LUCKY' }))).toEqual(['LUCK_UNAVAILABLE']);
    dice(3, 3);
    accepted(roll());
    expect(luck()).toBe('OWED');
    dice(5, 6, 1, 2);
    expect(roll({ luck: 'UNLUCKY' }).check.roll.total).toBe(3);
    expect(luck()).toBe('READY');
  });

  test('once the GM calls it bad, survives a refused roll and overrides Advantage on the next', () => {
    const { roll, run, gm, ann, characterId, dice, luck } = roller('GAMBLER');
    dice(1, 1, 6, 6);
    accepted(ann.run('centuryPurchaseMake', { characterId, tier: 'MEAL', luck: 'LUCKY' }));
    run('centuryBadLuckCall', { characterId });
    expect(codesOf(ann.run('centuryPurchaseMake', { characterId, tier: 'SUIT' }))).toEqual([
      'INSUFFICIENT_FUNDS',
    ]);
    expect(luck()).toBe('DUE');
    dice(6, 6, 2, 2);
    expect(roll({ advantage: true }, gm).check).toMatchObject({ luck: 'UNLUCKY', roll: { total: 4 } });
    expect(luck()).toBe('READY');
  });

  test('belongs to nobody else', () => {
    expect(codesOf(roller('HOBO').roll({ luck: 'LUCKY' }))).toEqual(['LUCK_UNAVAILABLE']);
  });
});
