import { century } from '../../../src/games/century/game';
import { Characters } from '../../../src/games/century/services/character';
import { defineCommand } from '../../../src/kernel/referee/command';
import { id, record } from '../../../src/kernel/input/shapes';
import { Table } from '../../../src/kernel/table/table';

test.each([
  [
    'moves a balance with no entry',
    (turn, npc) => turn.put(Characters, { ...npc, balances: { HEALTH: 1 } }),
    'without a ledger entry',
  ],
  ['overdraws a balance', (turn, npc) => turn.post(npc.id, 'HEALTH', -4, 'Too much'), 'HEALTH reach -1'],
  [
    'writes what would not load again',
    (turn, npc) => turn.update(Characters, npc.id, { maxHealth: 0.5 }),
    'whole number',
  ],
])('a faulty rule that %s fails, and stores nothing', (_fault, act, message) => {
  const faulty = defineCommand({
    name: 'faulty',
    by: 'GM',
    input: record({ id }),
    decide: (input) => (turn) => ({ done: act(turn, turn.state.require(Characters, input.id)) }),
  });
  const table = Table.create({ ...century, commands: [...century.commands, faulty] }, { name: 'Test' });
  const { character } = table.gm.run('centuryNpcCreate', { name: 'Thug' });
  const before = table.save();
  expect(() => table.gm.run('faulty', { id: character.id })).toThrow(message);
  expect(table.save()).toBe(before);
});
