import { ANYWAY, accepted, codesOf, KNIFE, PISTOL, ring } from '../../../support/combat';

const TWO = { faces: [1, 1] };
const SEVEN = { faces: [3, 4] };
const TWO_PAIRS = [1, 1, 5, 5];
const TOMMY_GUN = { name: 'Tommy gun', range: 'RANGED', twoHanded: true };

describe("a defender's knack", () => {
  test.each([
    ['PUGILIST', 'DEFEND', 'MELEE', 'RANGED', 2],
    ['RACKETEER', 'DEFEND', 'RANGED', 'MELEE', 2],
    ['PUGILIST', 'DEFEND', 'RANGED', 'MELEE', 10],
    ['RACKETEER', 'DEFEND', 'MELEE', 'RANGED', 10],
    ['DOUGHBOY', 'DEFEND', 'MELEE', 'RANGED', 10],
  ])(
    'a %s who chose %s at %s, attacked at %s, totals %i from 1, 1, 5, 5',
    (type, action, declared, range, total) => {
      for (const faces of [null, [1, 1], TWO_PAIRS]) {
        const { npc, fight, dice } = ring();
        const [a, b] = [npc({ type }), npc({ weapon: TOMMY_GUN })];
        const { declare, round } = fight(a, b);
        const { refusals } = declare(a, action, { range: declared, faces });
        // A Doughboy has Advantage whatever comes, so must type in both pairs.
        expect(refusals.length > 0).toBe(type === 'DOUGHBOY' && faces?.length === 2);
        if (refusals.length > 0) continue;
        dice(...TWO_PAIRS.slice(faces?.length ?? 0));
        const [{ roll }] = round([b, 'CAREFUL', { range, ...TWO }]);
        expect(roll.total).toBe(total);
        expect(roll.dice).toHaveLength(total === 10 ? 4 : 2);
      }
    },
  );

  test('must cover every attack on them', () => {
    const { npc, fight } = ring();
    const [boxer, fist, gun] = [npc({ type: 'PUGILIST' }), npc(), npc({ weapon: PISTOL })];
    const [{ roll }] = fight(boxer, [fist, gun]).round(
      [boxer, 'DEFEND', { faces: TWO_PAIRS }],
      [fist, 'CAREFUL', TWO],
      [gun, 'CAREFUL', { range: 'RANGED', ...TWO }],
    );
    expect(roll.total).toBe(2);
  });
});

describe('a weapon kept in the pocket', () => {
  test.each([
    [false, 2],
    [true, 1],
  ])('with unarmed %s, a punch from a man who owns a pistol deals %i', (unarmed, hits) => {
    const { npc, fight } = ring();
    const [a, b] = [npc({ type: 'RACKETEER', weapon: PISTOL }), npc()];
    expect(fight(a, b).round([a, 'CAREFUL', { unarmed, ...SEVEN }], [b, 'OTHER'])[1].hitsTaken).toBe(hits);
  });

  test('leaves its owner open to doubled hits, and cannot be fired or knocked away', () => {
    const { npc, fight, sheet } = ring();
    const [a, b] = [npc({ weapon: PISTOL }), npc({ weapon: KNIFE })];
    const { declare, round } = fight(a, b);
    expect(codesOf(declare(a, 'CAREFUL', { unarmed: true, range: 'RANGED' }))).toEqual(['NO_RANGED_WEAPON']);
    expect(round([a, 'DEFEND', { unarmed: true, ...TWO }], [b, 'CAREFUL', SEVEN])[0].hitsTaken).toBe(2);
    round([a, 'DEFEND', { unarmed: true, ...TWO }], [b, 'CAREFUL', { disarm: true, ...SEVEN }]);
    expect(sheet(a).armed).toBe(true);
  });
});

describe('a bought weapon', () => {
  const PURCHASE = { tier: 'SUIT', item: 'Pistol with ammo', faces: [4, 4] };

  test('can be fired', () => {
    const { pc, npc, run, fight } = ring();
    const [sam, thug] = [pc({ type: 'DETECTIVE' }), npc()];
    const { warnings } = run('centuryPurchaseMake', {
      characterId: sam,
      ...PURCHASE,
      weapon: { range: 'RANGED' },
    });
    expect(warnings).toEqual([]);
    const turns = fight(sam, thug).round([sam, 'CAREFUL', { range: 'RANGED', ...SEVEN }], [thug, 'OTHER']);
    expect(turns[1].hitsTaken).toBe(2);
  });

  test('without its traits is stopped by a warning, and costs nothing', () => {
    const { pc, gm, sheet } = ring();
    const input = { characterId: pc({ type: 'DETECTIVE' }), ...PURCHASE };
    expect(codesOf(gm.run('centuryPurchaseMake', input))).toEqual(['NOT_A_WEAPON']);
    expect(sheet(input.characterId).cashCents).toBe(1_000);
    expect(accepted(gm.run('centuryPurchaseMake', input, ANYWAY)).warnings).toMatchObject([
      { code: 'NOT_A_WEAPON' },
    ]);
  });
});

test('a round reads as its outcome, then a line for each fighter', () => {
  const { pc, npc, ann, fight } = ring();
  const [sam, thug] = [pc(), npc({ maxHealth: 2 })];
  fight(sam, thug).round([sam, 'ALL_OUT', SEVEN], [thug, 'CAREFUL', TWO]);
  const events = ann.query('events', { last: 4 }).nodes;
  expect(events.map(({ bookkeeping }) => bookkeeping)).toEqual([true, true, false, false]);
  expect(events[2].lines).toEqual([
    'Round 1: Thug is knocked out.',
    'Sam deals 2 hits to Thug — attacks Thug all-out: [3, 4] +2 Forceful = 9.',
    'Thug misses Sam and is knocked out — attacks Sam carefully: [1, 1] +0 Forceful = 2.',
  ]);
});

test('by house rule, a player in a chase may call its next leg, with the dice left to the server', () => {
  const { pc, npc, ann, run } = ring({ dice: undefined });
  const start = (runner) => run('centuryChaseStart', { runnerIds: [runner], pursuerIds: [npc()] }).chase.id;
  const sam = pc();
  const [chaseId, othersId] = [start(sam), start(npc())];
  const call = (input) => codesOf(ann.run('centuryChaseRoll', input));
  expect(call({ chaseId })).toEqual(['FORBIDDEN']);
  run('centuryHouseRulesSet', { playersRollChases: true });
  expect(call({ chaseId: othersId })).toEqual(['FORBIDDEN']);
  expect(call({ chaseId, dice: [{ characterId: sam, faces: [6, 6] }] })).toContain('FORBIDDEN');
  expect(call({ chaseId })).toEqual([]);
});
