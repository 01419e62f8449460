import { accepted, ANYWAY, codes, fateFamily, levels, raises, ranks } from '../../support/fate';

const MUMMY = { training: { parent: 'MUMMY' } };

const amender =
  ({ gm }) =>
  ({ id }, edits, options: object = ANYWAY) =>
    gm.run('fateCharacterAmend', { characterId: id, reason: 'A slip', ...edits }, options);
const warnings = (payload) => accepted(payload).warnings.map(({ code }) => code);

/** In the planning of phase 3, with Ann Fair at three skills, one of them mistyped. */
function inPhaseThree(houseRules = undefined) {
  const family = fateFamily({ Ann: 18, Bob: 17 }, { houseRules }).idleUntil(2);
  family.plan({ Ann: { skillPurchases: 1 } });
  accepted(family.ann.spend(raises('Atheltics', 'Stealth', 'Piano'), [], ANYWAY));
  family.advance();
  return Object.assign(family, { amend: amender(family) });
}

test('one event says all that changed and why, and one undo takes it back', () => {
  const { ann, bob, gm, amend } = inPhaseThree({ openSheets: true });
  const before = ann.sheet();
  const { events, warnings } = amend(ann, {
    age: 17,
    skills: [
      { name: 'atheltics', newName: 'athletics' },
      { name: 'Piano', rank: 0 },
      { name: 'Empathy', rank: 1 },
    ],
    aspects: [{ name: 'Bold', level: 2 }],
    connections: [
      { name: 'Family', level: 3 },
      { name: 'Nanny', level: 1 },
    ],
    ties: [
      { towardId: bob.id, kind: 'RIVALRY', level: 2 },
      { towardId: bob.id, kind: 'INFLUENCED_BY', level: 1 },
    ],
  });
  expect(warnings).toEqual([]);
  expect(events.map(({ lines }) => lines)).toEqual([
    [
      "The GM amends Ann's sheet.",
      'Age goes from 18 to 17.',
      'Atheltics becomes Athletics.',
      'Piano is removed.',
      'Connection to Family goes from 1 to 3.',
      'Empathy is added at Fair.',
      'Connection to Nanny is added at 1.',
      'Rivalry with Bob is added at 2.',
      'Influenced by Bob is added at 1.',
      'Bold is added at 2.',
    ],
  ]);
  expect(ranks(ann.sheet())).toEqual({ Athletics: 1, Stealth: 1, Empathy: 1 });
  accepted(gm.run('commandUndo', { reason: 'Wrong child' }));
  expect(ann.sheet()).toEqual(before);
});

test('a Connection or a tie can be amended by the name that the sheet gives it', () => {
  const { ann, bob, amend } = inPhaseThree();
  accepted(amend(ann, { ties: [{ towardId: bob.id, kind: 'ALLIANCE', level: 1 }] }));
  accepted(
    amend(ann, {
      aspects: [
        { name: 'mummy', level: 2 },
        { name: 'Bob', level: 3 },
        { name: 'Family', level: 0 },
      ],
    }),
  );
  expect(levels(ann.sheet())).toEqual({ 'AGE Mature': 2, 'CONNECTION Mummy': 2, 'ALLIANCE Bob': 3 });
});

test('renaming a skill to one that the sheet has merges them', () => {
  const { ann, amend } = inPhaseThree();
  accepted(
    amend(ann, {
      skills: [
        { name: 'Athletics', rank: 1 },
        { name: 'Conkers', rank: 1 },
      ],
    }),
  );
  accepted(amend(ann, { skills: [{ name: 'Atheltics', newName: 'Athletics' }] }));
  expect(ranks(ann.sheet())).toEqual({ Athletics: 2, Stealth: 1, Piano: 1, Conkers: 1 });
});

test.each([
  [{ age: 19 }, ['INVALID_AGE']],
  [{ skills: [{ name: 'Sciences', rank: 1 }] }, ['SKILL_LOCKED']],
  [{ skills: [{ name: 'Unarmed', rank: 1 }] }, ['STYLE_REQUIRED']],
  [{ skills: [{ name: 'Stealth', rank: 3 }] }, ['PYRAMID_UNBALANCED']],
  [{ skills: [{ name: 'Stealth', rank: 5 }] }, ['SKILL_CAP', 'PYRAMID_UNBALANCED']],
  [{ skills: [{ name: 'Stelth', rank: 1 }] }, ['SIMILAR_NAME']],
])('%j is stopped by the warnings %j, until the GM says to go ahead', (edits, expected) => {
  const { ann, amend } = inPhaseThree();
  expect(codes(amend(ann, edits, {}))).toEqual(expected);
  expect(warnings(amend(ann, edits))).toEqual(expected);
});

test('an NPC is held to no rule of creation, and an adult has +2 age steps unless given others', () => {
  const { gm, amend } = inPhaseThree();
  const warden = accepted(gm.run('fateNpcCreate', { name: 'Warden' })).character;
  const amended = amend(warden, { ageSteps: 4, skills: [{ name: 'Firearms', rank: 6 }] });
  expect([warden.ageSteps, amended.character.ageSteps, amended.warnings]).toEqual([2, 4, []]);
  const roll = { characterId: warden.id, skill: 'Athletics', ageMatters: true, faces: [0, 0, 0, 0] };
  expect(gm.run('fateCheckRoll', roll).check.sides[0].total).toBe(4);
});

test.each([
  [{}, "This would change nothing on Ann's sheet."],
  [{ skills: [{ name: 'Pianno', newName: 'Organ' }] }, 'There is no skill "Pianno". Did you mean Piano?'],
  [{ aspects: [{ name: 'Mature', level: 1 }] }, 'Mature follows from the age, so amend that.'],
  [{ aspects: [{ name: 'Family', secret: true }] }, 'A Connection cannot be secret.'],
])('%j is refused: %s', (edits, message) => {
  const { ann, amend } = inPhaseThree();
  expect(amend(ann, edits).refusals.map((refusal) => refusal.message)).toEqual([message]);
});

describe('a pyramid that an amendment has upset', () => {
  test('must be balanced by the next spending, which the child may have to save up for', () => {
    const { ann, amend, live, plan, place, advance } = inPhaseThree();
    live();
    accepted(amend(ann, { skills: [{ name: 'Stealth', rank: 3 }] }));
    expect(codes(ann.plan({ aspects: ['Bold'] }))).toEqual(['PYRAMID_DEAD_END']);
    plan({ Ann: { skillPurchases: 2 } });
    expect(codes(ann.spend(raises('A', 'B', 'C', 'D', 'E', 'F')))).toEqual(['PYRAMID_UNBALANCED']);
    place();
    advance();
    const [fair, good, great] = ann.sheet().skillCounts;
    expect(fair > good && good > great && great > 0).toBe(true);
  });

  test('sends back a spending that it has made illegal', () => {
    const { ann, amend, plan, waits } = inPhaseThree();
    plan({ Ann: { aspects: ['Bold'] } });
    accepted(ann.spend(raises('Stealth')));
    accepted(amend(ann, { skills: [{ name: 'Piano', rank: 0 }] }));
    expect(waits()).toEqual(['Ann fateSkillsSpend']);
    expect(ann.budget().note).toMatch(/^The sheet was amended. The pyramid does not stand/);
  });
});

test('a spending that was handed in follows a new name', () => {
  const { ann, amend, plan, advance } = inPhaseThree();
  plan({ Ann: { aspects: ['Bold'] } });
  accepted(ann.spend(raises('Atheltics')));
  accepted(amend(ann, { skills: [{ name: 'Atheltics', newName: 'Athletics' }] }));
  advance();
  expect(ranks(ann.sheet())).toEqual({ Athletics: 2, Stealth: 1, Piano: 1 });
});

describe('a new age', () => {
  test('moves the Potential of the phases between through the ledger, and reopens a plan that no longer fits', () => {
    const { bob, amend, waits } = inPhaseThree();
    accepted(bob.plan({ skillPurchases: 3 }));
    accepted(amend(bob, { age: 14 }));
    expect(bob.ledger().at(-1)).toMatchObject({
      account: 'POTENTIAL',
      change: -1,
      balance: 2,
      reason: 'Born in phase 2, not 1',
    });
    expect(waits()).toContain('Bob fatePlanSubmit');
  });

  test('takes a child who is not yet born out of the phase', () => {
    const { bob, amend, waits } = inPhaseThree();
    accepted(amend(bob, { age: 8 }));
    expect([bob.sheet().potential, waits()]).toEqual([0, ['Ann fatePlanSubmit']]);
  });

  test("leaves a beaten contestant's new plan clear of the contest", () => {
    const family = fateFamily({ Ann: 18, Bob: 17 }).idleUntil(3);
    const { ann, bob } = family;
    family.plan({ Ann: MUMMY, Bob: { ...MUMMY, skillPurchases: 2 } });
    accepted(ann.slip({ bid: 2 }));
    accepted(bob.slip({ bid: 1 }));
    family.advance();
    accepted(amender(family)(bob, { age: 14 }));
    accepted(bob.plan({ training: { trainer: 'Nanny' } }));
    expect(bob.budget()).toMatchObject({ points: 4, directedMax: 4 });
    family.place();
    family.advance();
    expect(levels(bob.sheet())['CONNECTION Nanny']).toBe(1);
  });
});

describe('a secret', () => {
  test('is amended in an event of its own, for the player and the GM', () => {
    const { ann, bob, amend, seenBy } = inPhaseThree();
    const before = seenBy(bob.seat);
    const { events } = amend(ann, {
      aspects: [{ name: 'Thief', secret: true }],
      ties: [{ towardId: bob.id, kind: 'RIVALRY', level: 1, secret: true }],
    });
    expect(events).toMatchObject([{ secret: true }]);
    expect(levels(ann.sheet())).toMatchObject({ 'PERSONAL Thief': 1, 'RIVALRY Bob': 1 });
    expect(seenBy(bob.seat)).toEqual({ ...before, revision: before.revision + 1 });
  });

  test('is told at the level that the sheet then shows, where it cuts across an open tie', () => {
    const { ann, bob, amend } = inPhaseThree();
    accepted(amend(ann, { ties: [{ towardId: bob.id, kind: 'ALLIANCE', level: 1 }] }));
    const { events } = amend(ann, { ties: [{ towardId: bob.id, kind: 'RIVALRY', level: 1, secret: true }] });
    expect(events[0].lines).toContain('Rivalry with Bob (secret) is added at 1.');
    expect(levels(ann.sheet())['RIVALRY Bob']).toBe(1);
  });

  test.each([
    ['made secret', { secret: true }, 1],
    ['removed', { level: 0 }, undefined],
  ])("takes its ticked boxes out of the table's sight when an aspect is %s", (_, edit, stillTicked) => {
    const { ann, bob, gm, amend } = inPhaseThree();
    const characterId = ann.id;
    accepted(amend(ann, { aspects: [{ name: 'Shy' }] }));
    accepted(gm.run('fateCheckRoll', { characterId, skill: 'Stealth', faces: [0, 0, 0, 0] }));
    accepted(gm.run('fateAspectInvoke', { characterId, aspect: 'Shy', effect: 'TURN_DIE' }));
    const documentsOf = (seat) => JSON.stringify(JSON.parse(seat.query('campaignExport')).documents);
    expect(documentsOf(bob.seat)).toContain('PERSONAL:SHY');

    accepted(amend(ann, { aspects: [{ name: 'Shy', ...edit }] }));
    // The roll that it was openly invoked on still names it. The tick is what must go.
    expect(documentsOf(bob.seat)).not.toContain('PERSONAL:SHY');
    expect(ann.sheet().condition.aspectBoxes.find(({ title }) => title === 'Shy')?.ticked).toBe(stillTicked);
  });

  test('keeps its new name from the table, though a plan and a ticked box had the old one', () => {
    const { ann, bob, gm, amend, plan } = inPhaseThree();
    const characterId = ann.id;
    accepted(amend(ann, { aspects: [{ name: 'Shy' }] }));
    accepted(gm.run('fateCheckRoll', { characterId, skill: 'Stealth', faces: [0, 0, 0, 0] }));
    accepted(gm.run('fateAspectInvoke', { characterId, aspect: 'Shy', effect: 'TURN_DIE' }));
    plan({ Ann: { aspects: ['Shy'] } });
    accepted(amend(ann, { aspects: [{ name: 'Shy', newName: 'Changeling', secret: true }] }));
    expect(bob.seat.query('campaignExport')).not.toMatch(/changeling/i);
    expect(ann.sheet().condition.aspectBoxes.at(-1)).toMatchObject({ title: 'Changeling', ticked: 1 });
  });
});

describe('among siblings', () => {
  const amend = ({ gm }, { id }, edits) =>
    accepted(gm.run('fateCharacterAmend', { characterId: id, reason: 'A slip', ...edits }, ANYWAY));
  const undo = ({ gm }, { events: [{ revision }] }) =>
    codes(gm.run('commandUndo', { revision, reason: 'No' }, { dryRun: true }));

  test('a change of birth is undone until a stage closes on it', () => {
    const family = fateFamily({ Ann: 18, Lucy: 8 }).idleUntil(3);
    const amended = amend(family, family.lucy, { age: 6 });
    expect(undo(family, amended)).toEqual([]);
    family.idleUntil(4);
    expect(undo(family, amended)).toEqual(['UNDO_BLOCKED']);
  });

  test("a teacher's amended skill is undone until they teach it", () => {
    const family = fateFamily({ Ann: 18, Lucy: 8 }).idleUntil(5);
    const { ann, lucy } = family;
    family.plan({ Lucy: { training: { siblingId: ann.id } } });
    const amended = amend(family, ann, { skills: [{ name: 'Stealth', rank: 3 }] });
    expect(undo(family, amended)).toEqual([]);
    accepted(lucy.direct(raises('Stealth')));
    expect(undo(family, amended)).toEqual(['UNDO_BLOCKED']);
  });

  test('an age that rules out a planned lesson is warned of, for the pupil or the teacher', () => {
    const { gm, ann, lucy } = fateFamily({ Ann: 18, Lucy: 8 }).idleUntil(5);
    accepted(lucy.plan({ training: { siblingId: ann.id } }));
    const strictly = ({ id }, age) =>
      codes(gm.run('fateCharacterAmend', { characterId: id, reason: 'A slip', age }, { dryRun: true }));
    expect([strictly(lucy, 14), strictly(ann, 9), strictly(lucy, 9)]).toEqual([
      ['TRAINER_NOT_ELIGIBLE'],
      ['TRAINER_NOT_ELIGIBLE'],
      [],
    ]);
  });

  test('a house rule is undone until a child is made under it', () => {
    const family = fateFamily({ Ann: 18 }, { start: false });
    const set = accepted(family.gm.run('fateHouseRulesSet', { startingParentConnection: 2 }));
    expect(undo(family, set)).toEqual([]);
    accepted(family.gm.run('fateCharacterCreate', { name: 'Tom', age: 9 }));
    expect(undo(family, set)).toEqual(['UNDO_BLOCKED']);
  });
});

test("a child's amended skills are told to their player and the GM alone", () => {
  const { ann, bob, amend } = inPhaseThree();
  const { events } = accepted(
    amend(ann, { skills: [{ name: 'Conkers', rank: 1 }], aspects: [{ name: 'Bold' }] }),
  );
  expect(events.map(({ secret, amendments }) => [secret, amendments.map(({ what }) => what)])).toEqual([
    [false, ['Bold']],
    [true, ['Conkers']],
  ]);
  expect(bob.seat.query('campaignExport')).not.toContain('Conkers');
});

test('directed points follow a new name', () => {
  const { ann, amend, plan, advance } = inPhaseThree();
  plan({ Ann: MUMMY });
  accepted(ann.direct(raises('Piano')));
  accepted(amend(ann, { skills: [{ name: 'Piano', newName: 'Organ' }] }));
  accepted(ann.spend(raises('A', 'B', 'C')));
  advance();
  expect(ranks(ann.sheet())).toEqual({ Organ: 2, Atheltics: 1, Stealth: 1, A: 1, B: 1, C: 1 });
});

test('Potential that a new age moves is not told to the table', () => {
  const { ann, bob, amend, seenBy } = inPhaseThree();
  const awards = (seat) => seenBy(seat).events.filter(({ type }) => type === 'fate.potential.awarded');
  accepted(amend(bob, { age: 14 }));
  expect([awards(bob.seat), awards(ann.seat)]).toMatchObject([[{ potential: 2 }], []]);
});

describe('undo', () => {
  const undoing = (gm, { events: [{ revision }] }) =>
    codes(gm.run('commandUndo', { revision, reason: 'No' }, { dryRun: true }));

  test('cannot take away an aspect that the GM has since invoked', () => {
    const { ann, gm, amend } = inPhaseThree();
    const amended = accepted(amend(ann, { aspects: [{ name: 'Shy' }] }));
    expect(undoing(gm, amended)).toEqual([]);
    accepted(gm.run('fateInvocationMake', { characterId: ann.id, aspect: 'Shy', demand: 'Hide' }));
    expect(undoing(gm, amended)).toEqual(['UNDO_BLOCKED']);
  });

  test('cannot bring back an earlier plan once the sheet that it was checked against is amended', () => {
    const { bob, gm, amend } = inPhaseThree();
    accepted(bob.plan({ skillPurchases: 3 }));
    const replaced = accepted(bob.plan({}));
    expect(undoing(gm, replaced)).toEqual([]);
    accepted(amend(bob, { age: 14 }));
    expect(undoing(gm, replaced)).toEqual(['UNDO_BLOCKED']);
  });
});
