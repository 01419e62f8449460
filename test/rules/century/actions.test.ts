import { jest } from '@jest/globals';
import { Memory } from '../../../src/kernel/table/memory';
import { accepted, PISTOL, ring, sides } from '../../support/combat';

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

test('an action costs as few reads with 50 fighters as with 5', () => {
  function readsPerAction(count) {
    const { npc, gm, fight } = ring();
    const ids = Array.from({ length: count }, () => npc({ weapon: PISTOL }));
    fight(ids.slice(0, count / 2), ids.slice(count / 2));
    const reads = jest.spyOn(Memory.prototype, 'documents');
    const { length } = gm.query('actions', { characterId: ids[0] });
    const total = reads.mock.calls.flatMap(([asked]) => asked).length;
    reads.mockRestore();
    return total / length;
  }
  expect(readsPerAction(50)).toBeLessThan(readsPerAction(5) * 1.25);
});

test('the GM is offered autopilot, a modifier and the springing of a prepared fight, and a player is not', () => {
  const { npc, pc, gm, ann, run } = ring();
  const [sam, thug] = [pc(), npc({ visibility: 'HIDDEN' })];
  run('centuryEncounterPrepare', { name: 'The docks', combatants: sides(sam, thug) });
  const offered = (seat, characterId) =>
    seat.query('actions', { characterId }).map(({ mutation }) => mutation);
  expect(offered(ann, sam)).not.toContain('centuryEncounterSpring');
  const [spring] = open(gm, thug, 'centuryEncounterSpring');
  expect(spring.label).toBe('Spring the prepared fight: The docks');
  accepted(gm.perform(spring));
  expect(open(gm, thug, 'centuryAutopilotSet')).toHaveLength(1);
  expect(open(gm, sam, 'centurySituationSet')).toHaveLength(3);
  expect(offered(ann, sam)).not.toContain('centurySituationSet');
});
