import { ESTATE, STATS } from '../../support/century';
import { accepted, codesOf, ring } from '../../support/combat';
import { formOf, labelsOf } from '../../support/century-forms';

function veteran(type, more = {}) {
  const table = ring();
  const characterId = table.pc({ type, ...more });
  return {
    ...table,
    characterId,
    act: (command, input = {}) => table.gm.run(command, { characterId, ...input }),
    begin: (era) => table.gm.run('centuryEraBegin', { era }),
  };
}

describe('advancing', () => {
  test.each([
    ['SCHOLAR', 'expert', 'EXPERT'],
    ['ORPHAN', 'Newsie', 'NEWSBOY'],
    ['SUFFRAGETTE', 'PROHIBITIONIST', 'PROHIBITIONIST'],
    ['DETECTIVE', 'Shamus', 'SHAMUS'],
  ])('takes a %s to "%s", keeping all that they had', (from, type, key) => {
    const { act, sheet, characterId } = veteran(from);
    const { stats, knacks, combatKnacks, cashCents } = sheet(characterId);
    expect(act('centuryCharacterAdvance', { type, knack: 'lock picking' }).character).toMatchObject({
      type: { key },
      stats,
      knacks: [...knacks, 'LOCK_PICKING'],
      combatKnacks,
      cashCents,
    });
  });

  test('follows only a listed path, and adds only one new knack', () => {
    const { act } = veteran('SCHOLAR');
    const advance = (input) => codesOf(act('centuryCharacterAdvance', { type: 'EXPERT', ...input }));
    expect(advance({ type: 'SHAMUS' })).toEqual(['NO_SUCH_PATH']);
    expect(advance({ gadget: 'GAS_GUN' })).toEqual(['INVALID_KIT']);
    for (const lesson of [{ knack: 'hypnosis' }, { knack: '?!' }, { knack: 'LATIN', combatKnack: 'MELEE' }]) {
      expect(advance(lesson)).toEqual(['INVALID_INPUT']);
    }
  });

  test('a Tycoon turned Crimefighter chooses a gadget and stays rich', () => {
    const { act } = veteran('TYCOON', { estate: ESTATE });
    expect(codesOf(act('centuryCharacterAdvance', { type: 'CRIMEFIGHTER' }))).toEqual(['INVALID_KIT']);
    expect(
      act('centuryCharacterAdvance', { type: 'CRIMEFIGHTER', gadget: 'GAS_GUN' }).character,
    ).toMatchObject({ armed: true, walletPoints: 3 });
    expect(act('centuryPurchaseMake', { priceCents: 100 }).purchase.bought).toBe(true);
  });
});

describe('a new era', () => {
  test('must be a later one, with no fight under way', () => {
    const { begin, fight, npc, characterId } = veteran('HOBO');
    accepted(begin('FIFTIES'));
    expect([begin('FIFTIES'), begin('FORTIES')].flatMap(codesOf)).toEqual(['WRONG_ERA', 'WRONG_ERA']);
    fight(characterId, npc());
    expect(codesOf(begin('SIXTIES'))).toEqual(['IN_A_FIGHT']);
  });

  test('awaits each player character who lived through the last, who passes into it once', () => {
    const { begin, act, gm, pc, npc, characterId } = veteran('DOUGHBOY');
    const awaited = () => gm.query('waitingOn').map(({ character }) => character.id);
    npc();
    expect(codesOf(act('centuryCharacterAge'))).toEqual(['WRONG_ERA']);
    begin('FORTIES');
    pc();
    expect(awaited()).toEqual([characterId]);
    expect(act('centuryCharacterAge', { combatKnack: 'INSULTS' }).character).toMatchObject({
      era: 'FORTIES',
      type: { key: 'DOUGHBOY' },
      combatKnacks: ['MELEE', 'RANGED', 'INSULTS'],
    });
    expect(awaited()).toEqual([]);
    expect(codesOf(act('centuryCharacterEvolve', { type: 'G.I.' }))).toEqual(['WRONG_ERA']);
  });

  test.each([
    ['NURSE', 'Doctor'],
    ['RACKETEER', 'Gangster'],
    ['DOUGHBOY', 'G.I.'],
    ['DETECTIVE', 'Gumshoe'],
    ['ORPHAN', 'Bowery Boy'],
    ['ORPHAN', 'Bobbysoxer'],
  ])('lets a %s evolve to a %s', (from, type) => {
    const { begin, act } = veteran(from);
    begin('FORTIES');
    expect(act('centuryCharacterEvolve', { type }).character).toMatchObject({ title: type, era: 'FORTIES' });
  });

  const HEIR = { name: 'Kit', type: 'NURSE', stats: STATS };

  test('one era on, hands the gear but not the cash to a younger sibling', () => {
    const { begin, act, sheet, characterId, ann, gm } = veteran('RACKETEER', { kit: 'PISTOL' });
    const { items } = sheet(characterId);
    begin('FORTIES');
    expect(codesOf(act('centuryHeirCreate', { ...HEIR, knack: 'DRIVING' }))).toEqual(['INVALID_INPUT']);
    const { character, events } = act('centuryHeirCreate', HEIR);
    expect(character).toMatchObject({
      items,
      cashCents: 100,
      ownerId: ann.id,
      elderId: characterId,
      era: 'FORTIES',
    });
    expect(events[1].kinship).toBe('SIBLING');
    expect(sheet(characterId)).toMatchObject({ retired: true, items: [] });
    expect(gm.query('waitingOn')).toEqual([]);
  });

  test("two eras on, the heir is a child, who can learn one of the elder's knacks", () => {
    const { begin, act } = veteran('RACKETEER');
    begin('FIFTIES');
    expect(codesOf(act('centuryHeirCreate', { ...HEIR, knack: 'GHOSTS' }))).toEqual(['INVALID_INPUT']);
    const { character, events } = act('centuryHeirCreate', { ...HEIR, knack: 'driving' });
    expect([events[1].kinship, character.knacks]).toEqual(['CHILD', ['MEDICINE', 'DRIVING']]);
  });
});

describe('a homebrew type', () => {
  const CARNY = {
    open: true,
    name: 'Carnie',
    knacks: ['knife throwing'],
    combatKnacks: ['RANGED'],
    kits: [{ cashCents: 80, items: [{ name: 'Knives', weapon: { range: 'RANGED' } }] }],
  };

  test('works in creation, checks and fights', () => {
    const { run, pc, npc, sheet, dice, fight } = ring();
    expect(run('centuryTypeDefine', CARNY).characterType).toMatchObject({ key: 'CARNY', era: 'FORTIES' });
    const [characterId, thug] = [pc({ type: 'carny' }), npc()];
    expect(sheet(characterId)).toMatchObject({ cashCents: 80, armed: true });
    expect(sheet(npc({ type: 'Carnie' })).knacks).toEqual(['KNIFE_THROWING']);
    dice(1, 1, 5, 5);
    expect(
      run('centuryCheckRoll', { characterId, stat: 'AGILE', knack: 'Knife-throwing' }).check.roll.total,
    ).toBe(11);
    const [turn] = fight(characterId, thug).round(
      [characterId, 'CAREFUL', { range: 'RANGED', faces: [1, 1, 4, 4] }],
      [thug, 'DEFEND', { faces: [1, 1] }],
    );
    expect(turn.roll.total).toBe(9);
  });

  test('can be changed or removed without touching those who have it', () => {
    const { run, pc, sheet, ann } = ring();
    run('centuryTypeDefine', CARNY);
    const id = pc({ type: 'CARNY' });
    const before = sheet(id);
    run('centuryTypeDefine', { name: 'Carny', knacks: ['BARKING'] });
    expect(sheet(pc({ type: 'CARNY' }))).toMatchObject({ knacks: ['BARKING'], cashCents: 0 });
    run('centuryTypeRemove', { key: 'carny' });
    expect(sheet(id)).toEqual(before);
    expect(codesOf(ann.run('centuryCharacterCreate', { name: 'Sam', type: 'CARNY', stats: STATS }))).toEqual([
      'UNKNOWN_TYPE',
    ]);
  });

  test('gives its knacks to whoever reaches it, by a path that opens in its era', () => {
    const { run, begin, act } = veteran('HOBO');
    run('centuryTypeDefine', { name: 'Beatnik', knacks: ['POETRY'], evolvesFrom: ['hobo'] });
    begin('FORTIES');
    expect(codesOf(act('centuryCharacterEvolve', { type: 'BEATNIK' }))).toEqual(['WRONG_ERA']);
    begin('FIFTIES');
    expect(act('centuryCharacterEvolve', { type: 'BEATNIK' }).character.knacks).toContain('POETRY');
  });

  test('can be lucky or wealthy, and can be called __proto__', () => {
    const { run, pc, sheet } = ring();
    run('centuryTypeDefine', { name: '__proto__', open: true, lucky: true, wealthy: true });
    expect(sheet(pc({ type: '__proto__', estate: ESTATE }))).toMatchObject({
      luck: 'READY',
      walletPoints: 3,
    });
  });

  test.each([
    [{ name: 'hobo' }, 'INVALID_INPUT'],
    [{ name: '***' }, 'INVALID_INPUT'],
    [{ name: 'Spy', kits: [{}, {}] }, 'INVALID_KIT'],
    [{ name: 'Spy', wealthy: true, kits: [{ cashCents: 1 }] }, 'INVALID_KIT'],
    [{ name: 'Spy', advancesFrom: ['Wizard'] }, 'UNKNOWN_TYPE'],
  ])('cannot be %j', (input, code) => {
    expect(codesOf(ring().gm.run('centuryTypeDefine', input))).toEqual([code]);
  });
});

describe('a homebrew tier', () => {
  const TICKET = { name: 'Train ticket', successCents: 10, partialCents: 100, failureCents: 200 };

  test('is bought at and offered like any other, until it is removed', () => {
    const { run, act, ann, characterId } = veteran('DETECTIVE');
    run('centuryTierDefine', TICKET);
    const buy = (faces) => act('centuryPurchaseMake', { tier: 'train ticket', faces });
    expect(
      [
        [5, 5],
        [4, 3],
        [3, 3],
      ].map((faces) => buy(faces).purchase.paidCents),
    ).toEqual([10, 100, 200]);
    expect(labelsOf(formOf(ann, characterId, 'centuryPurchaseMake'), 'tier')).toContain('Train ticket');
    run('centuryTierRemove', { key: 'TRAIN_TICKET' });
    expect(codesOf(buy([5, 5]))).toEqual(['UNKNOWN_TIER']);
  });

  test.each([[{ minimumCents: 199 }], [{ partialCents: 201 }], [{ successCents: 101 }], [{ key: 'meal' }]])(
    'cannot have %j',
    (change) => {
      expect(codesOf(ring().gm.run('centuryTierDefine', { ...TICKET, ...change }))).toEqual([
        'INVALID_INPUT',
      ]);
    },
  );
});
