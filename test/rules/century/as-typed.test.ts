import { ESTATE, STATS } from '../../support/century';
import { ANYWAY, codesOf, ring } from '../../support/combat';

const create = (input) => ring().ann.run('centuryCharacterCreate', { name: 'Sam', stats: STATS, ...input });

test.each(['sneaky', 'hard to catch', 'Hard-to-catch ', 'SNEAKING'])(
  "an Orphan's knack %j gives Advantage",
  (knack) => {
    const { pc, run } = ring();
    const input = { characterId: pc({ type: 'ORPHAN' }), stat: 'AGILE', knack, faces: [1, 1, 5, 5] };
    expect(run('centuryCheckRoll', input)).toMatchObject({ warnings: [], check: { roll: { total: 11 } } });
  },
);

test('a mistyped knack is a warning that lists their knacks, and rolls nothing', () => {
  const { pc, gm, run } = ring();
  const input = { characterId: pc({ type: 'ORPHAN' }), stat: 'AGILE', knack: 'sneakng' };
  expect(codesOf(gm.run('centuryCheckRoll', input))).toEqual(['UNKNOWN_KNACK']);
  const { warnings, check } = run('centuryCheckRoll', { ...input, faces: [3, 4] }, ANYWAY);
  expect(check.knack).toBeNull();
  expect(warnings[0].message).toBe(
    'Sam has no knack called "sneakng". Did you mean Sneaking? They have Sneaking, Evasion, Summoning Orphans and Insults.',
  );
});

test.each([
  ['boxer', 'PUGILIST'],
  ['pilot', 'BARNSTORMER'],
  ['a soldier', 'DOUGHBOY'],
  ['the Blues-Singer', 'BLUES_SINGER'],
])('the type %j is %s', (type, key) => {
  expect(create({ type }).character.type.key).toBe(key);
});

test('the kit "gun" is the pistol, and the tier "lunch" is a meal', () => {
  expect(create({ type: 'RACKETEER', kit: 'gun' }).character).toMatchObject({ armed: true, cashCents: 400 });
  const { pc, run } = ring();
  const input = { characterId: pc({ type: 'NURSE' }), tier: 'lunch', faces: [4, 4] };
  expect(run('centuryPurchaseMake', input).purchase.tier).toBe('MEAL');
});

test('a far miss lists the choices, and suggests none', () => {
  const [{ message }] = create({ type: 'astronaut' }).refusals;
  expect(message).toMatch(/The choices are Barnstormer, Blues Singer, .* and Tycoon\.$/);
  expect(message).not.toContain('Did you mean');
});

test("a player's refusals use no name from the API", () => {
  const { pc, npc, ann, fight } = ring();
  const [sam, vera] = [pc(), pc({ type: 'TYCOON', estate: ESTATE })];
  const messages = () =>
    [sam, vera]
      .flatMap((characterId) => ann.query('actions', { characterId }))
      .flatMap(({ refusals }) => refusals);
  const refusals = [
    ...ann.run('centuryPurchaseMake', { characterId: sam, priceCents: 5 }).refusals,
    ...ann.run('centuryPurchaseMake', { characterId: vera, tier: 'meal' }).refusals,
    ...create({ type: 'TYCOON' }).refusals,
    ...messages(),
  ];
  const { declare } = fight(sam, [npc(), npc()]);
  refusals.push(...declare(sam, 'ALL_OUT', { ability: { stat: 'AGILE' } }, ann).refusals, ...messages());
  expect(refusals.length).toBeGreaterThan(6);
  expect(
    refusals.map(({ message }) => message).filter((message) => /[a-z][A-Z]|[A-Z]_[A-Z]/.test(message)),
  ).toEqual([]);
});
