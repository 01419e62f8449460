import fc from 'fast-check';
import { fate } from '../../../src/games/fate/game';
import { Table } from '../../../src/kernel/table/table';
import { accepted, codes, fateFamily, formOf, levels, raises, ranks } from '../../support/fate';
import '../../support/seed';

/** A child who is made now, with a seat of their own. */
function latecomer({ addSeat, gm }, age) {
  const seat = addSeat("Dot's player", 'PLAYER');
  const { id } = accepted(gm.run('fateCharacterCreate', { name: 'Dot', age, ownerId: seat.id })).character;
  const run = (command, input = {}, by = seat) => by.run(command, { characterId: id, ...input });
  return { id, seat, run, sheet: () => seat.query('character', { id }) };
}

/** Ann has saved all six of her Potential. */
function grown() {
  const family = fateFamily({ Ann: 18, Bob: 17 }).idleUntil(6);
  family.live();
  const characterId = family.ann.id;
  return Object.assign(family, {
    submit: (input) => family.ann.seat.run('fateAdvancementSubmit', { characterId, raises: [], ...input }),
    rule: (command, input = {}) => family.gm.run(command, { characterId, ...input }),
  });
}

describe('advancement', () => {
  test('changes nothing until the GM approves, and then moves by the ledger', () => {
    const { ann, bob, submit, rule, waits } = grown();
    accepted(rule('fatePotentialAward', { points: 2, reason: 'Caught the spy' }));
    const before = ann.sheet();
    accepted(
      submit({
        skillPurchases: 1,
        aspects: ['Bold'],
        raises: raises('Stealth', 'Stealth', 'Piano', 'Empathy'),
      }),
    );
    expect([ann.sheet(), waits()]).toEqual([before, ['Ann fateAdvancementApprove']]);
    expect(bob.seat.query('fateAdvancements')).toMatchObject([{ step: 'REVIEW', plan: null, raises: null }]);

    expect(accepted(rule('fateAdvancementApprove')).events.map(({ summary }) => summary)).toEqual([
      'Ann gains Bold +1.',
      'Ann becomes Fair at Empathy, Fair at Piano and Good at Stealth.',
    ]);
    expect([ann.sheet().potential, waits()]).toEqual([6, []]);
    const balances = Object.fromEntries(ann.ledger().map(({ account, balance }) => [account, balance]));
    expect(balances).toMatchObject({ POTENTIAL: 6, EXPERIENCE: 0, SKILL_POINTS: 0 });
  });

  test('with a parent brings 4 points, of which the GM places 1, and a Connection', () => {
    const { ann, submit, rule } = grown();
    expect(codes(submit({ parent: 'DADDY', trainer: 'Nanny' }))).toEqual(['INVALID_INPUT']);
    formOf(ann.seat, ann.id, 'Spend Potential', { training: 'Daddy' }).send();
    expect(codes(rule('fateAdvancementDirect', { raises: raises('Industrial', 'Examine') }))).toEqual([
      'POINTS_MISMATCH',
    ]);
    accepted(rule('fateAdvancementDirect', { raises: raises('Industrial') }));
    expect(codes(submit({ parent: 'MUMMY', raises: raises('A', 'B', 'C') }))).toEqual(['STILL_WAITING']);
    accepted(submit({ parent: 'DADDY', raises: raises('A', 'B', 'C') }));
    expect(accepted(rule('fateAdvancementApprove')).events[0].summary).toBe(
      'Ann trains with Daddy; gains Connection to Daddy +1.',
    );
    expect(ann.sheet()).toMatchObject({ potential: 5, skillCounts: [4, 0, 0, 0] });
  });

  test('that is sent back comes as it was sent, and its purchases can change', () => {
    const { ann, submit, rule } = grown();
    accepted(submit({ aspects: ['Bold'], raises: raises('Piano') }));
    accepted(rule('fateAdvancementReturn', { note: 'There is no piano' }));
    expect(ann.seat.query('fateAdvancements')).toMatchObject([
      { step: 'SPENDING', plan: { aspects: ['Bold'] }, returned: { raises: [{ skill: 'Piano' }] } },
    ]);
    accepted(submit({ skillPurchases: 1, raises: raises('A', 'B', 'C') }));
    expect(ann.seat.query('fateAdvancements')).toMatchObject([{ step: 'REVIEW', returned: null }]);
  });

  test.each([
    [{ skillPurchases: 7 }, 'NOT_ENOUGH_POTENTIAL'],
    [{ skillPurchases: 1, raises: raises('Stealth', 'Stealth', 'Piano') }, 'PYRAMID_UNBALANCED'],
    [{ skillPurchases: 1, raises: raises('Stealth') }, 'POINTS_MISMATCH'],
    [{ aspects: ['Bold'], raises: raises('Unarmed') }, 'STYLE_REQUIRED'],
    [{ aspects: ['Mummy'], raises: raises('Piano') }, 'INVALID_INPUT'],
    [{ trainer: 'Nanny', raises: raises('Piano') }, 'STILL_WAITING'],
    [{}, 'INVALID_INPUT'],
  ])('%j is refused with %s', (input, code) => {
    expect(codes(grown().submit(input))).toContain(code);
  });

  test('waits for the end of generation', () => {
    const { ann, gm } = fateFamily({ Ann: 18 });
    expect(codes(gm.run('fatePotentialAward', { characterId: ann.id, points: 1, reason: 'Early' }))).toEqual([
      'WRONG_STAGE',
    ]);
    expect(
      codes(gm.run('fateAdvancementSubmit', { characterId: ann.id, aspects: ['Bold'], raises: [] })),
    ).toEqual(['WRONG_STAGE']);
  });

  test('with a trainer has the GM direct first, and can be sent back with a note', () => {
    const { ann, submit, rule, waits } = grown();
    accepted(submit({ trainer: 'Nanny' }));
    expect(waits()).toEqual(['Ann fateAdvancementDirect']);
    expect(codes(rule('fateAdvancementDirect', { raises: [{ skill: 'Piano', ranks: 3 }] }))).toEqual([
      'PYRAMID_DEAD_END',
    ]);
    accepted(rule('fateAdvancementDirect', { raises: raises('Piano', 'Piano') }));
    accepted(submit({ trainer: 'nanny', raises: raises('Firearms', 'Stealth') }));
    accepted(rule('fateAdvancementReturn', { note: 'No guns' }));
    expect([waits(), ann.seat.query('fateAdvancements')[0].note]).toEqual([
      ['Ann fateAdvancementSubmit'],
      'No guns',
    ]);
    expect(codes(rule('fateAdvancementApprove'))).toEqual(['STILL_WAITING']);

    const [option] = ann.seat.query('fateSpendingSuggestions', {
      characterId: ann.id,
      hopes: ['Empathy', 'Stealth'],
    });
    accepted(submit({ trainer: 'Nanny', raises: option.raises }));
    accepted(rule('fateAdvancementApprove'));
    expect(ranks(ann.sheet())).toEqual({ Piano: 2, Empathy: 1, Stealth: 1 });
    expect(levels(ann.sheet())['CONNECTION Nanny']).toBe(1);
  });

  test('can be played through from the actions alone', () => {
    const { ann, gm, table } = grown();
    formOf(ann.seat, ann.id, 'Spend Potential', { training: 'An outsider', trainer: 'Nanny' }).send();
    const awaited = [];
    for (let wait; (wait = gm.query('waitingOn')[0]);) {
      const points =
        wait.mutation === 'fateAdvancementDirect' ? ['Domestic'] : ['Stealth', 'Empathy', 'Examine'];
      const answers = Object.fromEntries(points.map((skill, slot) => [`raises.${slot}.skill`, skill]));
      formOf(table.as(wait.seat.id), ann.id, wait.actions[0].name, answers).send();
      awaited.push(wait.mutation);
    }
    expect(awaited).toEqual(['fateAdvancementDirect', 'fateAdvancementSubmit', 'fateAdvancementApprove']);
    expect(ann.sheet().potential).toBe(5);
  });

  test('keeps the Potential that it needs from being taken, until it is dropped', () => {
    const { ann, submit, rule } = grown();
    accepted(submit({ aspects: ['Bold'], raises: raises('Piano') }));
    const takeAll = () => codes(rule('fatePotentialAward', { points: -6, reason: 'A mistake' }));
    expect(takeAll()).toEqual(['NOT_ENOUGH_POTENTIAL']);
    accepted(ann.seat.run('fateAdvancementWithdraw', { characterId: ann.id }));
    expect(takeAll()).toEqual([]);
  });

  test('goes back to the player when an amendment makes it illegal', () => {
    const { submit, rule, waits } = grown();
    accepted(submit({ aspects: ['Bold'], raises: raises('Piano') }));
    accepted(rule('fateCharacterAmend', { reason: 'Forgotten', skills: [{ name: 'Piano', rank: 1 }] }));
    expect(waits()).toEqual(['Ann fateAdvancementSubmit']);
  });
});

describe('a latecomer', () => {
  test('who joins by the planning of their birth phase is like any other', () => {
    const family = fateFamily({ Ann: 18, Bob: 14 }).idleUntil(2);
    const dot = latecomer(family, 14);
    expect(dot.sheet().potential).toBe(family.bob.sheet().potential);
    expect(codes(dot.run('fatePlanSubmit', { skillPurchases: 1 }))).toEqual(['BIRTH_PHASE']);
  });

  test('gets the Potential of the phases missed, and enters the one being planned', () => {
    const family = fateFamily({ Ann: 18 }).idleUntil(4);
    const dot = latecomer(family, 14);
    expect([dot.sheet().potential, family.waits()]).toEqual([
      3,
      ['Ann fatePlanSubmit', 'Dot fatePlanSubmit'],
    ]);
  });

  test('sits out a phase whose planning has closed', () => {
    const family = fateFamily({ Ann: 18 }).idleUntil(4);
    family.plan();
    const dot = latecomer(family, 14);
    expect(codes(dot.run('fateSkillsSpend', { raises: [] }))).toEqual(['NOT_BORN']);
    family.advance();
    expect([dot.sheet().potential, family.waits()]).toEqual([
      4,
      ['Ann fatePlanSubmit', 'Dot fatePlanSubmit'],
    ]);
  });

  test('after generation has fate points and Potential as if they had been there, and the same gates', () => {
    const family = grown();
    const dot = latecomer(family, 6);
    expect(dot.sheet()).toMatchObject({ potential: 2, fatePoints: 1 });
    expect(
      codes(
        dot.run('fateAdvancementSubmit', {
          skillPurchases: 1,
          raises: raises('Firearms', 'Stealth', 'Piano'),
        }),
      ),
    ).toEqual(['SKILL_LOCKED']);
  });

  test('trains once for each phase after their birth, whose Potential buys an aspect and no skill point', () => {
    const family = grown();
    const dot = latecomer(family, 6);
    const train = () => dot.run('fateAdvancementSubmit', { trainer: 'Nanny', raises: [] });
    accepted(train());
    accepted(dot.run('fateAdvancementDirect', { raises: raises('Piano') }, family.gm));
    accepted(dot.run('fateAdvancementSubmit', { trainer: 'Nanny', raises: raises('A', 'B', 'C') }));
    accepted(dot.run('fateAdvancementApprove', {}, family.gm));
    expect(codes(train())).toEqual(['NOT_ENOUGH_POTENTIAL']);
    expect(codes(dot.run('fateAdvancementSubmit', { aspects: ['Bold'], raises: raises('D') }))).toEqual([
      'POINTS_MISMATCH',
    ]);
    accepted(dot.run('fateAdvancementSubmit', { aspects: ['Bold'], raises: [] }));
    accepted(dot.run('fateAdvancementApprove', {}, family.gm));
    expect(dot.sheet()).toMatchObject({ potential: 0, skillCounts: [4, 0, 0, 0] });
  });

  test('who was withdrawn comes back with what fell due meanwhile', () => {
    const family = fateFamily({ Ann: 18, Bob: 17 }).idleUntil(2);
    const { bob, gm } = family;
    accepted(gm.run('fateCharacterWithdraw', { characterId: bob.id, reason: 'Away' }));
    family.idleUntil(5);
    accepted(gm.run('characterRestore', { characterId: bob.id }));
    expect([bob.sheet().potential, family.waits()]).toEqual([
      5,
      ['Ann fatePlanSubmit', 'Bob fatePlanSubmit'],
    ]);
  });
});

test('a late child can reach no sheet that the pyramid or the gates forbid', () => {
  // Written out here, so that the test does not lean on the rules that it checks.
  const OPENS = { Medical: 3, Fencing: 3, Firearms: 3, Sciences: 4 };
  const SKILLS = [...Object.keys(OPENS), 'Stealth', 'Piano', 'Conkers', 'Empathy'];
  const bornIn = (age) => 6 - Math.floor((age - 1) / 3);

  const family = fateFamily({ Ann: 18 });
  const saves = [];
  while (family.generation().stage !== 'DONE') {
    saves.push(family.table.save());
    if (family.generation().stage === 'PLANNING') accepted(family.ann.plan());
    family.advance();
  }
  saves.push(family.table.save());

  const skill = fc.constantFrom(...SKILLS);
  const attempt = fc.record({
    purchases: fc.integer({ min: 0, max: 3 }),
    trains: fc.boolean(),
    wild: fc.array(skill, { minLength: 13, maxLength: 13 }),
    hopes: fc.array(skill, { maxLength: 3 }),
  });
  const seen = { refusals: new Set(), wildAccepted: 0, topRank: 0 };

  const play = (save, age, attempts) => {
    const { gm } = Table.open(fate, saves[save]) as any;
    const characterId = accepted(gm.run('fateCharacterCreate', { name: 'Dot', age })).character.id;
    const run = (command, input = {}) => {
      const refusals = codes(gm.run(command, { characterId, ...input }));
      for (const code of refusals) seen.refusals.add(code);
      return refusals.length === 0;
    };
    /** Tries the points anywhere at all, and then where the help says. */
    const place = (command, terms, points, directing, { wild, hopes }) => {
      if (run(command, { ...terms, raises: raises(...wild.slice(0, points)) }))
        return void seen.wildAccepted++;
      const [option] = gm.query('fateSpendingSuggestions', { characterId, directing, hopes });
      accepted(gm.run(command, { characterId, ...terms, raises: option.raises }));
    };
    const checkSheet = (phase) => {
      const { skills } = gm.query('character', { id: characterId });
      const at = (rank) => skills.filter((each) => each.rank === rank).length;
      for (const { name, rank } of skills) {
        expect(phase - bornIn(age) + 1).toBeGreaterThanOrEqual(OPENS[name] ?? 2);
        expect(rank).toBeLessThanOrEqual(4);
        expect(rank === 1 || at(rank - 1) > at(rank)).toBe(true);
        seen.topRank = Math.max(seen.topRank, rank);
      }
    };

    for (const choice of attempts) {
      const { purchases: skillPurchases, trains } = choice;
      const own = skillPurchases * 3 + (trains ? 3 : 0);
      const { phase, stage } = gm.query('fateGeneration');
      if (stage === 'DONE') {
        run('fatePotentialAward', { points: 2, reason: 'A session' });
        const terms = { skillPurchases, trainer: trains ? 'Nanny' : null };
        if (trains && run('fateAdvancementSubmit', { ...terms, raises: [] })) {
          place('fateAdvancementDirect', {}, 1, true, choice);
          place('fateAdvancementSubmit', terms, own, false, choice);
        } else if (
          !trains &&
          !run('fateAdvancementSubmit', { ...terms, raises: raises(...choice.wild.slice(0, own)) })
        ) {
          const [{ raises: legal }] = gm.query('fateSpendingSuggestions', { characterId, skillPurchases: 1 });
          accepted(gm.run('fateAdvancementSubmit', { characterId, skillPurchases: 1, raises: legal }));
        }
        run('fateAdvancementApprove');
      } else {
        if (stage === 'PLANNING') {
          accepted(gm.run('fatePlanSubmit', { characterId: family.ann.id }));
          if (!run('fatePlanSubmit', { skillPurchases, training: trains ? { trainer: 'Nanny' } : null }))
            run('fatePlanSubmit');
          accepted(gm.run('fateStageAdvance'));
        }
        for (let wait; (wait = gm.query('waitingOn')[0]).character;) {
          const directing = wait.mutation === 'fateSkillsDirect';
          place(wait.mutation, {}, directing ? 1 : own, directing, choice);
        }
        accepted(gm.run('fateStageAdvance'));
      }
      checkSheet(phase);
    }
  };

  fc.assert(
    fc.property(
      fc.nat(saves.length - 1),
      fc.integer({ min: 6, max: 18 }),
      fc.array(attempt, { minLength: 5, maxLength: 8 }),
      play,
    ),
    { numRuns: 40 },
  );
  expect([...seen.refusals]).toEqual(
    expect.arrayContaining(['SKILL_LOCKED', 'PYRAMID_UNBALANCED', 'NOT_BORN']),
  );
  expect(seen.wildAccepted).toBeGreaterThan(20);
  expect(seen.topRank).toBe(4);
});
