import { STATS } from '../../support/century';
import { formOf } from '../../support/century-forms';
import { accepted, codesOf, ring } from '../../support/combat';

function cardTable(npcInput = {}) {
  const table = ring();
  const [sam, shark] = [table.pc({ type: 'GAMBLER' }), table.npc({ name: 'Shark', ...npcInput })];
  const input = { characterId: sam, opponentId: shark, stat: 'INSIGHTFUL', stakeCents: 150 };
  const cash = () => [sam, shark].map((id) => table.sheet(id).cashCents);
  return { ...table, sam, shark, input, cash };
}

test.each([
  [[6, 6, 1, 1], 'Sam beats Shark, and wins $1.50.', [350, 0]],
  [[1, 1, 6, 6], 'Shark beats Sam, and wins $1.50.', [50, 150]],
  [[3, 4, 5, 2], 'Sam and Shark tie, and keep their money.', [200, 0]],
])('on %j: %s An undo gives the stake back', (faces, line, after) => {
  const { run, dice, input, cash } = cardTable();
  dice(...faces);
  expect(run('centuryContestRoll', input).events[0].lines[0]).toBe(line);
  expect(cash()).toEqual(after);
  run('commandUndo', { reason: 'Marked cards' });
  expect(cash()).toEqual([200, 0]);
});

test('each side has its own stat, knack, luck and modifier', () => {
  const { run, dice, input, sheet, sam } = cardTable({ type: 'RACKETEER' });
  dice(1, 1, 4, 4, 1, 1, 3, 3);
  const opposition = { stat: 'CHARMING', knack: 'Fast Talk', modifier: 1 };
  expect(run('centuryContestRoll', { ...input, luck: 'LUCKY', opposition }).contest).toMatchObject({
    contestants: [{ total: 8 }, { stat: 'CHARMING', total: 7 }],
    winner: { name: 'Sam' },
  });
  expect(sheet(sam).luck).toBe('OWED');
});

test("a player's character cannot stake what they lack, nor a Tycoon more than $20", () => {
  const { gm, pc, input } = cardTable();
  const tycoon = pc({ type: 'TYCOON', estate: { residence: 'MANSION', perks: ['BOATS', 'TRAIN_CAR'] } });
  for (const more of [
    { stakeCents: 201 },
    { opponentId: pc() },
    { characterId: tycoon, stakeCents: 2_001 },
  ]) {
    expect(codesOf(gm.run('centuryContestRoll', { ...input, ...more }))).toEqual(['INSUFFICIENT_FUNDS']);
  }
});

test('a player asks for one through its form, and the GM can lower the stake', () => {
  const { gm, ann, dice, input, cash, sam } = cardTable();
  expect(codesOf(ann.run('centuryContestRoll', input))).toEqual(['ASK_THE_GM']);
  accepted(ann.perform(formOf(ann, sam, 'centuryContestRoll', { stat: 'Insightful', stakeCents: '2' })));
  dice(6, 6, 1, 1);
  accepted(gm.perform(formOf(gm, null, 'requestAccept', { stakeCents: '1' })));
  expect(cash()).toEqual([300, 0]);
});

test('a masked opponent shows only a total, and asking tells nothing of his knacks', () => {
  const { ann, run, dice, input } = cardTable({ visibility: 'MASKED', stats: { ...STATS, insightful: 3 } });
  const probing = { ...input, opposition: { knack: 'Ghosts' } };
  expect(codesOf(ann.run('centuryContestRoll', probing, { request: {} }))).toEqual(['FORBIDDEN']);
  dice(1, 1, 2, 2);
  expect(run('centuryContestRoll', input).contest.contestants[1].roll.total).toBe(7);
  const { lines, rolls } = ann.query('events').nodes.at(-1);
  expect(lines[2]).toBe('Shark rolls Insightful: a total of 7.');
  expect(rolls).toHaveLength(1);
});
