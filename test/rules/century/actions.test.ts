import { accepted, ring } from '../../support/combat';

const open = (seat, characterId, mutation) =>
  seat.query('actions', { characterId }).filter((action) => action.open && action.mutation === mutation);

test('a Nurse is offered the hurt however late they joined, player characters first', () => {
  const { npc, pc, run, ann } = ring();
  const hurt = (characterId) => run('centuryHealthAdjust', { characterId, change: -1, reason: 'A fall' });
  Array.from({ length: 25 }, () => npc()).forEach(hurt);
  const [nurse, latecomer] = [pc({ type: 'NURSE' }), pc({ name: 'Zoë' })];
  hurt(latecomer);
  expect(open(ann, nurse, 'centuryCareGive').slice(0, 3)).toMatchObject([
    { label: 'Give first aid to Zoë' },
    { label: 'Give medical care to Zoë' },
    { label: 'Give first aid to Thug #1' },
  ]);
});

test("a chase's next leg is offered for those in it, and is the GM's to roll", () => {
  const { npc, pc, run, gm, ann } = ring({ dice: undefined });
  const [runner, pursuer, bystander] = [pc(), npc(), pc()];
  run('centuryChaseStart', { runnerIds: [runner], pursuerIds: [pursuer] });
  expect(open(gm, bystander, 'centuryChaseRoll')).toEqual([]);
  expect(
    ann.query('actions', { characterId: runner }).find(({ mutation }) => mutation === 'centuryChaseRoll'),
  ).toMatchObject({ open: false, refusals: [{ code: 'FORBIDDEN' }] });
  expect(open(gm, pursuer, 'centuryChaseEnd')).toHaveLength(1);
  const [{ mutation, input }] = open(gm, runner, 'centuryChaseRoll');
  expect(run(mutation, input).chase.leg).toBe(2);
});

test('a fighter is offered standing orders, and to clear one once it is set', () => {
  const { npc, pc, fight, ann } = ring();
  const sam = pc();
  fight(sam, [npc(), npc()]);
  const orders = open(ann, sam, 'centuryStandingOrderSet');
  expect(orders.map(({ input }) => input.action)).toEqual([
    'ALL_OUT',
    'CAREFUL',
    'DEFEND',
    'TAKE_COVER',
    'FLEE',
  ]);
  expect(open(ann, sam, 'centuryStandingOrderClear')).toEqual([]);
  accepted(ann.run(orders[0].mutation, orders[0].input));
  expect(open(ann, sam, 'centuryStandingOrderClear')).toHaveLength(1);
});

test('a fighter is offered Defend against each opponent, and a split attack', () => {
  const { npc, pc, fight, ann } = ring();
  const [sam, a, b] = [pc({ type: 'RACKETEER' }), npc(), npc()];
  fight(sam, [a, b]);
  const inputs = open(ann, sam, 'centuryActionDeclare').map(({ input }) => input);
  expect(inputs).toContainEqual(expect.objectContaining({ action: 'DEFEND', targetId: b }));
  expect(inputs).toContainEqual(
    expect.objectContaining({ action: 'ALL_OUT', targetId: b, secondTargetId: a }),
  );
});
