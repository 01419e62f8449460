import fc from 'fast-check';
import { codes, playTable, showing } from './table';

function fight() {
  const table = playTable();
  const { gm, peterId } = table;
  const bullyId = gm.do('fateNpcCreate', { name: 'Bully', age: 14, aspects: [{ name: 'Big' }] }).character.id;
  const exchange = (mine, theirs, more = {}) =>
    gm.run('fateExchangeRoll', {
      characterId: peterId,
      skill: 'Brawling',
      faces: showing(mine),
      opponent: { characterId: bullyId, skill: 'Brawling', faces: showing(theirs) },
      ...more,
    });
  const wound = (characterId, ...wounds) =>
    wounds.map((each) => gm.do('fateWoundInflict', { characterId, wound: each }).events[0].wound);
  const condition = (id) => gm.sheet(id).condition;
  return { ...table, bullyId, exchange, wound, condition };
}

test.each([
  [0, 'MINIMAL', 'SCRATCHED', {}],
  [1, 'COMPETENT', 'CLIPPED', { clipped: 1, penalty: -1 }],
  [2, 'SOLID', 'HURT', { hurt: 1, penalty: -1 }],
  [4, 'SOLID', 'HURT', { hurt: 1, penalty: -1 }],
  [5, 'SIGNIFICANT', 'INJURED', { injured: 1, penalty: -1 }],
  [6, 'SIGNIFICANT', 'INJURED', { injured: 1, penalty: -1 }],
  [7, 'PERFECTION', 'TAKEN_OUT', { takenOut: true }],
])('a margin of %i is %s and leaves the loser %s, whoever began it', (margin, degree, wound, marks) => {
  const unhurt = { clipped: 0, hurt: 0, injured: 0, takenOut: false, penalty: 0 };
  for (const peterWins of [true, false]) {
    const { peterId, bullyId, exchange, condition } = fight();
    const { check } = peterWins
      ? exchange(margin - 4, -4, { final: true })
      : exchange(-4, margin - 4, { final: true });
    expect(check.result).toMatchObject({ degree, wound });
    expect(condition(peterWins ? bullyId : peterId)).toMatchObject({ ...unhurt, ...marks });
    expect(condition(peterWins ? peterId : bullyId)).toMatchObject(unhurt);
  }
});

test.each([
  [{ skill: 'Athletics' }, null],
  [{ skill: 'Fencing', dodge: true }, null],
  [{ skill: 'Athletics', dodge: false }, 'INJURED'],
])('winning an exchange by 5 with %j deals %s, as the odds foretell', (defence, wound) => {
  const { gm, peterId, bullyId, exchange, condition } = fight();
  const opponent = { characterId: bullyId, ...defence };
  const odds = gm.query('fateNextCheckOdds', {
    characterId: peterId,
    skill: 'Brawling',
    opponent,
    exchange: true,
  });
  expect(odds.results.find(({ result }) => result.margin === -5).result.wound).toBe(wound);
  const { check } = exchange(-1, 0, { opponent: { ...opponent, faces: showing(4) }, final: true });
  expect([check.result.wound, condition(peterId).injured]).toEqual([wound, wound ? 1 : 0]);
});

test('a dodge that fails is hit like any other defence', () => {
  const { bullyId, exchange } = fight();
  const opponent = { characterId: bullyId, skill: 'Athletics', faces: showing(0) };
  const settled = exchange(2, 0, { opponent, final: true }).events.find(
    ({ type }) => type === 'fate.check.settled',
  );
  expect(settled.lines).toEqual([
    "Peter's Brawling beats Bully's Athletics by 2, and Bully is Hurt.",
    'Peter throws [1, 1, 0, 0] +0 Average Brawling = 2.',
    'Bully throws [0, 0, 0, 0] +0 Average Athletics = 0.',
  ]);
});

test('the wound waits until both stand, and an improvement lets the other think again', () => {
  const { gm, ann, peterId, bullyId, exchange, condition, waits } = fight();
  expect(exchange(-1, 1).events[1].summary).toMatch(
    /^Bully's Brawling leads Peter's Brawling by 2, and Peter stands to be Hurt\./,
  );
  expect(codes(exchange(0, 0))).toEqual(['CHECK_PENDING', 'CHECK_PENDING']);
  gm.do('fateCheckAccept', { characterId: bullyId });
  expect(waits()).toEqual([['fateCheckAccept', 'Peter is to stand on the exchange, or improve the roll.']]);
  ann.do('fateAspectInvoke', { characterId: peterId, aspect: 'Brave', effect: 'TURN_DIE' });
  ann.do('fatePointSpend', { characterId: peterId });
  ann.do('fateCheckAccept', { characterId: peterId });
  expect([waits().length, condition(bullyId).clipped]).toEqual([1, 0]);
  expect(gm.do('fateCheckAccept', { characterId: bullyId }).events.map(({ summary }) => summary)).toEqual([
    "Peter's Brawling beats Bully's Brawling by 1, and Bully is Clipped.",
    'Bully is Clipped.',
  ]);
  expect([waits(), condition(peterId).hurt]).toEqual([[], 0]);
});

test('a full row rolls up to the next', () => {
  const { bullyId, wound } = fight();
  expect(wound(bullyId, ...Array(7).fill('CLIPPED'))).toEqual([
    'CLIPPED',
    'CLIPPED',
    'HURT',
    'HURT',
    'INJURED',
    'INJURED',
    'TAKEN_OUT',
  ]);
});

test('a settled exchange keeps the wound that it dealt, though the track moves on', () => {
  const { gm, bullyId, exchange, wound } = fight();
  wound(bullyId, 'HURT', 'HURT');
  const { check } = exchange(1, 0, { final: true });
  gm.do('fateSceneEnd');
  expect(gm.query('fateCheck', { id: check.id }).result).toMatchObject({ margin: 2, wound: 'INJURED' });
});

test('Clipped costs 1 on the next roll only, Hurt 1 in all, and Injured 1 a box', () => {
  const { ann, peterId, wound, roll } = fight();
  wound(peterId, 'CLIPPED', 'CLIPPED', 'HURT', 'HURT', 'INJURED', 'INJURED');
  roll(0, 0);
  const next = () =>
    ann
      .do('fateCheckRoll', { characterId: peterId, skill: 'Stealth' })
      .check.sides[0].modifiers.slice(1)
      .map(({ value, ruleId }) => `${value} ${ruleId}`);
  expect(next()).toEqual(['-1 fate.play.clipped', '-1 fate.play.hurt', '-2 fate.play.injured']);
  expect(next()).toEqual(['-1 fate.play.hurt', '-2 fate.play.injured']);
});

test('the end of a scene settles what is open and clears all but Injured, which the GM heals', () => {
  const { gm, peterId, bullyId, exchange, wound, condition } = fight();
  exchange(4, -1);
  wound(peterId, 'CLIPPED', 'HURT', 'TAKEN_OUT');
  gm.do('fateSceneEnd');
  expect(gm.query('fateOpenChecks')).toEqual([]);
  expect(condition(peterId)).toMatchObject({ clipped: 0, hurt: 0, takenOut: false, penalty: 0 });
  expect(condition(bullyId)).toMatchObject({ injured: 1, penalty: -1 });
  const heal = () =>
    gm.run('fateWoundHeal', { characterId: bullyId, wound: 'INJURED', cause: 'A week in bed' });
  expect(heal().events[0].summary).toBe('Bully clears one Injured box: A week in bed.');
  expect([codes(heal()), condition(bullyId).penalty]).toEqual([['NOT_WOUNDED'], 0]);
});

test('someone Taken Out cannot act or be fought, and the GM is asked to clear a challenge to them', () => {
  const { gm, ann, peterId, bullyId, exchange, wound, waits } = fight();
  gm.do('fateExchangeRoll', {
    characterId: bullyId,
    skill: 'Brawling',
    faces: showing(0),
    opponent: { characterId: peterId },
  });
  wound(peterId, 'TAKEN_OUT');
  expect(waits().map(([mutation]) => mutation)).toEqual(['fateCheckSettle']);
  expect(codes(ann.run('fateCheckRoll', { characterId: peterId, skill: 'Stealth' }))).toEqual(['TAKEN_OUT']);
  gm.do('fateSceneEnd');
  wound(bullyId, 'TAKEN_OUT');
  expect(codes(exchange(0, 0))).toEqual(['TAKEN_OUT']);
  gm.do('fateWoundHeal', { characterId: bullyId, wound: 'TAKEN_OUT' });
  expect(codes(exchange(0, 0))).toEqual([]);
});

test('an NPC has any skills, can be changed, and leaves nothing waiting when retired', () => {
  const { gm, ann, peterId, bullyId, roll, waits } = fight();
  const skills = [
    { name: ' stealth', rank: -2 },
    { name: 'Bullying', rank: 6 },
  ];
  const { character } = gm.do('fateNpcUpdate', { characterId: bullyId, skills });
  expect(character.skills.map(({ name, label }) => `${label} ${name}`)).toEqual([
    'Legendary Bullying',
    'Poor Stealth',
  ]);
  expect(character.aspects.map(({ name }) => name)).toEqual(['Mature', 'Big']);
  expect(
    codes(
      gm.run('fateNpcUpdate', { characterId: peterId, skills: [...skills, { name: 'STEALTH', rank: 1 }] }),
    ),
  ).toEqual(['INVALID_INPUT', 'INVALID_INPUT']);

  roll(0);
  ann.do('fateExchangeRoll', { characterId: peterId, skill: 'Fencing', opponent: { characterId: bullyId } });
  gm.do('fateInvocationMake', { characterId: bullyId, aspect: 'Big', demand: 'Get stuck' });
  gm.do('fateNpcRetire', { characterId: bullyId });
  expect([waits(), gm.query('fateOpenChecks'), gm.query('fateInvocations')]).toEqual([[], [], []]);
});

describe('with two challenges to answer', () => {
  function surrounded() {
    const table = fight();
    const { gm, peterId, lucyId, bullyId, roll } = table;
    roll(0, 0, 0);
    const [first] = [peterId, lucyId].map(
      (characterId) =>
        gm.do('fateExchangeRoll', { characterId, skill: 'Brawling', opponent: { characterId: bullyId } })
          .check,
    );
    return { ...table, first };
  }

  test('the second is not awaited until the first exchange is settled', () => {
    const { gm, first, waits } = surrounded();
    gm.do('fateCheckAnswer', { checkId: first.id, skill: 'Brawling' });
    expect(waits().map(([mutation]) => mutation)).toEqual(['fateCheckAccept', 'fateCheckAccept']);
    gm.do('fateCheckSettle', { checkId: first.id });
    expect(waits()).toEqual([['fateCheckAnswer', "Bully is to answer Lucy's Brawling."]]);
  });

  test('a child who is withdrawn takes their challenge and their invocation with them', () => {
    const { gm, lucyId, waits } = surrounded();
    gm.do('fateInvocationMake', { characterId: lucyId, aspect: 'Young', demand: 'Cry' });
    gm.do('fateCharacterWithdraw', { characterId: lucyId, reason: 'Evacuated' });
    expect(waits()).toEqual([['fateCheckAnswer', "Bully is to answer Peter's Brawling."]]);
    expect(gm.query('fateInvocations')).toEqual([]);
  });
});

test('in random play, a form is accepted just when it is ready, whoever is awaited can act, and undo restores all', () => {
  const steps = fc.array(fc.tuple(fc.nat(1), fc.nat(), fc.boolean()), { minLength: 20, maxLength: 20 });
  fc.assert(
    fc.property(steps, fc.infiniteStream(fc.constantFrom(-1, 0, 1)), (script, stream) => {
      const draw = (_, count) => ({
        faces: Array.from({ length: count }, () => stream.next().value),
        entered: false,
        proof: null,
      });
      const { gm, ann, bob, peterId, lucyId } = playTable({ dice: { draw } });
      gm.do('fateInvocationMake', { characterId: lucyId, aspect: 'Young', demand: 'Cry' });
      const view = () => [gm.query('characters'), gm.query('fateOpenChecks'), gm.query('waitingOn')];

      for (const [who, pick, undo] of script) {
        const [seat, characterId] = [
          [ann, peterId],
          [bob, lucyId],
        ][who];
        const actions = seat
          .query('actions', { characterId })
          .filter(({ mutation }) => mutation.startsWith('fate'));
        const { key } = actions[pick % actions.length];
        const answers = { skill: 'Brawling', aspect: ['Brave', 'Young'][who] };
        const { mutation, input, ready } = seat.query('action', { key, answers });
        const before = view();
        const { refusals } = seat.run(mutation, input);
        expect(refusals.length === 0).toBe(ready);
        if (undo && refusals.length === 0) gm.do('commandUndo', { reason: 'A test' });
        if (undo || refusals.length > 0) expect(view()).toEqual(before);
        for (const wait of gm.query('waitingOn')) expect(wait.actions.some(({ open }) => open)).toBe(true);
      }
    }),
    { numRuns: 15 },
  );
});
