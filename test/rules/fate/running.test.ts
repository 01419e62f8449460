import { fate } from '../../../src/games/fate/game';
import { Table } from '../../../src/kernel/table/table';
import { accepted, codes, fateFamily, levels, raises, ranks } from '../../support/fate';

const MUMMY = { training: { parent: 'MUMMY' } };
const reason = 'Because';
const trio = () => fateFamily({ Ann: 17, Bob: 18, Cat: 16 }).idleUntil(2);

/** Ann and Bob want Mummy, and Cat has 3 points to give. */
function bidding() {
  const family = trio();
  family.plan({ Ann: MUMMY, Bob: MUMMY, Cat: { skillPurchases: 1 } });
  return family;
}

describe("the GM's tools", () => {
  test('only the GM is reminded of a birth, and Connections stop at 0', () => {
    const { ann, gm, live, generation, advance, plan } = fateFamily({ Ann: 18, Bob: 14 });
    expect(generation().reminder).toBeNull();
    expect(live().events).toContainEqual(expect.objectContaining({ type: 'fate.birth.noted', secret: true }));
    expect([generation().reminder, generation(ann.seat).reminder]).toEqual([
      expect.stringContaining('Bob'),
      null,
    ]);
    const adjust = (change) =>
      gm.run('fateConnectionAdjust', { characterId: ann.id, parent: 'DADDY', change, reason });
    expect(levels(accepted(adjust(2)).character)['CONNECTION Daddy']).toBe(2);
    expect(codes(adjust(-3))).toEqual(['INVALID_INPUT']);
    plan();
    expect(codes(adjust(1))).toEqual(['WRONG_STAGE']);
    advance();
    expect(gm.query('fateLifeStory', { characterId: ann.id })[1].adjustments).toEqual([
      "Ann's Connection to Daddy rises by 2.",
    ]);
  });

  test('a spending is sent back with a note that only its readers see', () => {
    const { ann, bob, gm, plan, place, waits, seenBy } = trio();
    plan({ Ann: MUMMY });
    const sendBack = (input) =>
      gm.run('fateSpendingReturn', { characterId: ann.id, note: 'No lockpicking', ...input });
    expect(codes(sendBack())).toEqual(['INVALID_INPUT']);
    place();
    accepted(sendBack());
    expect([waits(), ann.budget().note]).toEqual([['Ann fateSkillsSpend'], 'No lockpicking']);
    expect(JSON.stringify(seenBy(bob.seat))).not.toContain('lockpicking');
    accepted(sendBack({ directedToo: true }));
    expect(waits()).toEqual(['Ann fateSkillsDirect']);
    place();
    expect(ann.budget().note).toBeNull();
  });

  test('a command that names its phase or stage cannot land in the next', () => {
    const { ann, gm, plan } = trio();
    expect(codes(ann.plan({ phase: 1 }))).toEqual(['WRONG_STAGE']);
    plan();
    expect(codes(gm.run('fateStageAdvance', { stage: 'PLANNING' }))).toEqual(['WRONG_STAGE']);
    accepted(gm.run('fateStageAdvance', { phase: 2, stage: 'SPENDING' }));
  });

  test('only the GM previews, and is told what is missing', () => {
    const { ann, gm, plan } = trio();
    expect(gm.query('fatePhasePreview')).toBeNull();
    plan({ Ann: MUMMY });
    expect(() => ann.seat.query('fatePhasePreview')).toThrow('Only the GM');
    expect(gm.query('fatePhasePreview')).toMatchObject({
      ready: false,
      nextPhase: 3,
      refusals: [{ code: 'STILL_WAITING' }],
    });
  });
});

test('summaries add up what is named twice', () => {
  const { ann, plan } = trio();
  const twice = { aspects: ['Sly', 'sly'] };
  expect(ann.plan(twice).events[1].summary).toBe('Ann plans to gain 2 levels of Sly.');
  plan({ Ann: { skillPurchases: 1, aspects: ['Sly'] } });
  expect(ann.spend(raises('Stealth', 'Empathy', 'stealth', 'Classics')).events[1].summary).toBe(
    'Ann raises Classics +1, Empathy +1 and Stealth +2.',
  );
});

describe('no dead ends', () => {
  test('a sibling with nothing to teach brings the GM a reminder, and then a call to reopen planning', () => {
    const { ann, dot, gm, plan, waits } = fateFamily({ Ann: 18, Dot: 8 }).idleUntil(5);
    const lessons = { training: { siblingId: ann.id } };
    expect(dot.plan(lessons)).toMatchObject({ refusals: [], events: [{}, { warnings: [] }] });
    expect(gm.query('fateGeneration').reminder).toContain('Ann is not 3 ranks ahead');
    plan({ Dot: lessons });
    expect(waits()).toEqual(['Dot fatePlanningReopen']);
    accepted(gm.run('fatePlanningReopen', { reason }));
    expect([waits(), dot.sheet().potential]).toEqual([['Ann fatePlanSubmit', 'Dot fatePlanSubmit'], 2]);
  });

  test('a pupil keeps the points that any lesson would need, so that the teacher learns nothing of a gift', () => {
    const family = fateFamily({ Ann: 18, Bob: 17, Dot: 10 }, { houseRules: { potentialPerPhase: 2 } });
    const { ann, bob, dot, gm, spectator, plan, advance, waits } = family.idleUntil(4);
    plan({ Ann: { skillPurchases: 7 }, Dot: { skillPurchases: 1, aspects: ['Sly'] } });
    accepted(ann.spend(raises(...'AAAABBBCCCDDEEFFGHIJK')));
    accepted(dot.spend(raises(...'ABCC')));
    advance();
    plan({ Ann: MUMMY, Bob: MUMMY, Dot: { training: { siblingId: ann.id } } });
    for (const child of [ann, bob]) accepted(child.slip({ bid: 1 }));
    const give = (points) => codes(dot.slip({ gifts: [{ toId: bob.id, points, secret: true }] }));
    expect([give(2), give(1)]).toEqual([['INVALID_GIFT'], []]);
    advance();
    for (const seat of [gm, ann.seat, dot.seat, bob.seat, spectator])
      expect(waits(seat).at(-1)).toBe('Dot fateSkillsDirect');
    accepted(dot.direct(raises('A'), ann.seat));
  });

  test('withdrawing a contestant ends a contest of two, and voids its gifts', () => {
    const { ann, bob, cat, gm, advance, waits, place } = bidding();
    accepted(ann.slip({ bid: 3 }));
    accepted(cat.slip({ gifts: [{ toId: ann.id, points: 2, secret: true }] }));
    accepted(gm.run('fateCharacterWithdraw', { characterId: bob.id, reason }));
    expect([waits(), codes(bob.slip({ bid: 1 }))]).toEqual([['GM fateStageAdvance'], ['RETIRED']]);
    advance();
    expect([ann.budget(), cat.budget()]).toMatchObject([{ points: 4, directed: 1 }, { points: 3 }]);
    place();
    advance();
    expect(levels(cat.sheet())).toEqual({ 'AGE Mature': 2, 'CONNECTION Family': 1 });
  });

  test('a decided contest stands when its winner is withdrawn', () => {
    const { ann, bob, gm, advance, place } = bidding();
    accepted(ann.slip({ bid: 1 }));
    accepted(bob.slip({ bid: 2 }));
    advance();
    accepted(gm.run('fateCharacterWithdraw', { characterId: bob.id, reason }));
    expect(ann.budget().points).toBe(3);
    place();
    advance();
    expect(levels(ann.sheet())).toEqual({ 'AGE Mature': 2, 'CONNECTION Family': 1 });
  });

  test('the GM directs for a sibling who was withdrawn', () => {
    const { ann, dot, gm, live, plan, advance } = fateFamily({ Ann: 18, Dot: 8 }).idleUntil(4);
    live({ Ann: { skillPurchases: 4 } }, { Ann: ['Stealth'] });
    plan({ Dot: { training: { siblingId: ann.id } } });
    accepted(gm.run('fateCharacterWithdraw', { characterId: ann.id, reason }));
    expect(gm.query('waitingOn')).toMatchObject([{ seat: { id: gm.id }, mutation: 'fateSkillsDirect' }]);
    expect(codes(dot.direct(raises('Stealth'), ann.seat))).toEqual(['FORBIDDEN']);
    accepted(dot.direct(raises('Stealth')));
    accepted(dot.spend(raises('A', 'B', 'C')));
    advance();
    expect(levels(dot.sheet())['INFLUENCED_BY Ann']).toBe(1);
  });

  test('withdrawing the only living child skips to the next birth, or to the end', () => {
    const { ann, bob, gm, advance } = fateFamily({ Ann: 18, Bob: 6 });
    for (const [{ id }, next] of [
      [ann, { phase: 5 }],
      [bob, { stage: 'DONE' }],
    ]) {
      accepted(gm.run('fateCharacterWithdraw', { characterId: id, reason }));
      advance();
      expect(advance().generation).toMatchObject(next);
    }
  });

  test('undoing the close of planning reopens it with every plan cleared', () => {
    const { gm, waits, generation } = bidding();
    accepted(gm.run('commandUndo', { reason }));
    expect(waits()).toEqual(['Ann fatePlanSubmit', 'Bob fatePlanSubmit', 'Cat fatePlanSubmit']);
    expect(generation().children.map(({ plan }) => plan)).toEqual([null, null, null]);
  });

  test("a child's new player cannot read the last one's bid", () => {
    const { ann, bob, gm, waits, generation } = bidding();
    accepted(ann.slip({ bid: 3 }));
    accepted(gm.run('characterReassign', { characterId: ann.id, ownerId: bob.seat.id }));
    expect(generation(bob.seat).children[0].slip).toBeNull();
    expect(waits()).toContain('Ann fateSlipSubmit');
  });

  test("the GM's export keeps the slips, and the phase goes on from it", () => {
    const { ann, bob, gm } = bidding();
    accepted(ann.slip({ bid: 3 }));
    accepted(bob.slip({ bid: 1 }));
    const copy = Table.open(fate, gm.query('campaignExport'));
    expect(accepted(copy.gm.run('fateStageAdvance')).generation.contests[0].winner.name).toBe('Ann');
  });
});

describe('deadlines', () => {
  const summaries = (events) => events.map(({ summary }) => summary);

  test('the absent save their Potential, once, and the stage closes', () => {
    const { ann, gm, wait, generation } = trio();
    accepted(ann.plan({ skillPurchases: 1 }));
    accepted(gm.run('fateDeadlineSet', { deadline: '2030-01-01T02:00:00+01:00' }));
    expect(wait(3_599)).toEqual([]);
    const events = wait(1);
    expect(events[0]).toMatchObject({
      type: 'fate.deadline.passed',
      actor: null,
      absent: [{ name: 'Bob' }, { name: 'Cat' }],
    });
    expect(generation().children.map(({ plan }) => plan.skillPurchases)).toEqual([1, 0, 0]);
    expect(generation()).toMatchObject({ stage: 'SPENDING', deadline: null });
    expect(wait(3_600)).toEqual([]);
  });

  test('standing orders carry a child through a phase, as far as their Potential goes', () => {
    const { ann, bob, gm, wait, generation } = trio();
    const order = ({ id, seat }, input) =>
      accepted(seat.run('fateStandingOrderSet', { characterId: id, ...input }));
    order(ann, { ...MUMMY, skillPurchases: 5, bid: 2, hopes: ['Stealth'] });
    order(bob, MUMMY);
    accepted(gm.run('fateDeadlineSet', { stageSeconds: 60 }));
    wait(60);
    expect(generation().children[0].plan).toMatchObject({ skillPurchases: 1, ...MUMMY });
    expect(summaries(wait(60)).join(' ')).not.toMatch(/bids \d/);
    wait(60);
    expect(generation()).toMatchObject({ phase: 3, stage: 'PLANNING', deadline: '2030-01-01T00:04:00.000Z' });
    expect(ranks(ann.sheet()).Stealth).toBe(2);
    expect(levels(ann.sheet())['CONNECTION Mummy']).toBe(1);
  });

  test('a standing order passes over a sibling who was withdrawn', () => {
    const { ann, dot, gm, live, wait, generation } = fateFamily({ Ann: 18, Dot: 8 }).idleUntil(4);
    live({ Ann: { skillPurchases: 4 } }, { Ann: ['Stealth'] });
    accepted(dot.seat.run('fateStandingOrderSet', { characterId: dot.id, training: { siblingId: ann.id } }));
    accepted(gm.run('fateCharacterWithdraw', { characterId: ann.id, reason }));
    accepted(gm.run('fateDeadlineSet', { stageSeconds: 60 }));
    wait(60);
    expect(generation().children[0].plan.training).toBeNull();
  });

  test('a large spending is made of real skills, as long as they will do', () => {
    const { ann, gm, plan, wait } = fateFamily({ Ann: 18 }).idleUntil(6);
    plan({ Ann: { skillPurchases: 6 } });
    const offered = [
      gm.query('fateSpendingSuggestions', { characterId: ann.id, first: 3 }),
      gm.query('fateSpendingNearest', { characterId: ann.id, raises: [] }),
    ];
    accepted(gm.run('fateDeadlineSet', { stageSeconds: 60 }));
    wait(60);
    expect(ann.sheet().skillCounts).toEqual([8, 5, 0, 0]);
    expect(JSON.stringify([ann.sheet(), offered])).not.toContain('New skill');
  });

  test('a dead heat goes to the eldest', () => {
    const { gm, wait, generation } = bidding();
    accepted(gm.run('fateDeadlineSet', { stageSeconds: 60 }));
    wait(60);
    expect(generation().contests[0].winner.name).toBe('Bob');
  });

  test('the GM can keep the closing of the stage, and what was placed stands', () => {
    const { ann, gm, plan, wait, waits } = trio();
    plan({ Ann: MUMMY });
    accepted(ann.direct(raises('Classics')));
    accepted(gm.run('fateDeadlineSet', { stageSeconds: 60, closesStage: false }));
    wait(60);
    expect([waits(), ann.budget().directedRaises[0].skill]).toEqual([['GM fateStageAdvance'], 'Classics']);
  });

  test('a deadline ends with its stage, and must lie ahead', () => {
    const { gm, plan, wait } = trio();
    expect(codes(gm.run('fateDeadlineSet', { deadline: '2029-01-01T00:00:00Z' }))).toEqual(['INVALID_INPUT']);
    accepted(gm.run('fateDeadlineSet', { deadline: '2030-01-01T00:01:00Z' }));
    plan();
    expect(wait(60)).toEqual([]);
  });

  test('spending stays open for a pupil whose sibling has nothing to teach', () => {
    const { ann, gm, plan, wait, waits } = fateFamily({ Ann: 18, Dot: 8 }).idleUntil(5);
    plan({ Ann: MUMMY, Dot: { training: { siblingId: ann.id } } });
    accepted(gm.run('fateDeadlineSet', { stageSeconds: 60 }));
    wait(60);
    expect([waits(), wait(60)]).toEqual([['Dot fatePlanningReopen'], []]);
  });
});

test('an action that is sent a phase late is refused', () => {
  const { ann, live } = fateFamily({ Ann: 18 });
  const saving = ann.seat
    .query('actions', { characterId: ann.id })
    .find(({ label }) => label === 'Plan phase 1');
  expect(saving.open).toBe(true);
  live();
  expect(codes(ann.seat.run(saving.mutation, saving.input))).toEqual(['WRONG_STAGE']);
});

describe('two children who share only an activity', () => {
  const SCOUTS = { Ann: { activity: 'Scouts' }, Bob: { activity: 'scouts' } };

  test('are both awaited for their stance', () => {
    const { plan, waits } = trio();
    plan(SCOUTS);
    expect(waits()).toEqual(['Ann fateSkillsSpend', 'Bob fateSkillsSpend']);
  });

  test('are told what became of a Rivalry that Alliance wears down', () => {
    const { ann, bob, plan, advance, live } = trio();
    live(SCOUTS);
    plan(SCOUTS);
    accepted(ann.spend([], [{ towardId: bob.id, stance: 'ALLIANCE' }]));
    accepted(bob.spend([]));
    expect(advance().events[0].lines).toContain(
      'Ann takes up Scouts; warms to Bob, and their Rivalry falls to 0.',
    );
  });
});

test('a spending that is sent back comes as it was sent, and its purchases can change', () => {
  const { ann, bob, gm, plan, advance } = trio();
  plan({ Ann: { skillPurchases: 1, activity: 'Scouts' } });
  accepted(ann.spend(raises('Piano', 'Stealth', 'Empathy')));
  accepted(gm.run('fateSpendingReturn', { characterId: ann.id, note: 'There is no piano' }));
  expect(ann.budget().returned.raises.map(({ skill }) => skill)).toEqual(['Piano', 'Stealth', 'Empathy']);
  expect(bob.seat.query('campaignExport')).not.toMatch(/piano/i);

  expect(codes(ann.plan({ aspects: ['Bold'] }))).toEqual(['WRONG_STAGE']);
  accepted(ann.plan({ aspects: ['Bold'], activity: 'Scouts' }));
  accepted(ann.spend(raises('Stealth')));
  advance();
  expect([ann.sheet().skillCounts, levels(ann.sheet())['PERSONAL Bold']]).toEqual([[1, 0, 0, 0], 1]);
});

test('a child who is not born yet cannot fight, or be fought', () => {
  const { ann, dot } = fateFamily({ Ann: 18, Dot: 6 });
  const fight = (one, other) =>
    codes(
      one.seat.run('fateExchangeRoll', {
        characterId: one.id,
        skill: 'Brawling',
        opponent: { characterId: other.id },
      }),
    );
  expect([fight(dot, ann), fight(ann, dot)]).toEqual([['NOT_BORN'], ['NOT_BORN']]);
});
