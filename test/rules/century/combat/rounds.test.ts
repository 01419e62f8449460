import { accepted, codesOf, KNIFE, PISTOL, ring, sides } from '../../../support/combat';

const hits = (turns) => turns.map(({ hitsTaken }) => hitsTaken);
const [TWO, SEVEN, EIGHT, TWELVE] = [
  [1, 1],
  [3, 4],
  [4, 4],
  [6, 6],
].map((faces) => ({ faces }));

describe('hits', () => {
  test.each([
    ['only the attacker is armed', KNIFE, null, EIGHT, 'AFTER_DOUBLING', 4],
    ['both are armed', KNIFE, PISTOL, EIGHT, 'AFTER_DOUBLING', 2],
    ['only the target is armed', null, KNIFE, EIGHT, 'AFTER_DOUBLING', 2],
    ['the total is 11', null, null, { faces: [5, 6] }, 'AFTER_DOUBLING', 2],
    ['the total is 12', null, null, TWELVE, 'AFTER_DOUBLING', 3],
    ['the extra hit follows doubling', KNIFE, null, TWELVE, 'AFTER_DOUBLING', 5],
    ['the house rule adds it first', KNIFE, null, TWELVE, 'BEFORE_DOUBLING', 6],
  ])('when %s', (_, weapon, theirs, dice, extraHit, expected) => {
    const { npc, fight, run } = ring();
    run('centuryHouseRulesSet', { extraHit });
    const [a, b] = [npc({ weapon }), npc({ weapon: theirs })];
    expect(hits(fight(a, b).round([a, 'ALL_OUT', dice], [b, 'CAREFUL', SEVEN]))).toEqual([0, expected]);
  });

  test.each(['CAREFUL', 'DEFEND'])('a 12 that does not land deals nothing, against %s', (action) => {
    const { npc, fight } = ring();
    const [a, b] = [npc(), npc()];
    expect(hits(fight(a, b).round([a, 'CAREFUL', TWELVE], [b, action, TWELVE]))).toEqual([0, 0]);
  });

  test('melee adds Forceful; shooting and defending add Agile', () => {
    const { npc, fight } = ring();
    const [a, b] = [
      npc({ weapon: PISTOL, stats: { forceful: 3, agile: -2, insightful: 0, charming: 0 } }),
      npc(),
    ];
    const { round } = fight(a, b);
    const total = (action, range) => round([a, action, { ...SEVEN, range }], [b, 'OTHER'])[0].roll.total;
    expect([total('CAREFUL', 'MELEE'), total('CAREFUL', 'RANGED'), total('DEFEND', 'MELEE')]).toEqual([
      10, 5, 5,
    ]);
  });

  test('two fighters can drop each other', () => {
    const { npc, fight } = ring();
    const [a, b] = [npc({ maxHealth: 1 }), npc({ maxHealth: 2 })];
    const { round, view } = fight(a, b);
    expect(round([a, 'ALL_OUT', SEVEN], [b, 'ALL_OUT', SEVEN]).map(({ health }) => health)).toEqual([0, 0]);
    expect(view()).toMatchObject({ over: true, ending: 'NOBODY_LEFT', winningSide: null });
  });

  test("a knockout skips nobody's action, and two NPCs with one name stay apart", () => {
    const { npc, fight, sheet } = ring();
    const [a, weak, twin] = [npc({ name: '__proto__' }), npc({ maxHealth: 1 }), npc()];
    const friend = npc({ name: "Dr. O'Neil" });
    const { round, view, declare } = fight([a, friend], [weak, twin]);
    const turns = round(
      [a, 'ALL_OUT', { ...EIGHT, targetId: weak }],
      [friend, 'DEFEND', TWO],
      [weak, 'CAREFUL', { ...SEVEN, targetId: friend }],
      [twin, 'ALL_OUT', { ...SEVEN, targetId: friend }],
    );
    expect(hits(turns)).toEqual([0, 2, 2, 0]);
    expect([sheet(weak).health, sheet(twin).health]).toEqual([0, 10]);
    expect(view()).toMatchObject({ round: 2, over: false });
    expect(codesOf(declare(weak, 'DEFEND'))).toEqual(['KNOCKED_OUT']);
    expect(codesOf(declare(a, 'CAREFUL', { targetId: weak }))).toEqual(['INVALID_TARGET']);
    expect(codesOf(declare(twin, 'CAREFUL'))).toEqual(['INVALID_TARGET']);
    expect(codesOf(declare(a, 'CAREFUL', { targetId: friend }))).toEqual(['INVALID_TARGET']);
  });

  test('a fight of three sides goes on until one is left', () => {
    const { npc, fight } = ring();
    const [a, b, c] = [npc(), npc({ maxHealth: 1 }), npc({ maxHealth: 1 })];
    const { round, view } = fight(a, b, c);
    round([a, 'CAREFUL', { ...SEVEN, targetId: b }], [b, 'OTHER'], [c, 'OTHER']);
    expect(view().over).toBe(false);
    round([a, 'CAREFUL', SEVEN], [c, 'OTHER']);
    expect(view().winningSide).toBe('Side 1');
  });

  test.each([
    ['beats All-Out', 'ALL_OUT', EIGHT, [0, 1, 2]],
    ['beats All-Out with a 12', 'ALL_OUT', TWELVE, [0, 2, 2]],
    ['ties', 'ALL_OUT', SEVEN, [2, 2, 0]],
    ['beats Careful', 'CAREFUL', EIGHT, [0, 2, 0]],
  ])('a split attack that %s', (_, action, dice, expected) => {
    const { npc, fight } = ring();
    const [a, armed, unarmed] = [npc({ weapon: KNIFE }), npc({ weapon: KNIFE }), npc()];
    const turns = fight(a, [armed, unarmed]).round(
      [a, 'ALL_OUT', { ...dice, targetId: armed, secondTargetId: unarmed }],
      [armed, action, SEVEN],
      [unarmed, 'TAKE_COVER'],
    );
    expect(hits(turns)).toEqual(expected);
  });

  test.each([1, 2, 3, 4, 5, 6])('the mode on a d6 of %i', (face) => {
    const { npc, fight, dice } = ring();
    const [a, b] = [npc(), npc()];
    dice(face);
    const [{ action }] = fight(a, b).round([a, 'RANDOM', SEVEN], [b, 'OTHER']);
    expect(action).toBe(['ALL_OUT', 'CAREFUL', 'DEFEND'][Math.ceil(face / 2) - 1]);
  });
});

describe('knacks', () => {
  const TWO_PAIRS = [1, 1, 5, 5];

  test.each([
    ['PUGILIST', 'ALL_OUT', {}, 10],
    ['PUGILIST', 'DEFEND', {}, 10],
    ['PUGILIST', 'CAREFUL', { disarm: true }, 8],
    ['ORPHAN', 'TAKE_COVER', {}, 10],
    ['ORPHAN', 'FLEE', { range: 'RANGED' }, 10],
    ['RACKETEER', 'CAREFUL', { range: 'RANGED', disarm: true }, 8],
  ])('a %s has Advantage on %s %j, with typed dice or rolled', (type, action, more, total) => {
    for (const typed of [true, false]) {
      const { npc, fight, dice } = ring();
      const [a, b] = [npc({ type, weapon: PISTOL }), npc({ weapon: KNIFE })];
      const { round, declare } = fight(a, b);
      expect(codesOf(declare(a, action, { ...more, ...SEVEN }))).toEqual(['INVALID_DICE']);
      if (!typed) dice(...TWO_PAIRS);
      const [{ roll }] = round(
        [a, action, { ...more, faces: typed ? TWO_PAIRS : null }],
        [b, 'CAREFUL', TWO],
      );
      expect(roll).toMatchObject({ total, entered: typed });
    }
  });

  test.each([
    ['PUGILIST', 'RANGED'],
    ['RACKETEER', 'MELEE'],
  ])('a %s has none at %s', (type, range) => {
    const { npc, fight } = ring();
    const [a, b] = [npc({ type, weapon: PISTOL }), npc()];
    expect(codesOf(fight(a, b).declare(a, 'CAREFUL', { range, faces: TWO_PAIRS }))).toEqual(['INVALID_DICE']);
  });

  test('faces sealed before the house rule changed never cost a fighter Advantage', () => {
    const { npc, fight, run, dice } = ring();
    const [a, b] = [npc({ type: 'PUGILIST' }), npc()];
    const { round, declare } = fight(a, b);
    accepted(declare(a, 'CAREFUL', { faces: TWO_PAIRS }));
    run('centuryHouseRulesSet', { knackBonus: 'PLUS_TWO' });
    expect(round([b, 'OTHER'])[0].roll.total).toBe(1 + 1 + 2);
    accepted(declare(a, 'CAREFUL', TWO));
    run('centuryHouseRulesSet', { knackBonus: 'ADVANTAGE' });
    dice(...TWO_PAIRS);
    expect(round([b, 'OTHER'])[0].roll).toMatchObject({ total: 10, entered: false });
  });
});

describe('insults', () => {
  const bonuses = (view) => view().combatants.map(({ insultBonus }) => insultBonus);

  test('the winner has +1 for one round, and a tie gives it to both', () => {
    const { npc, fight } = ring();
    const [a, b] = [npc({ type: 'FLAPPER' }), npc()];
    const { round, view, declare } = fight(a, b);
    expect(codesOf(declare(a, 'DEFEND', { insultFaces: [4, 4] }))).toEqual(['INVALID_DICE']);
    const first = round([a, 'DEFEND', { insultFaces: [1, 1, 4, 4] }], [b, 'DEFEND', { insultFaces: [3, 4] }]);
    expect(first.map(({ roll }) => roll)).toEqual([null, null]);
    expect(bonuses(view)).toEqual([true, false]);
    round([a, 'DEFEND', { insultFaces: [1, 1, 3, 3] }], [b, 'DEFEND', { insultFaces: [3, 4] }]);
    expect(bonuses(view)).toEqual([true, true]);
    const totals = () => round([a, 'CAREFUL', SEVEN], [b, 'DEFEND', SEVEN]).map(({ roll }) => roll.total);
    expect([totals(), totals()]).toEqual([
      [8, 8],
      [7, 7],
    ]);
  });

  test('each must target the other, and one who is attacked also Defends', () => {
    const { npc, fight } = ring();
    const [a, b, c] = [npc(), npc(), npc()];
    const { round } = fight(a, [b, c]);
    const both = { ...SEVEN, insultFaces: [2, 2] };
    const rolled = (turns) => turns.map(({ roll, insultRoll }) => [!!roll, !!insultRoll]);
    const attacked = round(
      [a, 'DEFEND', { ...both, targetId: b }],
      [b, 'DEFEND', both],
      [c, 'ALL_OUT', EIGHT],
    );
    expect(rolled(attacked)).toEqual([
      [true, true],
      [false, true],
      [true, false],
    ]);
    expect(hits(attacked)).toEqual([1, 0, 0]);
    const ignored = round([a, 'DEFEND', { ...both, targetId: c }], [b, 'DEFEND', both], [c, 'OTHER']);
    expect(rolled(ignored)).toEqual([
      [true, false],
      [true, false],
      [false, false],
    ]);
  });
});

describe('disarming', () => {
  test.each([
    ['beats the target', [5, 5], ['ALL_OUT', SEVEN], false],
    ['ties with All-Out', [4, 5], ['ALL_OUT', SEVEN], true],
    ['makes 7 unopposed', [4, 5], ['OTHER'], false],
    ['makes 6 unopposed', [4, 4], ['OTHER'], true],
  ])('an attempt that %s', (_, faces, reply, armed) => {
    const { npc, fight, sheet } = ring();
    const [a, b] = [npc(), npc({ weapon: KNIFE })];
    fight(a, b).round([a, 'ALL_OUT', { disarm: true, faces }], [b, ...reply]);
    expect(sheet(b)).toMatchObject({ armed, health: 10 });
  });

  test('it is refused against two hands or none', () => {
    const { npc, fight } = ring();
    const [a, b] = [npc(), npc({ weapon: { name: 'Tommy gun', twoHanded: true } })];
    const { declare } = fight(a, b);
    expect(codesOf(declare(a, 'CAREFUL', { disarm: true }))).toEqual(['INVALID_TARGET']);
    expect(codesOf(declare(b, 'CAREFUL', { disarm: true }))).toEqual(['INVALID_TARGET']);
    expect(codesOf(declare(a, 'DEFEND', { disarm: true }))).toEqual(['INVALID_INPUT']);
  });

  test('the weapon counts until the round ends, and goes to its dropper if both reach for it', () => {
    const { npc, fight, sheet } = ring();
    const [a, friend, b] = [npc(), npc(), npc({ weapon: KNIFE })];
    const { round, view } = fight([a, friend], b);
    const disarm = () =>
      round(
        [a, 'CAREFUL', { disarm: true, ...TWELVE }],
        [friend, 'OTHER'],
        [b, 'CAREFUL', { ...SEVEN, targetId: friend }],
      );
    const armed = () => [a, b].map((id) => sheet(id).armed);
    expect(hits(disarm())).toEqual([0, 2, 0]);
    const itemId = view().droppedWeapons[0].item.id;
    round([a, 'OTHER', { itemId }], [friend, 'OTHER'], [b, 'OTHER', { itemId }]);
    expect(armed()).toEqual([false, true]);
    disarm();
    round([a, 'OTHER', { itemId }], [friend, 'OTHER'], [b, 'OTHER']);
    expect([armed(), view().droppedWeapons]).toEqual([[true, false], []]);
  });
});

describe('other actions', () => {
  test.each([
    ['ALL_OUT', SEVEN, 2],
    ['CAREFUL', SEVEN, 1],
    ['ALL_OUT', { faces: [3, 3] }, 0],
    ['CAREFUL', TWELVE, 2],
  ])('%s %j on a helper is unopposed', (action, dice, expected) => {
    const { npc, fight } = ring();
    const [a, b] = [npc(), npc()];
    expect(fight(a, b).round([a, action, dice], [b, 'HELP'])[1]).toMatchObject({
      roll: null,
      hitsTaken: expected,
    });
  });

  test('cover rolls only under attack, and then Defends', () => {
    const { npc, fight } = ring();
    const [a, b] = [npc(), npc()];
    const { round } = fight(a, b);
    expect(round([a, 'DEFEND', SEVEN], [b, 'TAKE_COVER'])[1]).toMatchObject({ roll: null, insultRoll: null });
    expect(hits(round([a, 'ALL_OUT', SEVEN], [b, 'TAKE_COVER', SEVEN]))).toEqual([0, 0]);
    expect(hits(round([a, 'ALL_OUT', EIGHT], [b, 'TAKE_COVER', SEVEN]))).toEqual([0, 1]);
  });

  test.each([
    ['NURSE', true],
    ['HOBO', false],
  ])("a %s's help restores nothing at once; first aid: %s", (type, gaveFirstAid) => {
    const { npc, fight, sheet } = ring();
    const [helper, hurt, b] = [npc({ type }), npc(), npc()];
    const [turn] = fight([helper, hurt], b).round(
      [helper, 'HELP'],
      [hurt, 'OTHER'],
      [b, 'CAREFUL', { ...SEVEN, targetId: hurt }],
    );
    expect(turn).toMatchObject({ targetId: hurt, gaveFirstAid });
    expect(sheet(hurt)).toMatchObject({ health: 9, care: gaveFirstAid ? 'FIRST_AID' : null });
  });

  test('an ability is a check with its knack, and no defence', () => {
    const { npc, fight } = ring();
    const [singer, b] = [npc({ type: 'BLUES_SINGER' }), npc()];
    const song = { ability: { stat: 'CHARMING', knack: 'emotions' }, note: 'A lament', faces: [1, 1, 6, 6] };
    const [turn] = fight(singer, b).round([singer, 'OTHER', song], [b, 'CAREFUL', SEVEN]);
    expect(turn).toMatchObject({ outcome: 'SUCCESS', note: 'A lament', hitsTaken: 1, blows: [] });
  });

  test.each([
    [2, 'FLED'],
    [1, 'KNOCKED_OUT'],
  ])('a runner with %i health who is hit once has %s', (maxHealth, status) => {
    const { npc, fight } = ring();
    const [a, b] = [npc({ maxHealth }), npc()];
    const { round, view } = fight(a, b);
    round([a, 'FLEE', TWO], [b, 'ALL_OUT', SEVEN]);
    expect(view()).toMatchObject({ winningSide: 'Side 2', combatants: [{ status }, {}] });
  });
});

describe('between rounds', () => {
  const knockOut = (run, characterId) =>
    run('centuryHealthAdjust', { characterId, change: -10, reason: 'A piano' });

  test('a newcomer acts in the round under way, and nobody is in two fights', () => {
    const { npc, fight, run, gm } = ring();
    const [a, b, c] = [npc(), npc(), npc()];
    const { encounterId, declare, round } = fight(a, b);
    accepted(declare(a, 'CAREFUL', SEVEN));
    run('centuryEncounterJoin', { encounterId, combatants: [{ characterId: c, side: 'Side 2' }] });
    expect(hits(round([b, 'OTHER'], [c, 'CAREFUL', EIGHT]))).toEqual([1, 1, 0]);
    expect(codesOf(gm.run('centuryEncounterStart', { combatants: sides(c, npc()) }))).toEqual([
      'ALREADY_ENGAGED',
    ]);
    const d = npc();
    expect(codesOf(gm.run('centuryEncounterStart', { combatants: sides([d, d]) }))).toEqual([
      'INVALID_INPUT',
      'INVALID_INPUT',
    ]);
  });

  test('a fight holds 50', () => {
    const { npc, fight, gm } = ring();
    const { encounterId } = fight(
      npc(),
      Array.from({ length: 49 }, () => npc()),
    );
    expect(codesOf(gm.run('centuryEncounterJoin', { encounterId, combatants: sides(npc()) }))).toEqual([
      'LIMIT_EXCEEDED',
    ]);
  });

  test('losing the last one awaited resolves the round, and they fight on once awake', () => {
    const { npc, fight, run } = ring();
    const [a, b, c] = [npc(), npc(), npc()];
    const { declare, view } = fight(a, [b, c]);
    accepted(declare(a, 'CAREFUL', { ...TWELVE, targetId: c }));
    accepted(declare(b, 'OTHER'));
    knockOut(run, c);
    expect(view().lastRound.turns).toMatchObject([
      { blows: [{ hits: 0, ruleIds: ['century.combat.target'] }] },
      { hitsTaken: 0 },
    ]);
    run('centuryKnockoutSet', { characterId: c, minutes: 0 });
    expect(fightOn()).toMatchObject({ health: 0, knockedOut: true });

    function fightOn() {
      accepted(declare(a, 'CAREFUL', { ...SEVEN, targetId: c }));
      accepted(declare(b, 'OTHER'));
      return accepted(declare(c, 'OTHER')).encounter.lastRound.turns[2];
    }
  });

  test('retiring takes a fighter out, and the fight goes on without them', () => {
    const { npc, fight, run } = ring();
    const [a, b, c] = [npc(), npc(), npc()];
    const { declare, view, round } = fight(a, [b, c]);
    accepted(declare(c, 'CAREFUL'));
    run('centuryCharacterRetire', { characterId: c });
    expect(view().combatants[2]).toMatchObject({ status: 'WITHDRAWN', hasDeclared: false });
    expect(hits(round([a, 'CAREFUL', SEVEN], [b, 'OTHER']))).toEqual([0, 1]);
  });

  test('a knockout from outside ends a fight that it decides', () => {
    const { npc, fight, run } = ring();
    const [a, b] = [npc(), npc()];
    const { view } = fight(a, b);
    knockOut(run, b);
    expect(view().winningSide).toBe('Side 1');
    expect(fight(a, npc()).view().over).toBe(false);
  });

  test.each(['RANGED', 'MELEE'])('losing a gun drops a declaration whatever it was: %s', (range) => {
    const { npc, fight, run, sheet } = ring();
    const [a, b] = [npc({ weapon: PISTOL }), npc()];
    const { declare, view } = fight(a, b);
    accepted(declare(a, 'CAREFUL', { range }));
    run('centuryItemRemove', { characterId: a, itemId: sheet(a).items[0].id });
    expect(view().combatants[0].hasDeclared).toBe(false);
  });
});
