import { accepted, codes, fateFamily, levels, raises } from '../../support/fate';

const MUMMY = { training: { parent: 'MUMMY' } };
const DADDY = { training: { parent: 'DADDY' } };
const connections = (child) =>
  Object.keys(levels(child.sheet())).filter((key) => /^(CONNECTION|INFLUENCED)/.test(key));

/** In phase 5, with Ann Great at Stealth and Dot able to train for the first time. */
function withTeacher() {
  const family = fateFamily({ Ann: 18, Dot: 8, Eve: 8 }).idleUntil(4);
  family.live({ Ann: { skillPurchases: 4 } }, { Ann: ['Stealth'] });
  return family;
}

describe('the table of training', () => {
  test('an outside trainer: 4 points, 1 to 4 directed by the GM, and a Connection', () => {
    const { ann, plan, advance } = fateFamily({ Ann: 18 }).idleUntil(2);
    plan({ Ann: { training: { trainer: 'Nanny' } } });
    expect(ann.budget()).toMatchObject({ points: 4, directed: 1, directedMax: 4 });
    expect(codes(ann.spend(raises('A', 'B', 'C')))).toEqual(['STILL_WAITING']);
    expect(codes(ann.direct(raises('A'), ann.seat))).toEqual(['FORBIDDEN']);
    for (const wrong of [[], raises('A', 'B', 'C', 'D', 'E')])
      expect(codes(ann.direct(wrong))).toEqual(['POINTS_MISMATCH']);
    accepted(ann.direct(raises('A', 'B', 'C')));
    accepted(ann.spend(raises('A')));
    advance();
    expect(connections(ann)).toEqual(['CONNECTION Family', 'CONNECTION Nanny']);
  });

  test('an uncontested parent: 4 points, 1 directed, and a Connection', () => {
    const { ann, bob, plan, place, advance } = fateFamily({ Ann: 18, Bob: 17 }).idleUntil(2);
    expect(plan({ Ann: MUMMY, Bob: DADDY }).generation).toMatchObject({ stage: 'SPENDING', contests: [] });
    expect(ann.budget()).toMatchObject({ points: 4, directed: 1, directedMax: 1 });
    place();
    advance();
    expect(levels(bob.sheet())).toEqual({ 'AGE Mature': 2, 'CONNECTION Family': 1, 'CONNECTION Daddy': 1 });
  });

  test.each([1, 2, 3])(
    'a bid of %i: one more is directed for the winner of 4 points, and the loser has 3',
    (bid) => {
      const { ann, bob, plan, place, advance } = fateFamily({ Ann: 18, Bob: 17 }).idleUntil(2);
      plan({ Ann: MUMMY, Bob: MUMMY });
      for (const child of [ann, bob]) accepted(child.slip({ bid }));
      advance({ tieWinnerIds: [bob.id] });
      expect(bob.budget()).toMatchObject({ points: 4, directed: bid + 1, directedMax: bid + 1 });
      expect(ann.budget()).toMatchObject({ points: 3, directed: bid, directedMax: bid });
      place();
      advance();
      expect([ann, bob].map(connections)).toEqual([
        ['CONNECTION Family'],
        ['CONNECTION Family', 'CONNECTION Mummy'],
      ]);
      expect([ann, bob].map((child) => child.sheet().potential)).toEqual([2, 2]);
    },
  );

  test("a sibling: 4 points, 1 directed by the sibling's player, and Influenced-by", () => {
    const { ann, dot, eve, plan, advance, gm } = withTeacher();
    plan({ Dot: { training: { siblingId: ann.id } } });
    expect(dot.budget()).toMatchObject({ points: 4, directed: 1, directedMax: 1, lessons: null });
    expect(gm.query('waitingOn')).toMatchObject([
      { seat: { id: ann.seat.id }, mutation: 'fateSkillsDirect' },
    ]);
    expect(ann.seat.query('fateGeneration').pupilBudgets).toMatchObject([
      { character: { name: 'Dot', skills: null }, lessons: ['Stealth'] },
    ]);
    expect(codes(dot.direct(raises('Stealth'), eve.seat))).toEqual(['FORBIDDEN']);
    expect(codes(dot.direct(raises('Alertness'), ann.seat))).toEqual(['TRAINER_NOT_ELIGIBLE']);
    expect(dot.direct(raises('Stealth'), gm).events[0].onBehalfOf.id).toBe(ann.seat.id);
    accepted(dot.direct(raises('stealth'), ann.seat));
    accepted(dot.spend(raises('A', 'B', 'C')));
    advance();
    expect(connections(dot)).toEqual(['CONNECTION Family', 'INFLUENCED_BY Ann']);
    expect(ann.sheet().potential).toBe(2);
  });
});

test('11 can train 8, and 13 cannot train 9', () => {
  const { ann, bob, cat, dot } = fateFamily({ Ann: 11, Bob: 8, Cat: 13, Dot: 9 }).idleUntil(5);
  expect(codes(bob.plan({ training: { siblingId: ann.id } }))).toEqual([]);
  expect(codes(dot.plan({ training: { siblingId: cat.id } }))).toEqual(['TRAINER_NOT_ELIGIBLE']);
  expect(codes(dot.plan({ training: { siblingId: dot.id } }))).toEqual(['TRAINER_NOT_ELIGIBLE']);
  expect(codes(dot.plan({ training: { siblingId: 'nobody' } }))).toEqual(['NOT_FOUND']);
});

test('from (2,1) with 4 points, raising the Good to Great is a dead end', () => {
  const { ann, live, plan } = fateFamily({ Ann: 18 }).idleUntil(2);
  live({ Ann: DADDY }, { Ann: ['Stealth'] });
  expect(ann.sheet().skillCounts).toEqual([2, 1, 0, 0]);
  plan({ Ann: DADDY });
  expect(ann.direct(raises('Stealth')).refusals).toMatchObject([
    { code: 'PYRAMID_DEAD_END', message: expect.stringContaining('Good is 2 short') },
  ]);
});

test("directing again clears the player's spending", () => {
  const { ann, plan, place, waits } = fateFamily({ Ann: 18 }).idleUntil(2);
  plan({ Ann: DADDY });
  place();
  accepted(ann.direct(raises('Classics')));
  expect(waits()).toEqual(['Ann fateSkillsSpend']);
});

describe('contests', () => {
  function contest(plans = {}) {
    const family = fateFamily({ Ann: 18, Bob: 17, Cat: 16, Dan: 16, Eve: 14 }).idleUntil(2);
    family.plan({ Ann: MUMMY, Bob: MUMMY, ...plans });
    return family;
  }
  const gift = ({ id }, points = 1, secret = false) => ({ toId: id, points, secret });

  test('contestants bid 1 to 3, and nobody else bids', () => {
    const { ann, cat, waits, gm } = contest();
    for (const bid of [null, 0, 4]) expect(codes(ann.slip({ bid }))).toEqual(['INVALID_BID']);
    expect(codes(cat.slip({ bid: 1 }))).toEqual(['INVALID_BID']);
    accepted(cat.slip());
    expect(waits()).toEqual(['Ann fateSlipSubmit', 'Bob fateSlipSubmit']);
    expect(codes(gm.run('fateStageAdvance'))).toEqual(['STILL_WAITING']);
  });

  test.each([
    ['two purchases', { skillPurchases: 2 }, 6],
    ['an aspect', { aspects: ['Sly'] }, 1],
    ['an uncontested parent', DADDY, 3],
    ['an outside trainer', { training: { trainer: 'Nanny' } }, 3],
    ['nothing', {}, 0],
  ])('a child who plans %s can give what they are sure of', (_, plan, means) => {
    const { ann, cat } = contest({ Cat: plan });
    expect(codes(cat.slip({ gifts: means > 0 ? [gift(ann, means)] : [] }))).toEqual([]);
    expect(codes(cat.slip({ gifts: [gift(ann, means + 1)] }))).toEqual(['INVALID_GIFT']);
  });

  test('a gift goes to one side of a contest, and never to the giver', () => {
    const { ann, bob, cat, eve } = contest({ Cat: DADDY, Dan: DADDY, Eve: { aspects: ['Loud'] } });
    for (const gifts of [[gift(ann)], [gift(eve)], [gift(cat, 0)], [gift(cat, 3)]]) {
      expect(codes(ann.slip({ bid: 1, gifts }))).toEqual(['INVALID_GIFT']);
    }
    expect(codes(cat.slip({ bid: 1, gifts: [gift(ann), gift(bob)] }))).toEqual(['INVALID_GIFT']);
    expect(codes(eve.slip({ gifts: [gift(ann)] }))).toEqual(['INVALID_GIFT']);
    accepted(ann.slip({ bid: 1, gifts: [gift(cat, 2)] }));
  });

  test('a tie goes to the higher Connection', () => {
    const { ann, bob, gm, plan, advance } = fateFamily({ Ann: 18, Bob: 17 }).idleUntil(2);
    accepted(
      gm.run('fateConnectionAdjust', { characterId: bob.id, parent: 'MUMMY', change: 1, reason: 'Measles' }),
    );
    plan({ Ann: MUMMY, Bob: MUMMY });
    for (const child of [ann, bob]) accepted(child.slip({ bid: 2 }));
    expect(codes(gm.run('fateStageAdvance', { tieWinnerIds: [ann.id] }))).toEqual(['INVALID_INPUT']);
    expect(advance().generation.contests[0].winner.name).toBe('Bob');
  });

  test('a dead heat waits for the GM to pick one of those tied', () => {
    const { ann, bob, cat, gm, advance } = contest({ Cat: MUMMY });
    [ann, bob, cat].forEach((child, index) => accepted(child.slip({ bid: index < 2 ? 2 : 1 })));
    for (const tieWinnerIds of [[], [cat.id], [ann.id, bob.id]]) {
      expect(codes(gm.run('fateStageAdvance', { tieWinnerIds }))).toContain('TIE_UNRESOLVED');
    }
    expect(advance({ tieWinnerIds: [ann.id] }).generation.contests[0].winner.name).toBe('Ann');
  });

  test('one who gives both openly and secretly moves each tie once', () => {
    const { ann, bob, cat, advance, place } = contest({ Cat: { skillPurchases: 1 } });
    for (const child of [ann, bob]) accepted(child.slip({ bid: 1 }));
    accepted(cat.slip({ gifts: [gift(ann), gift(ann, 2, true)] }));
    advance();
    place();
    advance();
    expect(levels(cat.sheet())).toMatchObject({ 'ALLIANCE Ann': 1, 'RIVALRY Bob': 1 });
  });
});

describe('Rivalry and Alliance', () => {
  const ties = (child) =>
    Object.entries(levels(child.sheet())).filter(([key]) => /^(RIVALRY|ALLIANCE)/.test(key));

  test('each companion chooses their own dot, once a phase, and it wears down the opposite', () => {
    const { ann, bob, cat, plan, place, advance } = fateFamily({ Ann: 18, Bob: 17, Cat: 16 }).idleUntil(2);
    plan({
      Ann: { training: { trainer: 'Nanny' }, activity: 'Scouts' },
      Bob: { training: { trainer: ' nanny' }, activity: 'SCOUTS' },
    });
    place();
    const own = ann.budget().raises;
    expect(codes(ann.spend(own, [{ towardId: cat.id, stance: 'ALLIANCE' }]))).toEqual(['INVALID_INPUT']);
    accepted(ann.spend(own, [{ towardId: bob.id, stance: 'ALLIANCE' }]));
    advance();
    expect([ann, bob, cat].map(ties)).toEqual([[['ALLIANCE Bob', 1]], [['RIVALRY Ann', 1]], []]);

    plan({ Ann: { activity: 'Choir' }, Bob: { activity: 'Choir' } });
    for (const [child, other] of [
      [ann, bob],
      [bob, ann],
    ])
      accepted(child.spend([], [{ towardId: other.id, stance: 'ALLIANCE' }]));
    advance();
    expect([ann, bob].map(ties)).toEqual([[['ALLIANCE Bob', 2]], []]);
  });

  test('two pupils of one sibling share a trainer', () => {
    const { ann, dot, eve, live } = withTeacher();
    const lessons = { training: { siblingId: ann.id } };
    live({ Dot: lessons, Eve: lessons });
    expect([ann, dot, eve].map(ties)).toEqual([[], [['RIVALRY Eve', 1]], [['RIVALRY Dot', 1]]]);
  });

  test('the GM adjusts a tie one way, both ways or in secret', () => {
    const { ann, bob, gm } = fateFamily({ Ann: 18, Bob: 17 });
    const adjust = (input) =>
      gm.run('fateTieAdjust', { characterId: ann.id, towardId: bob.id, reason: 'Story', ...input });
    accepted(adjust({ change: -2, mutual: true }));
    accepted(adjust({ change: 1 }));
    accepted(adjust({ change: 3, secret: true }));
    expect([ann, bob].map(ties)).toEqual([
      [
        ['RIVALRY Bob', 0],
        ['ALLIANCE Bob', 2],
      ],
      [['RIVALRY Ann', 2]],
    ]);
    expect(levels(ann.sheet(bob.seat))).toMatchObject({ 'RIVALRY Bob': 1 });
    expect(codes(adjust({ change: 1, towardId: ann.id }))).toEqual(['INVALID_INPUT']);
  });
});
