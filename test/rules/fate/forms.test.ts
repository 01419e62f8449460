import { accepted, fateFamily, formOf, levels, raises, ranks } from '../../support/fate';
import { playTable } from './play/table';

const MUMMY = { training: { parent: 'MUMMY' } };

const pointsOn = (...skills) =>
  Object.fromEntries(skills.map((skill, slot) => [`raises.${slot}.skill`, skill]));
const labelsFor = (seat, characterId) => seat.query('actions', { characterId }).map(({ label }) => label);

test('a seat with no character can add a child, and is told what an age means', () => {
  const seat = fateFamily({}, { start: false }).addSeat('Newcomer', 'PLAYER');
  const blank = formOf(seat, null, 'fateCharacterCreate');
  expect(blank).toMatchObject({ open: true, ready: false, names: ['name', 'age'] });
  expect(blank.field('age').choices[0].detail).toBe(
    'Born in 1933, with 2 phases to grow in. -2 where age matters',
  );
  expect(formOf(seat, null, 'fateCharacterCreate', { name: 'Dot', age: '9' }).send().character.age).toBe(9);
});

describe('a plan', () => {
  test('makes up no aspect and no trainer, and as it stands saves the Potential', () => {
    const { ann } = fateFamily({ Ann: 18 }).idleUntil(2);
    const plan = formOf(ann.seat, ann.id, 'fatePlanSubmit');
    expect(plan).toMatchObject({ ready: true, outlook: 'Ann keeps all 2 Potential for later.' });
    expect(plan.input).toEqual({ characterId: ann.id, phase: 2, skillPurchases: 0 });
    const training = formOf(ann.seat, ann.id, 'fatePlanSubmit', { training: 'An outsider' });
    expect([training.ready, training.field('trainer')]).toMatchObject([
      false,
      { required: true, value: null },
    ]);
  });

  test('offers a baby only aspects, and nobody more than they can pay for', () => {
    const family = fateFamily({ Ann: 18 });
    const plan = (answers) => formOf(family.ann.seat, family.ann.id, 'fatePlanSubmit', answers);
    expect(plan({ 'aspects.0': 'Loud' }).names).toEqual(['aspects.0', 'activity']);
    family.idleUntil(3);
    expect(plan({ training: 'MUMMY', 'aspects.0': 'Loud' }).field('skillPurchases').max).toBe(1);
  });

  test('offers only the siblings who are old enough to teach', () => {
    const { dot } = fateFamily({ Ann: 18, Bob: 10, Dot: 8 }).idleUntil(5);
    expect(formOf(dot.seat, dot.id, 'fatePlanSubmit').choices('training')).toEqual([
      'Mummy',
      'Daddy',
      'Ann',
      'An outsider',
    ]);
  });

  test('starts from the one that was handed in', () => {
    const { ann } = fateFamily({ Ann: 18 }).idleUntil(2);
    const plan = { aspects: ['Loud'], training: { trainer: 'Nanny' }, activity: 'Choir' };
    accepted(ann.plan(plan));
    expect(formOf(ann.seat, ann.id, 'fatePlanSubmit').input).toMatchObject(plan);
  });
});

test('a slip offers the other contestants, and no more points than the bid leaves', () => {
  const { ann, bob, cat, gm, plan } = fateFamily({ Ann: 18, Bob: 17, Cat: 16 }).idleUntil(2);
  plan({ Ann: MUMMY, Bob: MUMMY });
  const slip = (child, answers = {}) => formOf(child.seat, child.id, 'fateSlipSubmit', answers);
  expect(slip(ann).choices('back.MUMMY')).toEqual(['Bob']);
  expect(slip(ann, { bid: 2, 'back.MUMMY': 'Bob' }).field('points.MUMMY').max).toBe(1);
  expect([slip(ann, { bid: 3 }).names, slip(cat).names]).toEqual([['bid'], []]);

  for (const child of [ann, bob]) slip(child).send();
  expect(formOf(gm, null, 'fateStageAdvance')).toMatchObject({
    open: true,
    ready: false,
    names: ['winner.MUMMY'],
  });
  const { generation } = formOf(gm, null, 'fateStageAdvance', { 'winner.MUMMY': 'Bob' }).send();
  expect(generation.contests[0].winner.name).toBe('Bob');
});

describe('points', () => {
  function withPoints(plan) {
    const family = fateFamily({ Ann: 18 }).idleUntil(2);
    family.plan({ Ann: plan });
    const place = (answers = {}) => formOf(family.ann.seat, family.ann.id, 'fateSkillsSpend', answers);
    return Object.assign(family, { place });
  }

  test('are placed one at a time, among the skills that leave a legal pyramid', () => {
    const { place, ann, advance } = withPoints({ skillPurchases: 1, aspects: ['Sly'] });
    expect(place().names).toEqual(['raises.0.skill']);
    expect(place().choices('raises.0.skill')).not.toContain('Medical');
    expect(place(pointsOn('Stealth')).choices('raises.1.skill')).toContain('Stealth');
    expect(place(pointsOn('Stealth', 'Stealth')).choices('raises.2.skill')).not.toContain('Stealth');

    const answers = {
      ...pointsOn('Stealth', 'Stealth', 'Another skill…', 'Unarmed'),
      'raises.2.newSkill': 'Conkers',
    };
    expect(place(answers).field('raises.3.style')).toMatchObject({ required: true, value: null });
    const placed = place({ ...answers, 'raises.3.style': 'Boxing' });
    expect(placed.outlook).toBe('Good: Stealth. Fair: Conkers and Unarmed (Boxing).');
    placed.send();
    advance();
    expect(ranks(ann.sheet())).toEqual({ Stealth: 2, Conkers: 1, Unarmed: 1 });
  });

  test('refuse a typed skill that would be a dead end, beside its field', () => {
    const form = withPoints({ skillPurchases: 1 }).place({
      ...pointsOn('Stealth', 'Another skill…'),
      'raises.1.newSkill': 'stealth',
    });
    expect(form.field('raises.1.newSkill').refusals).toMatchObject([
      { message: 'This is a skill that the point cannot go on.' },
    ]);
  });

  test('refuse a name that is too long beside its field, and keep the other answers', () => {
    const form = withPoints({ skillPurchases: 1 }).place({
      ...pointsOn('Stealth', 'Another skill…'),
      'raises.1.newSkill': 'x'.repeat(201),
    });
    expect(form.fields.map(({ name, refusals }) => [name, refusals.length])).toEqual([
      ['raises.0.skill', 0],
      ['raises.1.skill', 0],
      ['raises.1.newSkill', 1],
    ]);
  });

  test('that were sent back come as they were sent, and the purchases can change', () => {
    const { place, ann, gm } = withPoints({ skillPurchases: 1 });
    accepted(ann.spend(raises('Piano', 'Stealth', 'Empathy')));
    formOf(gm, ann.id, 'fateSpendingReturn', { note: 'No piano' }).send();
    expect(place()).toMatchObject({
      hint: 'The GM sent it back: No piano',
      input: { raises: raises('Piano', 'Stealth', 'Empathy') },
    });
    formOf(ann.seat, ann.id, 'Change the purchases', { 'aspects.0': 'Bold', skillPurchases: 0 }).send();
    expect(place().names).toEqual(['raises.0.skill']);
  });

  test("of an outside trainer are the GM's first, who places from 1 to 4", () => {
    const { place, ann, gm } = withPoints({ training: { trainer: 'Nanny' } });
    expect(place().open).toBe(false);
    const lessons = formOf(gm, ann.id, 'fateSkillsDirect', pointsOn('Domestic'));
    expect(lessons.fields.map(({ required }) => required)).toEqual([true, false]);
    lessons.send();
    expect(place().outlook).toBe('Fair: Domestic. 3 points to place.');
  });

  test("of a sibling's lesson are placed from the teacher's wait, among what they can teach", () => {
    const family = fateFamily({ Ann: 18, Dot: 10 }, { houseRules: { potentialPerPhase: 2 } }).idleUntil(4);
    const { ann } = family;
    family.live({ Ann: { skillPurchases: 4 } }, { Ann: ['Stealth'] });
    family.plan({ Dot: { training: { siblingId: ann.id } } });
    const [lesson] = ann.seat.query('waitingOn')[0].actions;
    expect(lesson.fields[0].choices.map(({ label }) => label)).toEqual(['Stealth']);
    accepted(ann.seat.perform(lesson));
  });
});

test('an advancement is bought, placed and approved through its forms, and asks before it is dropped', () => {
  const family = fateFamily({ Ann: 18 }).idleUntil(6);
  const { ann, gm } = family;
  family.live();
  formOf(ann.seat, ann.id, 'Spend Potential', { 'aspects.0': 'Bold', ...pointsOn('Stealth') }).send();
  expect(formOf(ann.seat, ann.id, 'fateAdvancementWithdraw').confirm).toContain('are lost');
  const approval = formOf(gm, ann.id, 'fateAdvancementApprove');
  expect(approval.outlook).toBe('Ann means to gain 1 level of Bold, and raises Stealth +1.');

  formOf(ann.seat, ann.id, 'fateAdvancementSubmit', pointsOn('Empathy')).send();
  expect(gm.query('action', { key: approval.key })).toBeNull();
  formOf(gm, ann.id, 'fateAdvancementApprove').send();
  expect([ranks(ann.sheet()), levels(ann.sheet())['PERSONAL Bold']]).toEqual([{ Empathy: 1 }, 1]);
});

describe('in play', () => {
  test('a roll gives the odds of each difficulty, and leaves out what only the GM may set', () => {
    const { ann, gm, peterId } = playTable();
    const roll = formOf(ann, peterId, 'Roll', { skill: 'Fencing', difficulty: 2 });
    expect(roll.outlook).toBe('+2 Good Fencing. 62% to succeed.');
    expect(roll.field('difficulty').choices.at(-1)).toMatchObject({
      label: 'Legendary (+6)',
      detail: '1% to succeed',
    });
    expect(formOf(gm, peterId, 'Roll').names.filter((name) => !roll.names.includes(name))).toEqual([
      'modifier',
      'faces',
      'final',
    ]);
  });

  test("the answer to an attack starts on the defender's best, and the next attack on the last", () => {
    const { ann, bob, gm, peterId, lucyId, roll } = playTable();
    gm.do('fateNpcCreate', { name: 'Warden' });
    roll(0, 0);
    formOf(bob, lucyId, 'Fight', { 'opponent.characterId': 'Peter', skill: 'Unarmed' }).send();
    const defence = formOf(ann, peterId, 'Defend against Lucy');
    expect(defence.input).toMatchObject({ skill: 'Fencing', dodge: false });
    defence.send();
    formOf(ann, peterId, 'Stand on the roll').send();
    formOf(bob, lucyId, 'Stand on the roll').send();
    expect(formOf(bob, lucyId, 'Fight').input).toMatchObject({
      skill: 'Unarmed',
      opponent: { characterId: peterId },
    });
  });

  test('nobody is offered an opponent who is hidden, Taken Out or themselves', () => {
    const { ann, gm, peterId, lucyId } = playTable();
    for (const visibility of ['HIDDEN', 'MASKED']) gm.do('fateNpcCreate', { name: visibility, visibility });
    gm.do('fateWoundInflict', { characterId: lucyId, wound: 'TAKEN_OUT' });
    for (const seat of [ann, gm])
      expect(formOf(seat, peterId, 'Fight').choices('opponent.characterId')).toEqual(['MASKED']);
  });

  test('an invocation starts on the better effect, keeps a secret aspect secret, and asks before revealing it', () => {
    const { bob, lucyId, roll } = playTable({
      lucy: () => ({ secretAspects: [{ name: 'Thief', level: 1 }] }),
    });
    roll(-4);
    bob.do('fateCheckRoll', { characterId: lucyId, skill: 'Stealth' });
    const invoke = (answers) => formOf(bob, lucyId, 'fateAspectInvoke', { aspect: 'Thief', ...answers });
    expect(invoke({})).toMatchObject({ input: { effect: 'REROLL', secretly: true }, confirm: null });
    expect(invoke({ secretly: false }).confirm).toContain('tells the table of Thief');
  });

  test('only what could apply is offered', () => {
    const { ann, gm, peterId } = playTable();
    expect(labelsFor(ann, peterId).slice(0, 2)).toEqual(['Roll', 'Fight']);
    expect(labelsFor(gm, peterId)).not.toContain('Heal');
    gm.do('fateWoundInflict', { characterId: peterId, wound: 'INJURED' });
    expect(formOf(gm, peterId, 'Heal').choices('wound')).toEqual(['Injured']);
  });
});

describe("the GM's forms", () => {
  test('make an NPC hidden unless told otherwise, and rewrite one from their sheet', () => {
    const { gm } = fateFamily({}, { start: false });
    const answers = {
      name: 'Vicar',
      'skills.0.name': 'Classics',
      'aspects.0.name': 'Spy',
      'aspects.0.secret': true,
    };
    const { character } = formOf(gm, null, 'New NPC', answers).send();
    expect(character).toMatchObject({ visibility: 'HIDDEN', skills: [{ name: 'Classics', rank: 1 }] });
    const rewritten = formOf(gm, character.id, 'fateNpcUpdate', { 'skills.0.rank': 3 }).send().character;
    expect([ranks(rewritten), rewritten.aspects]).toEqual([{ Classics: 3 }, character.aspects]);
  });

  test('amend only what is named, and warn beside the field', () => {
    const { ann, gm } = fateFamily({ Ann: 18, Bob: 17 }).idleUntil(2);
    const amend = (answers) => formOf(gm, ann.id, 'Amend', { reason: 'A slip', ...answers });
    expect(amend({})).toMatchObject({ open: true, ready: false });
    const mistyped = amend({ 'skills.0.name': 'Stelth' });
    expect([mistyped.onlyWarned, mistyped.field('skills.0.name').refusals[0].code]).toEqual([
      true,
      'SIMILAR_NAME',
    ]);
    amend({
      'connections.0.name': 'Family',
      'connections.0.level': 3,
      'ties.0.towardId': 'Bob',
      'ties.0.kind': 'RIVALRY',
    }).send();
    expect(levels(ann.sheet())).toEqual({ 'AGE Mature': 2, 'CONNECTION Family': 3, 'RIVALRY Bob': 1 });
  });

  test('ask before opening the sheets', () => {
    const { gm } = fateFamily({ Ann: 18 });
    expect(formOf(gm, null, 'House rules').confirm).toBeNull();
    expect(formOf(gm, null, 'House rules', { openSheets: true }).confirm).toContain('past secret gifts');
  });
});
