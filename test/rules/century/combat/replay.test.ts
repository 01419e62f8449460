import { verify } from '../../../../src/kernel/saves/verify';
import { accepted, codesOf, ring } from '../../../support/combat';

const REPLAY = { reason: 'Wrong stats', keepDeclarations: true };

function undoneRound(npcInput = {}, options = {}) {
  const table = ring(options);
  const [sam, thug] = [table.pc(), table.npc(npcInput)];
  const fight = table.fight(sam, thug);
  table.dice(3, 3);
  fight.round([thug, 'ALL_OUT', { faces: [4, 5] }], [sam, 'CAREFUL', { note: 'A jab' }, table.ann]);
  table.run('commandUndo', REPLAY);
  return { ...table, ...fight, sam, thug };
}

test.each(['OPEN', 'MASKED'])(
  'an undone round against an %s NPC is played again as it was declared',
  (visibility) => {
    const { ann, run, dice, sheet, encounterId, sam, thug } = undoneRound({ visibility });
    expect(sheet(sam).health).toBe(4);
    expect(ann.query('waitingOn')).toMatchObject([{ mutation: 'centuryRoundResolve' }]);
    run('centuryCharacterAmend', {
      characterId: thug,
      reason: 'Armed',
      items: [{ name: 'Cosh', weapon: { range: 'RANGED' } }],
    });
    dice(6, 4);
    expect(run('centuryRoundResolve', { encounterId, round: 1 }).encounter.lastRound.turns).toMatchObject([
      { source: 'DECLARATION', action: 'CAREFUL', note: 'A jab', total: 12 },
      { source: 'DECLARATION', action: 'ALL_OUT', total: 9, roll: { entered: true } },
    ]);
  },
);

test('a player who has seen the moves cannot change theirs, and the GM can without playing the round', () => {
  const { ann, declare, encounterId, sam, thug } = undoneRound();
  expect(codesOf(declare(sam, 'DEFEND', {}, ann))).toEqual(['FORBIDDEN']);
  expect(
    codesOf(ann.run('centuryStandingOrderSet', { encounterId, characterId: sam, action: 'FLEE' })),
  ).toEqual(['FORBIDDEN']);
  accepted(declare(thug, 'DEFEND'));
  expect(accepted(declare(sam, 'FLEE')).encounter.round).toBe(1);
});

test('the next round is declared as usual, and every slip verifies', () => {
  const { table, ann, run, round, encounterId, sam, thug } = undoneRound(
    { stats: { forceful: -9, agile: 0, insightful: 0, charming: 0 } },
    { dice: undefined },
  );
  run('centuryRoundResolve', { encounterId });
  round([sam, 'OTHER', {}, ann], [thug, 'OTHER']);
  expect(verify(table.save())).toMatchObject({ fault: null, slips: { verified: 6, unopened: 0 } });
});

test('a choice that was left to chance is drawn again', () => {
  const { run, pc, npc, fight, dice } = ring();
  const [sam, thug] = [pc(), npc()];
  const { round, encounterId } = fight(sam, thug);
  dice(1, 1, 1, 6, 1, 1);
  expect(round([sam, 'OTHER'], [thug, 'RANDOM'])[1].action).toBe('ALL_OUT');
  run('commandUndo', REPLAY);
  expect(run('centuryRoundResolve', { encounterId }).encounter.lastRound.turns[1]).toMatchObject({
    action: 'DEFEND',
    leftToChance: true,
  });
});

test('it makes no difference to the undo of anything else', () => {
  const { run } = ring();
  run('centuryClockAdvance', { minutes: 5 });
  expect(run('commandUndo', REPLAY).events).toHaveLength(1);
});
