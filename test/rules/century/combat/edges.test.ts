import { accepted, ring } from '../../../support/combat';

const TWO = { faces: [1, 1] };

test.each([
  ['ORPHAN', 'FLEE', 10],
  ['ORPHAN', 'TAKE_COVER', 10],
  ['ORPHAN', 'DEFEND', 2],
  ['PUGILIST', 'FLEE', 2],
  ['DOUGHBOY', 'TAKE_COVER', 2],
])('a %s who meets a punch with %s totals %i from 1, 1, 5, 5', (type, action, total) => {
  const { npc, fight, dice } = ring();
  const [a, b] = [npc({ type }), npc()];
  dice(1, 1, 5, 5);
  expect(fight(a, b).round([a, action], [b, 'CAREFUL', TWO])[0].roll.total).toBe(total);
});

test("a Gambler's luck goes on an insult, and is then owed", () => {
  const { npc, fight, dice, sheet } = ring();
  const [ace, b] = [npc({ type: 'GAMBLER' }), npc()];
  dice(1, 1, 5, 5, 3, 3);
  const [turn] = fight(ace, b).round([ace, 'DEFEND', { luck: 'LUCKY' }], [b, 'DEFEND']);
  expect(turn.insultRoll).toMatchObject({ total: 10, droppedBecause: 'Advantage from luck' });
  expect(sheet(ace).luck).toBe('OWED');
});

test('a Gambler who insults and is attacked has luck on the defence alone', () => {
  const { npc, fight, dice } = ring();
  const [ace, b, c] = [npc({ type: 'GAMBLER' }), npc(), npc()];
  dice(1, 1, 5, 5, 2, 2, 3, 3);
  const [turn] = fight(ace, [b, c]).round(
    [ace, 'DEFEND', { luck: 'LUCKY', targetId: b }],
    [b, 'DEFEND'],
    [c, 'CAREFUL', TWO],
  );
  expect([turn.roll.total, turn.insultRoll.total]).toEqual([10, 4]);
});

test('a roll says what its Advantage was given for', () => {
  const { npc, fight, dice, run } = ring();
  const [a, b] = [npc(), npc()];
  const { encounterId, round } = fight(a, b);
  run('centurySituationSet', { encounterId, characterIds: [a], advantage: true, reason: 'ambush' });
  dice(1, 1, 5, 5);
  expect(round([a, 'CAREFUL'], [b, 'OTHER'])[0].roll.droppedBecause).toBe('Advantage from ambush');
});

describe('a standing order that a round has played', () => {
  function played() {
    const table = ring();
    const [sam, b] = [table.pc(), table.npc()];
    const { encounterId, view } = table.fight(sam, b);
    const order = accepted(
      table.ann.run('centuryStandingOrderSet', { encounterId, characterId: sam, action: 'TAKE_COVER' }),
    );
    table.dice(1, 1);
    table.run('centuryRoundResolve', { encounterId });
    return { ...table, view, revision: order.events[0].revision };
  }

  test('holds when the round is undone', () => {
    const { run, view, ann } = played();
    run('commandUndo', { reason: 'Too soon' });
    expect(view(ann)).toMatchObject({
      round: 1,
      combatants: [{ standingOrder: { action: 'TAKE_COVER' } }, {}],
    });
  });

  test('cannot be undone from under that round', () => {
    const { gm, revision } = played();
    expect(gm.run('commandUndo', { reason: 'No', revision }).refusals).toMatchObject([
      { code: 'UNDO_BLOCKED' },
    ]);
  });
});
