import { accepted, codes, fateFamily, levels } from '../../support/fate';

const MUMMY = { training: { parent: 'MUMMY' } };

const tiesOf = (sheet) =>
  Object.fromEntries(Object.entries(levels(sheet)).filter(([key]) => /^(RIVALRY|ALLIANCE)/.test(key)));

/** Ann and Bob want Mummy in phase 2. */
function contest(plans = {}) {
  const family = fateFamily({ Ann: 18, Bob: 17, Cat: 16 }).idleUntil(2);
  family.plan({ Ann: MUMMY, Bob: MUMMY, ...plans });
  return Object.assign(family, {
    finish() {
      const { contests } = family.advance().generation;
      family.place();
      family.advance();
      return contests[0].winner.name;
    },
  });
}

describe('a contestant who backs a rival', () => {
  test('openly still bids, so the dots between the two cancel', () => {
    const { ann, bob, cat, finish } = contest({ Cat: MUMMY });
    expect(codes(bob.slip({ gifts: [{ toId: ann.id, points: 1 }] }))).toEqual(['INVALID_BID']);
    accepted(bob.slip({ bid: 1, gifts: [{ toId: ann.id, points: 2 }] }));
    accepted(ann.slip({ bid: 1 }));
    accepted(cat.slip({ bid: 2 }));
    expect(finish()).toBe('Ann');
    expect([ann, bob, cat].map((child) => tiesOf(child.sheet()))).toEqual([
      { 'RIVALRY Cat': 1 },
      { 'RIVALRY Cat': 1 },
      { 'RIVALRY Ann': 1, 'RIVALRY Bob': 1 },
    ]);
  });

  test('in secret changes only their own hidden dots', () => {
    const { ann, bob, spectator, finish } = contest();
    accepted(bob.slip({ bid: 1, gifts: [{ toId: ann.id, points: 1, secret: true }] }));
    accepted(ann.slip({ bid: 1 }));
    expect(finish()).toBe('Ann');
    expect([ann, bob].map((child) => tiesOf(child.sheet(spectator)))).toEqual([
      { 'RIVALRY Bob': 1 },
      { 'RIVALRY Ann': 1 },
    ]);
    expect(bob.sheet().aspects.at(-1)).toMatchObject({
      kind: 'RIVALRY',
      level: 0,
      publicLevel: 1,
      secret: true,
    });
  });

  test('can spare 3 points less their bid', () => {
    const { ann, bob } = contest();
    const give = (bid, points) => codes(bob.slip({ bid, gifts: [{ toId: ann.id, points }] }));
    expect([give(1, 2), give(1, 3), give(2, 1), give(3, 1)]).toEqual([
      [],
      ['INVALID_GIFT'],
      [],
      ['INVALID_GIFT'],
    ]);
  });
});

test('a secret giver gains hidden dots toward the open backers too', () => {
  const BUY = { skillPurchases: 1 };
  const family = fateFamily({ Ann: 18, Bob: 17, Cat: 16, Dan: 16, Eve: 16 }).idleUntil(2);
  const { ann, bob, cat, dan, eve, spectator } = family;
  family.plan({ Ann: MUMMY, Bob: MUMMY, Cat: BUY, Dan: BUY, Eve: BUY });
  for (const child of [ann, bob]) accepted(child.slip({ bid: 1 }));
  accepted(cat.slip({ gifts: [{ toId: ann.id, points: 1 }] }));
  accepted(dan.slip({ gifts: [{ toId: bob.id, points: 1 }] }));
  accepted(eve.slip({ gifts: [{ toId: ann.id, points: 1, secret: true }] }));
  family.advance();
  family.place();
  family.advance();
  expect(tiesOf(eve.sheet())).toEqual({
    'ALLIANCE Ann': 1,
    'ALLIANCE Cat': 1,
    'RIVALRY Bob': 1,
    'RIVALRY Dan': 1,
  });
  expect(tiesOf(eve.sheet(spectator))).toEqual({});
});

test('a child who can still give is told that it is their turn, and holds nobody up', () => {
  const { ann, bob, cat, waits, spectator } = contest({ Cat: { skillPurchases: 1 } });
  for (const child of [ann, bob]) accepted(child.slip({ bid: 1 }));
  expect(waits(cat.seat)).toEqual(['GM fateStageAdvance', 'Cat fateSlipSubmit']);
  for (const seat of [bob.seat, spectator]) expect(waits(seat)).toEqual(['GM fateStageAdvance']);
  accepted(cat.slip());
  expect(waits(cat.seat)).toEqual(['GM fateStageAdvance']);
});

test("the GM who invokes a secret tie is refused by the tie's name", () => {
  const { ann, bob, cat, gm, finish } = contest({ Cat: { skillPurchases: 1 } });
  for (const child of [ann, bob]) accepted(child.slip({ bid: 1 }));
  accepted(cat.slip({ gifts: [{ toId: ann.id, points: 1, secret: true }] }));
  finish();
  const invoke = (aspect) =>
    gm.run('fateInvocationMake', { characterId: cat.id, aspect, demand: 'Own up' }).refusals[0].message;
  expect(invoke(`ALLIANCE:${ann.id}`)).toMatch(/^The table does not know of Alliance with Ann\./);
  expect(invoke(`ALLIANCE:${bob.id}`)).toMatch(/^Cat has no aspect "Alliance with Bob"/);
});

test('an outside trainer directs no more than a gift has left', () => {
  const { ann, bob, cat, advance } = contest({ Cat: { training: { trainer: 'Miss Prism' } } });
  expect(codes(cat.slip({ gifts: [{ toId: ann.id, points: 4 }] }))).toEqual(['INVALID_GIFT']);
  accepted(cat.slip({ gifts: [{ toId: ann.id, points: 3 }] }));
  for (const child of [ann, bob]) accepted(child.slip({ bid: 1 }));
  advance();
  expect(cat.budget()).toMatchObject({ points: 1, directed: 1, directedMax: 1 });
});

test('while bidding is on, a contestant sees the open gifts made to them, and nobody else does', () => {
  const { ann, bob, cat, generation, spectator } = contest({ Cat: { skillPurchases: 1 } });
  const giftsSeenBy = (seat) =>
    generation(seat).children.map(({ openGifts }) =>
      openGifts?.map(({ from, points }) => `${from.name} ${points}`),
    );
  accepted(
    cat.slip({
      gifts: [
        { toId: ann.id, points: 2 },
        { toId: ann.id, points: 1, secret: true },
      ],
    }),
  );
  expect(giftsSeenBy(ann.seat)).toEqual([['Cat 2'], undefined, undefined]);
  expect(giftsSeenBy(bob.seat)).toEqual([undefined, [], undefined]);
  expect(giftsSeenBy(spectator)).toEqual([undefined, undefined, undefined]);
  expect(ann.seat.query('campaignExport')).not.toContain('"secret":true');

  accepted(cat.slip({}));
  expect(giftsSeenBy(ann.seat)[0]).toEqual([]);
  expect(ann.seat.query('events', { last: 1 }).nodes[0].summary).toBe(
    "Cat takes back an open gift to Ann's bid.",
  );
});

test('a Rivalry that a secret gift cancels shows both levels, and can be invoked by its owner and by the GM', () => {
  const family = fateFamily({ Ann: 18, Bob: 17, Cat: 16 }).idleUntil(2);
  const { ann, bob, cat, gm, spectator } = family;
  accepted(
    gm.run('fateTieAdjust', { characterId: cat.id, towardId: ann.id, change: -1, reason: 'A quarrel' }),
  );
  family.plan({ Ann: MUMMY, Bob: MUMMY, Cat: { skillPurchases: 1 } });
  for (const child of [ann, bob]) accepted(child.slip({ bid: 1 }));
  accepted(cat.slip({ gifts: [{ toId: ann.id, points: 1, secret: true }] }));
  family.advance();
  family.place();
  family.advance();

  const towardAnn = (seat) => cat.sheet(seat).aspects.filter(({ name }) => name === 'Ann');
  for (const seat of [cat.seat, gm])
    expect(towardAnn(seat)).toMatchObject([{ kind: 'RIVALRY', level: 0, publicLevel: 1, secret: true }]);
  expect(towardAnn(spectator)).toMatchObject([{ kind: 'RIVALRY', level: 1, publicLevel: 1, secret: false }]);

  const rivalry = { characterId: cat.id, aspect: 'Rivalry with Ann' };
  accepted(gm.run('fateCheckRoll', { characterId: cat.id, skill: 'Stealth', faces: [0, 0, 0, 0] }));
  accepted(cat.seat.run('fateAspectInvoke', { ...rivalry, effect: 'TURN_DIE' }));
  expect(accepted(gm.run('fateInvocationMake', { ...rivalry, demand: 'Tell tales' })).invocation.stake).toBe(
    1,
  );
});

describe('a starting Connection with the parents', () => {
  const parentsOf = (child) => ['Mummy', 'Daddy'].map((name) => levels(child.sheet())[`CONNECTION ${name}`]);

  test('gives a new baby something to take away', () => {
    const { ann, gm } = fateFamily(
      { Ann: 18, Bob: 14 },
      { houseRules: { startingParentConnection: 2 } },
    ).idleUntil(2);
    accepted(
      gm.run('fateConnectionAdjust', {
        characterId: ann.id,
        parent: 'MUMMY',
        change: -1,
        reason: 'Bob is born',
      }),
    );
    expect(parentsOf(ann)).toEqual([1, 2]);
  });

  test('is from 0 to 3, and a change reaches only the unborn', () => {
    const { ann, bob, gm } = fateFamily({ Ann: 18, Bob: 14 });
    expect(codes(gm.run('fateHouseRulesSet', { startingParentConnection: 4 }))).toEqual(['INVALID_INPUT']);
    accepted(gm.run('fateHouseRulesSet', { startingParentConnection: 3 }));
    expect([parentsOf(ann), parentsOf(bob)]).toEqual([
      [undefined, undefined],
      [3, 3],
    ]);
  });
});
