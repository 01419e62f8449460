import { gmAnd } from '../../src/kernel/audiences';
import { defineCommand } from '../../src/kernel/command';
import { flag, record } from '../../src/kernel/shapes';

/** Stands for a rule with a bug in it. */
export const FAILS_AFTER_ROLLING = defineCommand({
  name: 'faulty',
  by: 'GM',
  permanent: true,
  input: record({ secret: flag() }),
  decide: (input) => (turn) => {
    turn.head = { ...turn.head, name: 'Half done' };
    turn.diceFor(input.secret ? gmAnd() : null).draw('D6', 2);
    throw new Error('The rule broke.');
  },
});
