import { codes, playTable } from './table';

describe('a check', () => {
  test.each([
    [-2, 'FAILURE', null],
    [-1, 'SUCCESS', 'MINIMAL'],
    [0, 'SUCCESS', 'COMPETENT'],
    [1, 'SUCCESS', 'SOLID'],
    [2, 'SUCCESS', 'SIGNIFICANT'],
    [3, 'SUCCESS', 'PERFECTION'],
    [4, 'SUCCESS', 'PERFECTION'],
  ])('of a Good skill against Fair, with %i on the dice, is a %s, %s', (dice, outcome, degree) => {
    const { ann, peterId, roll } = playTable();
    roll(dice);
    const { check } = ann.do('fateCheckRoll', { characterId: peterId, skill: ' fencing', difficulty: 1 });
    expect(check.result).toEqual({ outcome, margin: dice + 1, degree, wound: null });
  });

  test('explains itself, with age and the situation, and has a label past the end of the ladder', () => {
    const { gm, peterId, roll } = playTable();
    roll([1, 1, -1, 1]);
    const input = { characterId: peterId, skill: 'Fencing', difficulty: 4, ageMatters: true, modifier: 1 };
    const [event] = gm.do('fateCheckRoll', input).events;
    expect(event.summary).toBe(
      'Peter succeeds at Fencing by 3 (Significant), rolling beyond Legendary where Superb was needed. Peter throws [1, 1, -1, 1] +2 Good Fencing +2 age +1 the situation = 7.',
    );
    expect(event.onBehalfOf.name).toBe('Ann');
  });

  test('of a skill never bought is Average, and needs no difficulty', () => {
    const { bob, lucyId, roll } = playTable();
    roll(1);
    const { check } = bob.do('fateCheckRoll', { characterId: lucyId, skill: 'Conkers', ageMatters: true });
    expect([check.sides[0].total, check.sides[0].label, check.result]).toEqual([-1, 'Mediocre', null]);
  });

  test('that is improved reads as its outcome, in words that stand alone, and then the dice', () => {
    const { ann, peterId, roll } = playTable();
    roll(-1);
    ann.do('fateCheckRoll', { characterId: peterId, skill: 'Fencing' });
    expect(ann.do('fatePointSpend', { characterId: peterId }).events[0].lines).toEqual([
      'Peter rolls Good at Fencing.',
      'Peter throws [-1, 0, 0, 0] +2 Good Fencing +1 fate point = 2.',
    ]);
  });

  test('takes typed-in Fudge dice, and reports every fault at once', () => {
    const { gm, ann, peterId } = playTable();
    const input = { characterId: peterId, skill: 'Stealth' };
    expect(gm.do('fateCheckRoll', { ...input, faces: [-1, 0, 1, 1] }).events[0].roll).toMatchObject({
      total: 1,
      entered: true,
    });
    expect(codes(gm.run('fateCheckRoll', { ...input, faces: [1, 1, 1] }))).toEqual(['INVALID_DICE']);
    const { refusals } = ann.run('fateCheckRoll', {
      ...input,
      modifier: 1,
      faces: [2, 0, 0, 0],
      final: true,
    });
    expect(refusals.map(({ code, field }) => `${code} ${field[1]}`)).toEqual([
      'FORBIDDEN modifier',
      'FORBIDDEN faces',
      'INVALID_DICE faces',
      'FORBIDDEN final',
    ]);
  });

  test('is final once the character rolls again, and nobody waits for it', () => {
    const { ann, peterId, roll, waits } = playTable();
    roll(0, 0);
    const [first, second] = [1, 2].map(
      () => ann.do('fateCheckRoll', { characterId: peterId, skill: 'Stealth' }).check,
    );
    expect(ann.query('fateCheck', { id: first.id }).status).toBe('FINAL');
    expect([ann.query('fateOpenChecks'), waits()]).toEqual([[second], []]);
    ann.do('fateCheckAccept', { characterId: peterId });
    expect(codes(ann.run('fatePointSpend', { characterId: peterId }))).toEqual(['NO_OPEN_CHECK']);
  });
});

describe('an opposed check', () => {
  const challenge = ({ peterId, lucyId }, opponent = {}) => ({
    characterId: peterId,
    skill: 'Stealth',
    opponent: { characterId: lucyId, ...opponent },
  });

  test('waits for the opponent to choose a skill, and adds age on both sides', () => {
    const table = playTable();
    const { ann, bob, lucyId, roll, waits } = table;
    expect(codes(ann.run('fateCheckRoll', challenge(table, { skill: 'Classics' })))).toEqual(['FORBIDDEN']);
    roll(-1, 2);
    const checkId = ann.do('fateCheckRoll', { ...challenge(table), ageMatters: true }).check.id;
    expect(waits()).toEqual([['fateCheckAnswer', "Lucy is to answer Peter's Stealth."]]);
    expect(codes(ann.run('fateCheckAnswer', { checkId, skill: 'Classics' }))).toEqual(['FORBIDDEN']);
    const counter = { characterId: lucyId, skill: 'Stealth', opponent: { characterId: table.peterId } };
    expect(codes(bob.run('fateCheckRoll', counter))).toEqual(['CHECK_PENDING']);

    const { events } = bob.do('fateCheckAnswer', { checkId, skill: 'Alertness' });
    expect(events[0].summary).toBe(
      "Peter's Stealth beats Lucy's Alertness by 1 (Competent). Lucy throws [1, 1, 0, 0] +0 Average Alertness -2 age = 0.",
    );
    expect(waits()).toEqual([]);
    expect(codes(bob.run('fateCheckAnswer', { checkId, skill: 'Alertness' }))).toEqual(['NO_OPEN_CHECK']);
  });

  test('stays open for the loser when the winner hurries on to another roll', () => {
    const table = playTable();
    const { gm, ann, bob, peterId, lucyId, roll } = table;
    roll(1, 0, 0);
    const { id } = gm.do('fateCheckRoll', challenge(table, { skill: 'Alertness' })).check;
    ann.do('fateCheckRoll', { characterId: peterId, skill: 'Athletics' });
    expect(bob.do('fatePointSpend', { characterId: lucyId }).check).toMatchObject({
      id,
      result: { outcome: 'TIE' },
    });
    expect(bob.do('fateCheckAccept', { characterId: lucyId }).check.status).toBe('FINAL');
  });

  test('can be called off by the GM', () => {
    const table = playTable();
    table.roll(0);
    const checkId = table.ann.do('fateCheckRoll', challenge(table)).check.id;
    const { events } = table.gm.do('fateCheckSettle', { checkId });
    expect(events[0].summary).toBe('Peter rolls Stealth against Lucy, but it is called off.');
    expect([table.waits(), codes(table.gm.run('fateCheckSettle', { checkId }))]).toEqual([
      [],
      ['NO_OPEN_CHECK'],
    ]);
  });

  test('is refused when it contradicts itself', () => {
    const table = playTable();
    const fields = (input) =>
      table.gm.run('fateCheckRoll', input).refusals.map(({ field }) => field.slice(1).join('.'));
    expect(fields({ ...challenge(table, { modifier: 1 }), difficulty: 0, final: true })).toEqual([
      'opponent.skill',
      'difficulty',
      'final',
    ]);
    expect(fields(challenge(table, { characterId: table.peterId }))).toEqual(['opponent.characterId']);
  });
});

describe('aspects', () => {
  test('reroll for better or worse, or turn the worst die, until the boxes run out and a refresh clears them', () => {
    const { gm, ann, peterId, lucyId, roll } = playTable();
    const invoke = (effect) =>
      ann.run('fateAspectInvoke', { characterId: peterId, aspect: 'brave ', effect });
    expect(codes(invoke('REROLL'))).toEqual(['NO_OPEN_CHECK']);
    roll(0, [0, -1, -1, 1]);
    ann.do('fateCheckRoll', { characterId: peterId, skill: 'Fencing', difficulty: 3 });
    const rerolled = invoke('REROLL');
    expect([rerolled.check.sides[0].total, rerolled.events[0].rolls.length]).toEqual([1, 1]);
    const turned = invoke('TURN_DIE');
    expect([turned.check.sides[0].faces, turned.check.result.outcome, turned.events[0].rolls]).toEqual([
      [0, 1, -1, 1],
      'SUCCESS',
      [],
    ]);
    expect(ann.sheet(peterId).condition.aspectBoxes).toContainEqual(
      expect.objectContaining({ title: 'Brave', boxes: 2, ticked: 2 }),
    );

    gm.do('fateSceneEnd');
    gm.do('fateRefreshCall', { characterIds: [lucyId] });
    roll(3);
    ann.do('fateCheckRoll', { characterId: peterId, skill: 'Fencing' });
    expect(codes(invoke('TURN_DIE'))).toEqual(['NO_BOX_LEFT']);
    gm.do('fateRefreshCall');
    expect([codes(invoke('TURN_DIE')), codes(invoke('TURN_DIE'))]).toEqual([[], ['NO_DIE_TO_TURN']]);
  });

  test('are found by name, title or key, and a miss lists those there are', () => {
    const toward = (towardId) => [{ towardId, dots: 1 }];
    const { bob, peterId, lucyId, roll } = playTable({
      lucy: (id) => ({ ties: toward(id), influences: toward(id) }),
    });
    roll(-4);
    bob.do('fateCheckRoll', { characterId: lucyId, skill: 'Stealth' });
    const invoke = (aspect) =>
      bob.run('fateAspectInvoke', { characterId: lucyId, aspect, effect: 'TURN_DIE' });
    expect(invoke('Peter').refusals[0].message).toMatch(/several aspects/);
    expect(invoke('Brave').refusals[0].message).toBe(
      'Lucy has no aspect "Brave", only Young, Alliance with Peter and Influenced by Peter.',
    );
    expect(
      ['young', 'alliance with peter', `INFLUENCED_BY:${peterId}`].flatMap((aspect) => codes(invoke(aspect))),
    ).toEqual([]);
  });

  test('that are secret can be used, and look to others like any aspect invoked secretly', () => {
    const seen = (secretDots, aspect) => {
      const { gm, ann, bob, onlooker, lucyId, roll } = playTable({
        lucy: (towardId) => ({ secretTies: secretDots ? [{ towardId, dots: secretDots }] : [] }),
      });
      roll(-2);
      bob.do('fateCheckRoll', { characterId: lucyId, skill: 'Stealth' });
      const input = { characterId: lucyId, aspect, effect: 'TURN_DIE' };
      if (secretDots) {
        expect(codes(bob.run('fateAspectInvoke', input))).toEqual(['SECRET_ASPECT']);
        expect(
          codes(gm.run('fateInvocationMake', { characterId: lucyId, aspect, demand: 'Tell tales' })),
        ).toEqual(['SECRET_ASPECT']);
      }
      expect(bob.do('fateAspectInvoke', { ...input, secretly: true }).events[1]).toMatchObject({
        secret: true,
        aspectTitle: aspect,
      });
      expect(
        gm
          .sheet(lucyId)
          .condition.aspectBoxes.filter(({ ticked }) => ticked)
          .map(({ title }) => title),
      ).toEqual([aspect]);
      return [ann, onlooker].map((seat) => [
        seat.sheet(lucyId),
        seat.query('events').nodes.filter(({ type }) => type.startsWith('fate.')),
        seat.query('actions', { characterId: lucyId }),
        seat.run('fateAspectInvoke', { ...input, aspect: 'Rivalry with Peter' }),
      ]);
    };
    expect(seen(-1, 'Rivalry with Peter')).toEqual(seen(0, 'Young'));
  });
});

describe('fate points', () => {
  test.each([
    [18, 3],
    [16, 3],
    [15, 2],
    [10, 2],
    [9, 1],
    [6, 1],
  ])('a child of %i starts with %i', (age, points) => {
    const { ann, child } = playTable();
    expect(ann.sheet(child({ name: 'Child', age, ownerId: ann.id })).fatePoints).toBe(points);
  });

  test('give +1 once a roll, cost two for an ally, and outlast a reroll', () => {
    const { gm, ann, bob, peterId, lucyId, roll } = playTable();
    roll(0, 1);
    bob.do('fateCheckRoll', { characterId: lucyId, skill: 'Stealth', difficulty: 3 });
    bob.do('fatePointSpend', { characterId: lucyId });
    expect(codes(bob.run('fatePointSpend', { characterId: lucyId }))).toEqual([
      'NOT_ENOUGH_FATE_POINTS',
      'FATE_POINT_SPENT',
    ]);
    ann.do('fatePointSpend', { characterId: peterId, allyId: lucyId });
    const { events } = bob.do('fateAspectInvoke', { characterId: lucyId, aspect: 'Young', effect: 'REROLL' });
    expect(events[0].summary).toBe(
      'Lucy invokes Young and rolls again: [1, 0, 0, 0] +0 Average Stealth +1 fate point +1 help from Peter = 3. Lucy succeeds at Stealth with nothing to spare (Minimal), rolling Great.',
    );
    const ledger = gm.query('ledger', { characterId: peterId, account: 'FATE_POINTS' }).nodes;
    expect(ledger.map(({ change, balance }) => [change, balance])).toEqual([
      [3, 3],
      [-2, 1],
    ]);
  });

  test('cannot help an opponent', () => {
    const { gm, ann, peterId, lucyId, roll } = playTable();
    roll(0, 0);
    gm.do('fateCheckRoll', {
      characterId: peterId,
      skill: 'Stealth',
      opponent: { characterId: lucyId, skill: 'Examine' },
    });
    expect(codes(ann.run('fatePointSpend', { characterId: peterId, allyId: lucyId }))).toEqual([
      'INVALID_INPUT',
    ]);
  });

  test('are adjusted by the GM alone, and never below 0', () => {
    const { gm, ann, peterId } = playTable();
    const input = (change) => ({ characterId: peterId, change, reason: 'Good play' });
    expect(gm.do('fatePointsAdjust', input(2)).character.fatePoints).toBe(5);
    expect(
      [
        gm.run('fatePointsAdjust', input(-6)),
        gm.run('fatePointsAdjust', input(2 ** 31 - 1)),
        ann.run('fatePointsAdjust', input(1)),
      ].flatMap(codes),
    ).toEqual(['NOT_ENOUGH_FATE_POINTS', 'INVALID_INPUT', 'FORBIDDEN']);
  });
});

describe("the GM's invocation", () => {
  test.each([
    ['COMPLY', 5],
    ['REFUSE', 1],
  ])('of a level 2 aspect is awaited, and to %s leaves %i of 3 points', (answer, left) => {
    const { gm, ann, peterId, waits } = playTable();
    const input = { characterId: peterId, aspect: 'Brave', demand: 'Go into the cellar' };
    gm.do('fateInvocationMake', input);
    expect(codes(gm.run('fateInvocationMake', input))).toEqual(['INVOCATION_PENDING']);
    expect(waits().map(([mutation]) => mutation)).toEqual(['fateInvocationAnswer']);
    const { character } = ann.do('fateInvocationAnswer', { characterId: peterId, answer });
    expect([
      character.fatePoints,
      character.condition.aspectBoxes.some(({ ticked }) => ticked),
      waits(),
    ]).toEqual([left, false, []]);
  });

  test('cannot be refused on credit, and can be withdrawn', () => {
    const { gm, bob, lucyId } = playTable();
    gm.do('fateInvocationMake', { characterId: lucyId, aspect: 'Young', demand: 'Burst into tears' });
    const refuse = () => codes(bob.run('fateInvocationAnswer', { characterId: lucyId, answer: 'REFUSE' }));
    expect(refuse()).toEqual(['NOT_ENOUGH_FATE_POINTS']);
    gm.do('fateInvocationWithdraw', { characterId: lucyId });
    expect(refuse()).toEqual(['NO_INVOCATION']);
  });

  test.each([-1, 2])('stakes the level that the table sees, despite %i secret dots', (dots) => {
    const { gm, lucyId } = playTable({
      lucy: (towardId) => ({ ties: [{ towardId, dots: 1 }], secretTies: [{ towardId, dots }] }),
    });
    expect(
      gm.do('fateInvocationMake', { characterId: lucyId, aspect: 'Peter', demand: 'Follow him' }).invocation
        .stake,
    ).toBe(1);
  });
});
