import { fate } from '../../../src/games/fate/game';
import { Table } from '../../../src/kernel/table/table';
import { accepted, ANYWAY, codes, fateFamily, formOf, levels, raises, ranks } from '../../support/fate';

const NO_LUCK = [0, 0, 0, 0];

const warned = ({ warnings }) =>
  warnings.map(({ code, field, message }) => [code, field.slice(1).join('.'), message]);

function npcWith(sheet) {
  const { gm } = fateFamily({}, { start: false });
  const characterId = accepted(gm.run('fateNpcCreate', { name: 'Nanny', ...sheet })).character.id;
  const roll = (skill, options = {}) =>
    gm.run('fateCheckRoll', { characterId, skill, faces: NO_LUCK }, options);
  return { gm, characterId, roll };
}

describe('a skill', () => {
  test.each(["Cat's Cradle", 'Cat’s Cradle', 'cats  cradle', 'ＣＡＴ’Ｓ-ＣＲＡＤＬＥ'])(
    'is rolled at its rank when typed as %s',
    (typed) => {
      const rolled = npcWith({ skills: [{ name: "Cat's Cradle", rank: 3 }] }).roll(typed);
      expect(rolled.check.sides[0]).toMatchObject({ skill: "Cat's Cradle", total: 3 });
      expect(rolled.warnings).toEqual([]);
    },
  );

  test('is rolled by the name of its style', () => {
    const rolled = npcWith({ skills: [{ name: 'Unarmed', rank: 2, style: 'Boxing' }] }).roll('boxing');
    expect(rolled.check.sides[0]).toMatchObject({ skill: 'Unarmed', total: 2 });
    expect(rolled.warnings).toEqual([]);
  });

  test('that is nearly a known one is stopped by a warning, and rolled as Average if the roller insists', () => {
    const { gm, roll } = npcWith({ skills: [{ name: 'Stealth', rank: 2 }] });
    const rolled = roll('Stelth', ANYWAY);
    expect(rolled.check.sides[0].total).toBe(0);
    expect(warned(rolled)).toEqual([
      ['SIMILAR_NAME', 'skill', '"Stelth" would be a new skill. Did you mean Stealth?'],
    ]);
    const { revision } = gm.query('campaign');
    expect(codes(roll('Stelth'))).toEqual(['SIMILAR_NAME']);
    expect(gm.query('campaign').revision).toBe(revision);
    for (const skill of ['Conkers', 'Drawing']) expect(roll(skill).warnings).toEqual([]);
    for (const skill of ['tSealth', 'tealth']) expect(codes(roll(skill))).toEqual(['SIMILAR_NAME']);
  });

  test('that is bought under a mistyped name brings a warning with the nearest', () => {
    const { ann, plan } = fateFamily({ Ann: 18 }).idleUntil(2);
    plan({ Ann: { skillPurchases: 1 } });
    expect(warned(ann.spend(raises('Stealth', 'Atheltics', 'Conkers')))).toEqual([
      ['SIMILAR_NAME', 'raises.1.skill', '"Atheltics" would be a new skill. Did you mean Athletics?'],
    ]);
  });

  test('that an NPC is given in two spellings brings a warning', () => {
    const skills = [
      { name: "Cat's Cradle", rank: 1 },
      { name: 'Cat’s Cradle', rank: 2 },
    ];
    expect(
      warned(fateFamily({}, { start: false }).gm.run('fateNpcCreate', { name: 'Nanny', skills })),
    ).toEqual([['SIMILAR_NAME', 'skills.1.name', 'Cat’s Cradle is listed twice, in two spellings.']]);
  });
});

test('a skill is rolled as the sheet prints it, and one with an unknown aside is warned of', () => {
  const { gm, ann } = fateFamily({ Ann: 18 });
  const characterId = ann.id;
  const skills = [{ name: 'Unarmed', rank: 1, style: 'boxing' }];
  accepted(gm.run('fateCharacterAmend', { characterId, reason: 'Lessons', skills }, ANYWAY));
  const roll = (skill) => gm.run('fateCheckRoll', { characterId, skill, faces: NO_LUCK });
  for (const typed of ['Unarmed (boxing)', 'unarmed: Boxing']) {
    expect(roll(typed)).toMatchObject({ warnings: [], check: { sides: [{ skill: 'Unarmed', total: 1 }] } });
  }
  expect(warned(roll('Firearms (pistol)'))).toEqual([
    ['SIMILAR_NAME', 'skill', '"Firearms (pistol)" would be a new skill. Did you mean Firearms?'],
  ]);
});

test('a Connection to Mother is warned of, since the rules read the one to Mummy', () => {
  const { gm, ann } = fateFamily({ Ann: 18 });
  const connections = [{ name: 'Mother', level: 2 }];
  expect(warned(gm.run('fateCharacterAmend', { characterId: ann.id, reason: 'Fond', connections }))).toEqual([
    ['SIMILAR_NAME', 'connections.0.name', '"Mother" would be a new Connection. Did you mean Mummy?'],
  ]);
});

describe('an aspect', () => {
  test('bought once with each apostrophe is one of level 2', () => {
    const { ann, live } = fateFamily({ Ann: 18 });
    live({ Ann: { aspects: ["Daddy's Girl"] } });
    live({ Ann: { aspects: ['Daddy’s Girl'] } });
    expect(ann.sheet().aspects.filter(({ kind }) => kind === 'PERSONAL')).toMatchObject([
      { name: "Daddy's Girl", level: 2 },
    ]);
  });

  test('that a stored sheet holds in both spellings still opens, is invoked by either, and can be merged', () => {
    const family = fateFamily({ Ann: 18 });
    const file = JSON.parse(family.table.save());
    file.documents.find(({ id }) => id === family.ann.id).data.aspects = [
      { name: "Daddy's Girl", level: 1 },
      { name: 'Daddy’s Girl', level: 1 },
    ];
    const { gm } = Table.open(fate, file);
    const characterId = family.ann.id;
    const invoke = (aspect) => gm.run('fateAspectInvoke', { characterId, aspect, effect: 'TURN_DIE' });
    accepted(gm.run('fateCheckRoll', { characterId, skill: 'Stealth', faces: NO_LUCK }));
    expect(["Daddy's Girl", 'Daddy’s Girl', 'Daddy’s Girl'].map((aspect) => codes(invoke(aspect)))).toEqual([
      [],
      [],
      ['NO_BOX_LEFT'],
    ]);

    const aspects = [{ name: 'Daddy’s Girl', newName: "Daddy's Girl" }];
    const { character } = accepted(
      gm.run('fateCharacterAmend', { characterId, reason: 'One aspect', aspects }),
    );
    expect(character.condition.aspectBoxes.filter(({ title }) => title.includes('Girl'))).toMatchObject([
      { title: "Daddy's Girl", boxes: 2, ticked: 2 },
    ]);
  });
});

describe('an activity', () => {
  test('is shared however it is typed', () => {
    const { ann, bob, live } = fateFamily({ Ann: 18, Bob: 17 });
    live({ Ann: { activity: 'Pony club' }, Bob: { activity: 'the Pony Club' } });
    expect([levels(ann.sheet())['RIVALRY Bob'], levels(bob.sheet())['RIVALRY Ann']]).toEqual([1, 1]);
  });

  test("is compared with those of earlier phases, and never with another child's sealed plan", () => {
    const { ann, bob, live } = fateFamily({ Ann: 18, Bob: 17 });
    accepted(ann.plan({ activity: 'Pony Club' }));
    expect(bob.plan({ activity: 'Poney Club' }).warnings).toEqual([]);
    live({ Ann: { activity: 'Pony Club' } });
    expect(warned(bob.plan({ activity: 'Poney Club' }))).toEqual([
      ['SIMILAR_NAME', 'activity', '"Poney Club" would be a new activity. Did you mean Pony Club?'],
    ]);
  });
});

describe('an outside trainer', () => {
  test.each([
    ['Bob', 'training.siblingId', 'To train with Bob, choose them as the sibling.'],
    ['my brother Bob', 'training.siblingId', 'To train with Bob, choose them as the sibling.'],
    ['Bobb', 'training.siblingId', 'To train with Bob, choose them as the sibling.'],
    ['Mummy!', 'training.parent', 'To train with Mummy, choose them as the parent.'],
    ['Mother', 'training.parent', 'To train with Mummy, choose them as the parent.'],
    ['my dad', 'training.parent', 'To train with Daddy, choose them as the parent.'],
  ])('called %s brings a warning that points to %s', (trainer, field, advice) => {
    const { ann } = fateFamily({ Ann: 18, Bob: 17 }).idleUntil(2);
    expect(warned(ann.plan({ training: { trainer } }))).toEqual([
      ['SIMILAR_NAME', field, `"${trainer}" would be an outside trainer. ${advice}`],
    ]);
  });

  test('is the same one however the name is typed', () => {
    const { ann, live } = fateFamily({ Ann: 18 }).idleUntil(2);
    live({ Ann: { training: { trainer: 'Mr. O’Neill' } } });
    live({ Ann: { training: { trainer: "mr o'neill" } } });
    expect(levels(ann.sheet())['CONNECTION Mr. O’Neill']).toBe(2);
    expect(Object.values(ranks(ann.sheet())).reduce((sum: number, rank: number) => sum + rank)).toBe(8);
  });
});

test('two NPCs with one name are told apart among the opponents', () => {
  const { gm, ann } = fateFamily({ Ann: 18 });
  for (const name of ['Thug', 'thug']) accepted(gm.run('fateNpcCreate', { name }));
  expect(formOf(ann.seat, ann.id, 'Fight').choices('opponent.characterId')).toEqual(['Thug #1', 'thug #2']);
});

test('two challengers with one name are told apart in the answers', () => {
  const { gm, ann } = fateFamily({ Ann: 18 });
  for (const name of ['Thug', 'Thug']) {
    const characterId = accepted(gm.run('fateNpcCreate', { name })).character.id;
    accepted(
      gm.run('fateExchangeRoll', { characterId, skill: 'Brawling', opponent: { characterId: ann.id } }),
    );
  }
  const labels = ann.seat.query('actions', { characterId: ann.id }).map(({ label }) => label);
  expect(labels.slice(0, 2)).toEqual(['Defend against Thug #1', 'Defend against Thug #2']);
});
