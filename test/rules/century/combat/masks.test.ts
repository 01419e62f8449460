import { verify } from '../../../../src/kernel/saves/verify';
import { accepted, ANYWAY, codesOf, PISTOL, ring, sides } from '../../../support/combat';

const ZERO = { forceful: 0, agile: 0, insightful: 0, charming: 0 };
const shark = (npc, input = {}) => npc({ name: 'Shark', visibility: 'MASKED', ...input });

test('a masked villain stays masked, and the table sees his move, his total and the hits', () => {
  const { gm, ann, pc, npc, fight, dice } = ring();
  const [sam, villain] = [pc(), shark(npc, { type: 'PUGILIST', stats: { ...ZERO, forceful: 3 } })];
  const { round, view } = fight(sam, villain);
  dice(1, 1, 1, 1, 3, 3);
  round([sam, 'CAREFUL'], [villain, 'CAREFUL']);

  const told = ann.query('events', { types: ['century.round.resolved'] }).nodes[0];
  expect(told.lines[2]).toContain('Shark deals 1 hit to Sam');
  expect(told.lines[2]).toContain('a total of 9');
  expect(told.rolls.map(({ label }) => label)).toEqual(['Sam: Careful attack']);
  expect(view(ann).combatants[1]).toMatchObject({ character: null, characterId: villain, name: 'Shark' });
  expect(view(ann).lastRound.turns[1]).toMatchObject({ character: null, roll: null, total: 9, health: null });
  expect(view(gm).lastRound.turns[1]).toMatchObject({ roll: { dice: { length: 4 } }, total: 9, health: 10 });
  expect(gm.query('events', { types: ['century.masked.rolled'] }).nodes[0].summary).toContain(
    '+3 Forceful = 9',
  );
  expect(ann.query('waitingOn').map(({ summary }) => summary)).toContain(
    'Shark has yet to declare for round 2.',
  );
});

test('two masked villains who differ in everything but their totals look the same to the table', () => {
  function seenWith(input, fightDice, chaseDice) {
    let count = 0;
    const { ann, run, pc, npc, fight, dice } = ring({ ids: () => `id-${count++}`, now: () => new Date(0) });
    const [sam, villain] = [pc(), shark(npc, input)];
    const { encounterId, declare, view } = fight(sam, villain);
    const disarming = codesOf(declare(sam, 'CAREFUL', { disarm: true }, ann));
    accepted(declare(sam, 'DEFEND', {}, ann));
    dice(1, 1, 1, 1);
    accepted(declare(villain, 'FLEE', { faces: fightDice }));
    const chaseId = run('centuryChaseStart', { runnerIds: [villain], pursuerIds: [sam] }).chase.id;
    run('centuryChaseRoll', { chaseId, dice: [{ characterId: villain, faces: chaseDice }] });
    const odds = () =>
      ann.query('centuryNextRoundOdds', { a: { characterId: sam }, b: { characterId: villain } });
    expect(odds).toThrow('no such character');
    const seen = [
      disarming,
      view(ann),
      ann.query('centuryChase', { id: chaseId }),
      ann.query('events').nodes,
    ];
    expect(ann.query('centuryEncounter', { id: encounterId }).over).toBe(true);
    // Ids and salts are random.
    return JSON.stringify(seen).replace(/id-\d+|[0-9a-f]{32,}/g, '');
  }
  const strong = {
    type: 'ORPHAN',
    stats: { ...ZERO, agile: 2 },
    maxHealth: 30,
    weapon: PISTOL,
    externalId: 'the-mayor',
  };
  const weak = seenWith({}, [4, 4], [4, 4]);
  expect(weak).toContain('a total of 8');
  expect(seenWith(strong, [1, 1, 3, 3], [1, 1, 3, 3])).toEqual(weak);
});

test("a masked villain's dice and slips verify, for the GM and for a player", () => {
  const { gm, ann, run, pc, npc, fight } = ring({ dice: undefined });
  const [sam, villain] = [pc(), shark(npc)];
  fight(sam, villain).round([sam, 'OTHER'], [villain, 'OTHER', { ability: { stat: 'AGILE' } }]);
  run('diceSeedRotate', {});
  for (const seat of [gm, ann]) {
    expect(verify(seat.query('campaignExport'))).toMatchObject({ fault: null, slips: { verified: 2 } });
  }
});

test.each([
  ['HIDDEN', false, 'MASKED'],
  ['HIDDEN', true, 'OPEN'],
  ['MASKED', true, 'OPEN'],
])('a %s NPC who enters a fight with openSheets %s is %s', (visibility, openSheets, after) => {
  const { run, pc, npc, sheet } = ring();
  const villain = shark(npc, { visibility });
  run('centuryEncounterStart', { combatants: sides(pc(), villain), openSheets }, { strict: openSheets });
  expect(sheet(villain).visibility).toBe(after);
});

test('the table sees a masked fighter go down between rounds, and not why', () => {
  const { ann, run, pc, npc, fight } = ring();
  const villain = shark(npc);
  fight(pc(), [villain, npc()]);
  run('centuryHealthAdjust', { characterId: villain, change: -10, reason: 'Poison' });
  expect(ann.query('events').nodes.at(-1).summary).toBe('Shark goes down.');
});

test('disarming a masked fighter who holds nothing wastes the attack', () => {
  const { ann, pc, npc, fight, dice } = ring();
  const [sam, villain] = [pc(), shark(npc)];
  dice(6, 6, 1, 1);
  const [{ blows }] = fight(sam, villain).round([sam, 'CAREFUL', { disarm: true }, ann], [villain, 'DEFEND']);
  expect(blows).toMatchObject([{ disarms: false, explanation: 'there was no weapon to knock away' }]);
});

test('the GM is warned that a fight shows who has borrowed a masked NPC, and waitingOn does not', () => {
  const { table, gm, ann, run, pc, npc } = ring();
  const [sam, villain] = [pc(), shark(npc)];
  const bob = run('seatCreate', { name: 'Bob' }).seat.id;
  run('characterLend', { characterId: villain, seatId: bob });
  const input = { combatants: sides(sam, villain) };
  expect(codesOf(gm.run('centuryEncounterStart', input))).toEqual(['REVEALS_CHARACTER']);
  run('centuryEncounterStart', input, ANYWAY);
  const mentionsBob = (seat) => JSON.stringify(seat.query('waitingOn')).includes(bob);
  expect([ann, table.as(bob)].map(mentionsBob)).toEqual([false, true]);
});
