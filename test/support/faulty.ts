import { gmAnd } from '../../src/kernel/secrets/audiences';
import { defineCommand } from '../../src/kernel/referee/command';
import { flag, record } from '../../src/kernel/input/shapes';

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
