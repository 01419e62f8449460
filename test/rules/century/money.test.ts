import fc from 'fast-check';
import { ACCOUNTS } from '../../../src/games/century/services/character';
import { sum } from '../../../src/kernel/dice/rolls';
import { ESTATE } from '../../support/century';
import { accepted, codesOf, ring } from '../../support/combat';
import { seeded } from '../../support/random';

/** A character with Insightful 0 and Charming -1. `act` gives a command about them as the GM. */
function spender(type, more = {}) {
  const table = ring();
  const characterId = table.pc({ type, estate: type === 'TYCOON' ? ESTATE : null, ...more });
  const act = (command, input = {}) => table.gm.run(command, { characterId, ...input });
  return {
    ...table,
    characterId,
    act,
    now: () => table.sheet(characterId),
    buy: (input) => act('centuryPurchaseMake', input),
    windfall: (input = {}) => act('centuryWindfallGrant', { reason: 'A find', ...input }),
  };
}

test.each([
  ['MEAL', 50, 500],
  ['SUIT', 500, 500],
  ['SUIT', 600, 600],
])('a %s needs %i cents in hand when the suit minimum is %i', (tier, minimum, suitMinimumCents) => {
  const { act, run, buy } = spender('HOBO');
  run('centuryHouseRulesSet', { suitMinimumCents });
  act('centuryCashAdjust', { cents: minimum - 1, reason: 'Wages' });
  expect(codesOf(buy({ tier }))).toEqual(['INSUFFICIENT_FUNDS']);
  act('centuryCashAdjust', { cents: 1, reason: 'A penny' });
  expect(buy({ tier, faces: [6, 6] }).purchase.bought).toBe(true);
});

test.each([
  ['DETECTIVE', {}, 'INVALID_INPUT', 'tier'],
  ['DETECTIVE', { priceCents: 100 }, 'INVALID_INPUT', 'priceCents'],
  ['DETECTIVE', { tier: 'meel' }, 'UNKNOWN_TIER', 'tier'],
  ['DETECTIVE', { tier: 'MEAL', windfalls: 1 }, 'NOT_ENOUGH_WINDFALLS', 'windfalls'],
  ['DETECTIVE', { tier: 'MEAL', faces: [7, 1] }, 'INVALID_DICE', 'faces'],
  ['TYCOON', {}, 'INVALID_INPUT', 'priceCents'],
  ['TYCOON', { priceCents: 5000, modifier: 1 }, 'INVALID_INPUT', 'modifier'],
  ['TYCOON', { priceCents: 5000, faces: [13] }, 'INVALID_DICE', 'faces'],
  ['TYCOON', { priceCents: 2000, faces: [5] }, 'INVALID_DICE', 'faces'],
])('a %s cannot buy with %j', (type, input, code, field) => {
  expect(spender(type).buy(input).refusals).toMatchObject([{ code, field: ['input', field] }]);
});

describe('windfalls', () => {
  test('add up, and a purchase uses them all unless fewer are named', () => {
    const { windfall, buy, now } = spender('DETECTIVE');
    for (let count = 0; count < 3; count++) windfall();
    expect(buy({ tier: 'MEAL', windfalls: 0, faces: [3, 3] }).purchase.roll.total).toBe(6);
    expect(buy({ tier: 'MEAL', windfalls: 1, faces: [3, 3] }).purchase.roll.total).toBe(7);
    expect(buy({ tier: 'MEAL', faces: [4, 4] }).purchase).toMatchObject({ windfallsUsed: 2, paidCents: 0 });
    expect(now().windfalls).toBe(0);
  });

  test('are not eaten by an unrelated roll, a refused purchase or a dry run', () => {
    const { windfall, buy, act, gm, characterId, now } = spender('NURSE');
    windfall();
    expect(act('centuryCheckRoll', { stat: 'INSIGHTFUL', faces: [3, 3] }).check.roll.total).toBe(6);
    expect(codesOf(buy({ tier: 'SUIT' }))).toEqual(['INSUFFICIENT_FUNDS']);
    accepted(gm.run('centuryPurchaseMake', { characterId, tier: 'MEAL' }, { dryRun: true }));
    expect(now().windfalls).toBe(1);
  });

  test.each([
    [[3, 4], 0, false],
    [[4, 4], 1, true],
    [[5, 5], 1, true],
    [[5, 6], 1, false],
  ])('a con of %j at -1 earns %i, with a complication: %s', (faces, windfalls, complication) => {
    expect(spender('HOBO').act('centuryConAttempt', { faces })).toMatchObject({
      con: { complication },
      character: { windfalls },
    });
  });

  test("come from gambling, unless that is one's living, and never to a Tycoon", () => {
    expect(spender('HOBO').windfall({ gambling: true }).character.windfalls).toBe(1);
    expect(codesOf(spender('GAMBLER').windfall({ gambling: true }))).toEqual(['NO_WINDFALL']);
    expect(spender('GAMBLER').windfall().character.windfalls).toBe(1);
    expect(codesOf(spender('TYCOON').windfall())).toEqual(['NO_WINDFALL']);
    expect(spender('TYCOON').act('centuryConAttempt', { faces: [6, 6] }).character.windfalls).toBe(0);
  });

  test('in a stash are no help with a purchase, and survive a mugging', () => {
    const { windfall, act, buy } = spender('DETECTIVE');
    windfall();
    act('centuryWindfallStash');
    expect(buy({ tier: 'MEAL', faces: [5, 5] }).purchase.windfallsUsed).toBe(0);
    windfall();
    expect(act('centuryCharacterMug').character).toMatchObject({
      windfalls: 0,
      stashedWindfalls: 1,
      cashCents: 1000,
    });
    expect(act('centuryCharacterMug', { cents: 400 }).character.cashCents).toBe(600);
    expect(codesOf(act('centuryWindfallRetrieve', { count: 2 }))).toEqual(['NOT_ENOUGH_WINDFALLS']);
    expect(act('centuryWindfallRetrieve').character).toMatchObject({ windfalls: 1, stashedWindfalls: 0 });
  });
});

describe('a Tycoon', () => {
  const splurge = { priceCents: 2001, faces: [7] };

  test('with no Wallet Points still buys up to $20, with no roll', () => {
    const { buy } = spender('TYCOON');
    for (let count = 0; count < 3; count++) buy(splurge);
    expect(codesOf(buy(splurge))).toEqual(['NO_WALLET_POINTS']);
    expect(buy({ priceCents: 2000 }).purchase).toMatchObject({ bought: true, paidCents: 2000, roll: null });
  });

  test('gains an item only by buying it', () => {
    const { buy } = spender('TYCOON');
    const last = (face) =>
      buy({ priceCents: 90000, item: 'Racehorse', faces: [face] }).character.items.at(-1).name;
    expect([last(6), last(10)]).toEqual(['Private train car', 'Racehorse']);
  });

  test('renews at a large bank once per calendar day', () => {
    const { buy, act, run } = spender('TYCOON');
    expect(codesOf(act('centuryBankVisit'))).toEqual(['WALLET_FULL']);
    buy(splurge);
    expect(codesOf(act('centuryBankVisit', { large: false }))).toEqual(['BANK_TOO_SMALL']);
    run('centuryClockAdvance', { minutes: 1438 });
    expect(act('centuryBankVisit').character.walletPoints).toBe(3);
    buy(splurge);
    run('centuryClockAdvance', { minutes: 1 });
    expect(codesOf(act('centuryBankVisit'))).toEqual(['ALREADY_BANKED']);
    run('centuryClockAdvance', { minutes: 1 });
    expect(act('centuryBankVisit').character.walletPoints).toBe(3);
    expect(codesOf(spender('HOBO').act('centuryBankVisit'))).toEqual(['TYCOONS_ONLY']);
  });

  test('holds no cash', () => {
    expect(codesOf(spender('TYCOON').act('centuryCashAdjust', { cents: 5, reason: 'A tip' }))).toEqual([
      'NOT_FOR_TYCOONS',
    ]);
  });
});

test('no command takes cash below 0 or past what a balance holds', () => {
  const { act, pc, run, now } = spender('DETECTIVE');
  const recipientId = pc();
  run('centuryCashAdjust', { characterId: recipientId, cents: 2 ** 31 - 1, reason: 'A legacy' });
  const refusals = [
    act('centuryCashAdjust', { cents: -1001, reason: 'A fine' }),
    act('centuryCharacterMug', { cents: 1001 }),
    act('centuryCashTransfer', { recipientId: pc(), cents: 1001 }),
    act('centuryCashAdjust', { cents: 2 ** 31 - 1000, reason: 'A legacy' }),
    act('centuryCashTransfer', { recipientId, cents: 1 }),
    act('centuryCashTransfer', { recipientId, cents: -1 }),
  ].flatMap(({ refusals }) => refusals.map(({ code, field }) => `${code} ${field[1]}`));
  expect(refusals).toEqual([
    ...Array(3).fill('INSUFFICIENT_FUNDS cents'),
    ...Array(3).fill('INVALID_INPUT cents'),
  ]);
  expect(now().cashCents).toBe(1000);
});

describe('a weapon', () => {
  function armed() {
    const table = spender('RACKETEER', { kit: 'PISTOL' });
    return { ...table, itemId: table.now().items[0].id, recipientId: table.pc() };
  }

  test('keeps its id when handed on, and cannot be handed to its holder', () => {
    const { act, itemId, recipientId, characterId } = armed();
    expect(codesOf(act('centuryItemTransfer', { itemId, recipientId: characterId }))).toEqual([
      'INVALID_INPUT',
    ]);
    expect(act('centuryItemTransfer', { itemId, recipientId })).toMatchObject({
      character: { armed: false },
      recipient: { armed: true, items: [{ id: itemId }] },
    });
    expect(codesOf(act('centuryItemTransfer', { itemId, recipientId }))).toEqual(['NOT_FOUND']);
  });

  test('cannot be slipped to a fighter, who would be spared the round of picking it up', () => {
    const { act, itemId, recipientId, fight, npc } = armed();
    fight(recipientId, npc());
    expect(codesOf(act('centuryItemTransfer', { itemId, recipientId }))).toEqual(['IN_A_FIGHT']);
  });

  test("leaves a fighter only at the GM's word", () => {
    const { act, ann, itemId, characterId, fight, npc } = armed();
    fight(characterId, npc());
    expect(codesOf(ann.run('centuryItemRemove', { characterId, itemId }))).toEqual(['IN_A_FIGHT']);
    expect(act('centuryItemRemove', { itemId }).character.armed).toBe(false);
  });

  test('can be seized from the unconscious if the GM says so', () => {
    const { act, ann, itemId, recipientId, characterId } = armed();
    act('centuryHealthAdjust', { change: -4, reason: 'A cosh' });
    expect(codesOf(act('centuryItemTransfer', { itemId, recipientId }))).toEqual(['KNOCKED_OUT']);
    expect(
      codesOf(ann.run('centuryItemTransfer', { characterId, itemId, recipientId, seized: true })),
    ).toEqual(['FORBIDDEN']);
    expect(act('centuryItemTransfer', { itemId, recipientId, seized: true }).recipient.armed).toBe(true);
  });
});

test('a character owns at most 100 items', () => {
  const { act } = spender('HOBO');
  for (let count = 0; count < 100; count++) accepted(act('centuryItemGrant', { name: 'Bean' }));
  expect(codesOf(act('centuryItemGrant', { name: 'Bean' }))).toEqual(['LIMIT_EXCEEDED']);
});

test('through any dealings, a sheet equals its ledger and nothing is negative', () => {
  const amount = fc.oneof(fc.integer({ min: -700, max: 700 }), fc.constant(2 ** 31 - 500));
  const dealing = fc.tuple(fc.nat(11), fc.nat(2), fc.nat(2), amount);
  fc.assert(
    fc.property(fc.array(dealing, { minLength: 30, maxLength: 60 }), fc.nat(), (dealings, seed) => {
      const { gm, pc, sheet } = ring({ dice: seeded(`${seed}`).dice });
      const ids = [
        pc({ type: 'RACKETEER' }),
        pc({ type: 'GAMBLER' }),
        pc({ type: 'TYCOON', estate: ESTATE }),
      ];
      for (const [choice, who, whom, cents] of dealings) {
        const [command, input] = [
          ['centuryPurchaseMake', { tier: 'MEAL' }],
          ['centuryPurchaseMake', { tier: 'SUIT' }],
          ['centuryPurchaseMake', { priceCents: cents * 20 }],
          ['centuryBankVisit'],
          ['centuryConAttempt'],
          ['centuryWindfallGrant', { reason: 'A find' }],
          ['centuryWindfallStash'],
          ['centuryWindfallRetrieve', { count: 1 }],
          ['centuryCharacterMug', { cents }],
          ['centuryCashAdjust', { cents, reason: 'Fate' }],
          ['centuryCashTransfer', { cents, recipientId: ids[whom] }],
          ['centuryHealthAdjust', { change: cents % 3, reason: 'Fate' }],
        ][choice];
        gm.run(command, { characterId: ids[who], ...input });
      }
      for (const characterId of ids) {
        const { nodes } = gm.query('ledger', { characterId, first: 200 });
        const totalOf = (wanted) =>
          sum(nodes.filter(({ account }) => account === wanted).map(({ change }) => change));
        const { cashCents, windfalls, stashedWindfalls, walletPoints, health } = sheet(characterId);
        expect(ACCOUNTS.map(totalOf)).toEqual([
          cashCents,
          windfalls,
          stashedWindfalls,
          walletPoints ?? 0,
          health,
        ]);
        expect(nodes.filter(({ balance }) => balance < 0)).toEqual([]);
      }
    }),
    { numRuns: 30 },
  );
});
