import { century } from '../../../src/games/century/game';
import { catalog } from '../../../src/games/century/services/catalog';
import { ESTATE, STATS } from '../../support/century';
import { ANYWAY, accepted, codesOf, ring } from '../../support/combat';

const names = (things) => things.map(({ name }) => name);
const PLANE = 'Two-seater propeller plane';
const PISTOL = 'Pistol with ammo';

test.each([
  ['BARNSTORMER', null, 1000, [PLANE], ['DANGER', 'MECHANICS', 'FLYING']],
  ['BARNSTORMER', 'PISTOL', 200, [PLANE, PISTOL], ['DANGER', 'MECHANICS', 'FLYING']],
  ['BLUES_SINGER', null, 100, [], ['EMOTIONS']],
  ['DOUGHBOY', null, 50, [], ['FIGHTING', 'ENDURANCE']],
  ['FLAPPER', null, 75, [], ['SOCIALIZING']],
  ['GAMBLER', null, 200, ['Deck of cards', 'Pair of dice'], []],
  ['DETECTIVE', null, 1000, [], ['DEDUCTION']],
  ['HOBO', null, 0, [], ['SNEAKING', 'RESOURCEFULNESS', 'HOBO_SIGNS']],
  ['NURSE', null, 100, [], ['MEDICINE']],
  ['ORPHAN', null, 5, [], ['SNEAKING', 'EVASION', 'SUMMONING_ORPHANS']],
  ['PUGILIST', null, 25, [], ['PUNCHING']],
  ['RACKETEER', 'cash', 1500, [], ['INTIMIDATION', 'FAST_TALK', 'DRIVING']],
  ['RACKETEER', ' pistol ', 400, [PISTOL], ['INTIMIDATION', 'FAST_TALK', 'DRIVING']],
  ['REPORTER', null, 300, [], ['FACT_FINDING']],
  ['SCHOLAR', null, 800, [], ['EXPERTISE', 'HYPNOSIS']],
  ['SCHOLAR', 'FOCUS', 300, ['Hypnotic focus'], ['EXPERTISE', 'HYPNOSIS']],
  ['SPIRITUALIST', null, 200, [], ['GHOSTS']],
  ['SUFFRAGETTE', null, 150, [], ['PERSUASION', 'RESISTING_INTIMIDATION']],
])('a %s with the kit %s starts with %i cents and %j', (type, kit, cashCents, items, knacks) => {
  const { pc, sheet } = ring();
  const made = sheet(pc({ type, kit }));
  expect(made).toMatchObject({
    cashCents,
    knacks,
    health: 4,
    walletPoints: null,
    armed: items.includes(PISTOL),
  });
  expect(names(made.items)).toEqual(items);
  expect(made.home === null).toBe(type === 'HOBO');
});

test.each([
  [' blues singer ', 'BLUES_SINGER', 'Blues Singer'],
  ['bluesman', 'BLUES_SINGER', 'Bluesman'],
  ['Sheik', 'FLAPPER', 'Sheik'],
  ['lady-detective', 'DETECTIVE', 'Lady Detective'],
])('"%s" is the type %s, titled %s', (type, key, title) => {
  const { pc, sheet } = ring();
  expect(sheet(pc({ type }))).toMatchObject({ type: { key }, title });
});

test('every fault of a design is reported at once', () => {
  const { refusals } = ring().ann.run('centuryCharacterCreate', {
    name: 'Sam',
    type: 'NURSE',
    stats: { ...STATS, agile: 2 },
    kit: 'PISTOL',
    estate: ESTATE,
  });
  expect(refusals.map(({ code, field }) => `${code} ${field[1]}`)).toEqual([
    'INVALID_STATS stats',
    'INVALID_KIT estate',
    'INVALID_KIT kit',
  ]);
});

test.each([
  ['flaper', 'Did you mean Flapper?'],
  ['Beatnik', 'The GM can define them'],
  ['__proto__', 'There is no character type'],
])('the type "%s" is unknown: %s', (type, hint) => {
  const { refusals } = ring().ann.run('centuryCharacterCreate', { name: 'Sam', type, stats: STATS });
  expect(refusals).toMatchObject([{ code: 'UNKNOWN_TYPE', message: expect.stringContaining(hint) }]);
});

test('an NPC gets the knacks of a type, and none of its cash or kit', () => {
  const { npc, sheet } = ring();
  expect(sheet(npc({ type: 'BARNSTORMER' }))).toMatchObject({
    knacks: ['DANGER', 'MECHANICS', 'FLYING'],
    cashCents: 0,
    items: [],
  });
});

test.each([
  ['rex', 'DOUGHBOY', [2, 1, -1, 0], 50],
  ['Betsy Alden', 'FLAPPER', [-1, 1, 0, 2], 75],
  ['ROSIE', 'NURSE', [0, -1, 2, 1], 100],
  ['JIMMY', 'ORPHAN', [-1, 2, 0, 1], 5],
  ['AGNES', 'SPIRITUALIST', [-1, 0, 2, 1], 200],
])('the ready-made %s is a %s', (key, type, [forceful, agile, insightful, charming], cashCents) => {
  const { ann } = ring();
  expect(accepted(ann.run('centuryReadyMadeCreate', { key })).character).toMatchObject({
    type: { key: type },
    stats: { forceful, agile, insightful, charming },
    cashCents,
    ownerId: ann.id,
  });
});

describe("a Tycoon's estate", () => {
  const tycoon = (perks, more = {}) => ({
    type: 'TYCOON',
    estate: { residence: 'PENTHOUSE', perks, ...more },
  });

  test.each([[undefined], [['PLANE']], [['PLANE', 'PLANE']], [['PLANE', 'BOATS', 'CHAUFFEUR']]])(
    'cannot have the perks %j',
    (perks) => {
      const design = { name: 'Vera', stats: STATS, ...(perks ? tycoon(perks) : { type: 'TYCOON' }) };
      expect(codesOf(ring().ann.run('centuryCharacterCreate', design))).toEqual(['INVALID_KIT']);
    },
  );

  test('brings its vehicles, and its staff but for a skipped pilot', () => {
    const { pc, sheet } = ring();
    const vera = sheet(pc(tycoon(['PLANE', 'BOATS'], { withoutPilot: true })));
    expect(vera).toMatchObject({ walletPoints: 3, cashCents: 0, home: 'Penthouse' });
    expect(names(vera.items)).toEqual(['Car', 'Private plane', 'Speedboat', 'Yacht']);
    expect(vera.estate.staff.map(({ characterId }) => sheet(characterId))).toMatchObject([
      { name: "Sam's captain", npc: true, health: 3, job: { role: 'CAPTAIN', employerId: vera.id } },
    ]);
  });

  test.each([
    ['CHAUFFEUR', 'driving', 1],
    ['CHAUFFEUR', 'FLYING', 0],
    ['CHAUFFEUR', null, 0],
    ['PLANE', 'FLYING', 1],
    ['PLANE', 'DRIVING', 0],
    ['BOATS', 'DRIVING', 0],
    ['BOATS', null, 0],
  ])('the staff of the %s perk, rolling for %s, add %i', (perk, knack, bonus) => {
    const { pc, sheet, run, dice } = ring();
    const [{ characterId }] = sheet(pc(tycoon([perk, 'TRAIN_CAR']))).estate.staff;
    dice(3, 3);
    expect(run('centuryCheckRoll', { characterId, stat: 'AGILE', knack }, ANYWAY).check.roll.total).toBe(
      6 + bonus,
    );
  });
});

test('a retired character keeps a sheet, and can neither act nor be acted on', () => {
  const { pc, ann, gm, run, sheet } = ring();
  const characterId = pc();
  run('centuryHealthAdjust', { characterId, change: -4, reason: 'A fall' });
  accepted(ann.run('centuryCharacterRetire', { characterId }));
  expect(sheet(characterId).retired).toBe(true);
  expect(codesOf(ann.run('centuryCheckRoll', { characterId, stat: 'AGILE' }))).toEqual(['RETIRED']);
  expect(codesOf(gm.run('centuryWindfallGrant', { characterId, reason: 'A find' }))).toEqual(['RETIRED']);
  expect(run('centuryClockAdvance', { minutes: 10 }).events).toHaveLength(1);
});

test('retiring the last fighter of a side ends the fight', () => {
  const { pc, npc, run, fight } = ring();
  const characterId = npc();
  const { view } = fight(pc(), characterId);
  run('centuryCharacterRetire', { characterId });
  expect(view().over).toBe(true);
});

test('the catalog explains every knack, and every path joins two of its types', () => {
  const { characterTypes, namedTypes, knacks, paths } = catalog();
  expect(characterTypes).toHaveLength(16);
  expect(new Set(characterTypes.flatMap((type) => type.knacks))).toEqual(
    new Set(knacks.map(({ key }) => key)),
  );
  expect(names(characterTypes.filter(({ askGm }) => askGm))).toEqual(['Doughboy', 'Pugilist', 'Suffragette']);
  expect(paths).toHaveLength(16);
  expect(characterTypes.map(({ key }) => key)).toEqual(expect.arrayContaining(paths.map(({ from }) => from)));
  expect(namedTypes.map(({ key }) => key)).toEqual(expect.arrayContaining(paths.map(({ to }) => to)));
});

test('changing a catalog changes no rule', () => {
  catalog().characterTypes[0].kits[0].cashCents = 1;
  expect(catalog().characterTypes[0].kits[0].cashCents).toBe(1000);
});

test('an outline reads like a sheet, and leaves out what does not apply', () => {
  const { pc, run, sheet } = ring();
  const characterId = pc({ type: 'RACKETEER', kit: 'PISTOL' });
  run('centuryHealthAdjust', { characterId, change: -1, reason: 'A graze' });
  const sections = century.outline(sheet(characterId));
  expect(
    sections.map(({ lines }) => lines.map(({ label, value }) => `${label}: ${value}`).join('; ')),
  ).toEqual([
    'Type: Racketeer; Era: The Early Years; Home: A safe place to live',
    'Forceful: +2; Agile: +1; Insightful: +0; Charming: -1',
    'Knacks: Intimidation, Fast Talk, Driving; In a fight: Ranged, Insults',
    'Health: 3 of 4',
    'Cash: $4; Windfalls: 0',
    'Ranged weapon: Pistol with ammo',
  ]);
});
