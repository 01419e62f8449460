import { accepted, codes, fateFamily, levels, raises, ranks } from '../../support/fate';

describe('ages', () => {
  test.each([
    [6, 5, { 'AGE Young': 2 }],
    [7, 4, { 'AGE Young': 2 }],
    [8, 4, { 'AGE Young': 2 }],
    [9, 4, { 'AGE Young': 1 }],
    [10, 3, { 'AGE Young': 1 }],
    [11, 3, {}],
    [12, 3, {}],
    [13, 2, {}],
    [14, 2, { 'AGE Mature': 1 }],
    [15, 2, { 'AGE Mature': 1 }],
    [16, 1, { 'AGE Mature': 2 }],
    [17, 1, { 'AGE Mature': 2 }],
    [18, 1, { 'AGE Mature': 2 }],
  ])('a child of %i is born in phase %i, where generation opens', (age, phase, aspect) => {
    const { ann, generation } = fateFamily({ Ann: age });
    expect(ann.sheet()).toMatchObject({ birthPhase: phase, birthYear: 1939 - age, potential: 1, skills: [] });
    expect(levels(ann.sheet())).toEqual({ ...aspect, 'CONNECTION Family': 1 });
    expect(generation()).toMatchObject({ phase, stage: 'PLANNING' });
  });

  test('children are 6 to 18, whenever they join', () => {
    const { gm } = fateFamily({}, { start: false });
    expect(codes(gm.run('fateGenerationStart'))).toEqual(['STILL_WAITING']);
    for (const age of [5, 19])
      expect(codes(gm.run('fateCharacterCreate', { name: 'X', age }))).toEqual(['INVALID_AGE']);
    accepted(gm.run('fateCharacterCreate', { name: 'X', age: 9 }));
    accepted(gm.run('fateGenerationStart'));
    expect(codes(gm.run('fateCharacterCreate', { name: 'Y', age: 5 }))).toEqual(['INVALID_AGE']);
    expect(codes(gm.run('fateGenerationStart'))).toEqual(['WRONG_STAGE']);
  });
});

describe('Potential and Experience', () => {
  test('the birth phase buys only aspects, and forfeits their skill point', () => {
    const { ann, bob, live } = fateFamily({ Ann: 18, Bob: 9 });
    expect(codes(bob.plan())).toEqual(['NOT_BORN']);
    expect(codes(ann.plan({ skillPurchases: 1, training: { parent: 'MUMMY' } }))).toEqual([
      'BIRTH_PHASE',
      'BIRTH_PHASE',
      'NOT_ENOUGH_POTENTIAL',
    ]);
    live({ Ann: { aspects: ['Bookworm'] } });
    expect(ann.sheet().skills).toEqual([]);
    expect(ann.ledger().map(({ account, change, reason }) => [account, change, reason])).toEqual([
      ['POTENTIAL', 1, 'Phase 1: growing up'],
      ['POTENTIAL', -1, 'Phase 1: turned into Experience'],
      ['EXPERIENCE', 1, 'Phase 1: made from Potential'],
      ['EXPERIENCE', -1, 'Phase 1: a level of Bookworm'],
      ['SKILL_POINTS', 1, 'Phase 1: a level of Bookworm'],
      ['SKILL_POINTS', -1, 'Phase 1: forfeited in the phase of birth'],
      ['POTENTIAL', 1, 'Phase 2: growing up'],
    ]);
  });

  test('saved Potential buys purchases and levels together, however the aspect is typed', () => {
    const { ann, plan, place, advance } = fateFamily({ Ann: 18 }).idleUntil(4);
    plan({ Ann: { skillPurchases: 2, aspects: ['Café society', ' CAFE\u0301 society '] } });
    expect(ann.budget()).toMatchObject({ points: 8, directed: 0 });
    place();
    advance();
    expect(levels(ann.sheet())).toMatchObject({ 'PERSONAL Café society': 2 });
    expect(ann.sheet().potential).toBe(1);
  });

  test('earned aspects cannot be bought, and a parent is no outside trainer', () => {
    const { ann } = fateFamily({ Ann: 18 }).idleUntil(2);
    for (const aspect of [
      'mature',
      'Young II',
      'Family',
      ' mummy',
      'Connection: Nanny',
      'Rivalry with Bob',
      'Influenced by Bob',
    ]) {
      expect(ann.plan({ aspects: [aspect] }).refusals).toMatchObject([
        { ruleId: 'fate.child.earned-aspects' },
      ]);
    }
    accepted(ann.plan({ aspects: ['Young at heart', "Mummy's boy"] }));
    for (const training of [{ trainer: 'daddy' }, {}, { trainer: 'Nanny', parent: 'MUMMY' }]) {
      expect(codes(ann.plan({ training }))).toEqual(['INVALID_INPUT']);
    }
  });

  test('house rules raise the allowance and count the phases before birth', () => {
    const { ann, bob, gm } = fateFamily(
      { Ann: 14, Bob: 8 },
      { houseRules: { potentialPerPhase: 2, potentialBeforeBirth: true } },
    ).idleUntil(4);
    expect([ann.sheet().potential, bob.sheet().potential]).toEqual([8, 8]);
    expect(codes(gm.run('fateHouseRulesSet', { potentialPerPhase: 4 }))).toEqual(['INVALID_INPUT']);
    accepted(gm.run('fateHouseRulesSet', { potentialPerPhase: 3 }));
    expect(ann.seat.query('fateHouseRules')).toEqual({
      potentialPerPhase: 3,
      potentialBeforeBirth: true,
      startingParentConnection: 0,
      openSheets: false,
      gmSetsDifficulties: false,
    });
  });
});

describe('spending', () => {
  test('a spending with several faults reports them all, and names the short rung', () => {
    const { ann, plan } = fateFamily({ Ann: 18 }).idleUntil(2);
    plan({ Ann: { skillPurchases: 1 } });
    const { refusals } = ann.spend([
      { skill: 'Fencing' },
      { skill: 'Stealth', ranks: 5 },
      { skill: 'unarmed' },
    ]);
    expect(refusals.map(({ code, field }) => `${code} ${field.slice(1).join('.')}`)).toEqual([
      'SKILL_LOCKED raises.0.skill',
      'SKILL_CAP raises.1.ranks',
      'STYLE_REQUIRED raises.2.style',
      'POINTS_MISMATCH raises',
      'PYRAMID_UNBALANCED raises',
    ]);
    expect(refusals[4].message).toContain('Great is 2 short');
  });

  test.each([
    ['Medical', 3],
    ['Fencing', 3],
    ['Firearms', 3],
    ['Sciences', 4],
  ])('%s opens in phase %i of life, whoever picks it', (skill, lifePhase) => {
    // Born in phase 2, so the phase before it opens has the same number.
    const { ann, plan, place, advance } = fateFamily({ Ann: 14 }).idleUntil(lifePhase);
    const training = { Ann: { training: { parent: 'DADDY' } } };
    plan(training);
    expect(codes(ann.direct(raises(skill)))).toEqual(['SKILL_LOCKED']);
    place();
    advance();
    plan(training);
    expect(codes(ann.direct(raises(skill)))).toEqual([]);
  });

  test('names match as people type them, and a style is needed only once', () => {
    const { ann, plan, advance } = fateFamily({ Ann: 18 }).idleUntil(2);
    plan({ Ann: { skillPurchases: 1, training: { parent: 'DADDY' } } });
    accepted(ann.direct([{ skill: 'UNARMED', style: 'Boxing' }]));
    accepted(ann.spend(raises('unarmed', ' stealth', 'Conkers ', 'conkers', 'Ｅｍｐａｔｈｙ', 'Whistling')));
    expect(ann.sheet().skills).toEqual([]);
    advance();
    expect(ranks(ann.sheet())).toEqual({ Unarmed: 2, Conkers: 2, Stealth: 1, Empathy: 1, Whistling: 1 });
    expect(ann.sheet().skills).toContainEqual({ name: 'Unarmed', rank: 2, label: 'Good', style: 'Boxing' });
  });

  test('a child reaches Superb in five trained phases', () => {
    const { ann, live, generation } = fateFamily({ Ann: 18 }).idleUntil(2);
    const hopes = ['Athletics', 'Stealth', 'Survival', 'Charisma', 'Empathy', 'Examine'];
    for (let phase = 2; phase <= 6; phase++)
      live({ Ann: { training: { trainer: 'Mr Chips' } } }, { Ann: hopes });
    expect(generation().stage).toBe('DONE');
    expect(ann.sheet()).toMatchObject({ skillCounts: [4, 3, 2, 1], potential: 1 });
    expect(ann.sheet().skills[0]).toMatchObject({ name: 'Athletics', label: 'Superb' });
    expect(levels(ann.sheet())['CONNECTION Mr Chips']).toBe(5);
  });
});
