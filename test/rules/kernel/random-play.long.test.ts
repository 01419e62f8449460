import fc from 'fast-check';
import { century } from '../../../src/games/century/game';
import { fate } from '../../../src/games/fate/game';
import { Table } from '../../../src/kernel/table/table';
import { randomPlay } from '../../support/bot';

const STEPS = 120;
const undo = (table) => table.gm.run('commandUndo', { reason: 'A test' });
const overSeeds = (check) => fc.assert(fc.property(fc.nat(), check), { numRuns: 3, endOnFailure: true });

/** A note's version rises with an undo too, so that an edit begun before it is noticed. */
const unversioned = (key, value) => (key === 'version' ? undefined : value);

/** Every stored document by its id, secrets included. */
const documentsOf = (table) =>
  Object.fromEntries(
    JSON.parse(table.save(), unversioned).documents.map((document) => [document.id, document]),
  );

describe.each([century, fate])('in random play of $title', (game) => {
  test('a command and then its undo restore the state, but for choices that were revealed', () => {
    const SEALED = /^(century\.(declaration|standing-order)|fate\.plan)$/;
    const REVEALS = ['century.round.resolved', 'fate.planning.closed'];
    const undone = new Set();
    overSeeds((seed) => {
      const { table, step, play } = randomPlay(game, seed);
      for (let count = 0; count < STEPS; count++) {
        const before = documentsOf(table);
        const { payload, ...move } = step();
        if (payload.refusals.length > 0 || /^(seat|dice|commandUndo|eventStrike)/.test(move.command))
          continue;

        expect(undo(table).refusals).toEqual([]);
        const after = documentsOf(table);
        if (payload.events.some(({ type }) => REVEALS.includes(type))) {
          for (const { id, kind } of Object.values(before))
            if (SEALED.test(kind) && !after[id]) delete before[id];
        }
        expect({ move, documents: after }).toEqual({ move, documents: before });
        undone.add(move.command);
        play(move);
      }
    });
    expect(undone.size).toBeGreaterThan(15);
  });

  test('an action that is ready as it is listed is accepted', () => {
    let tried = 0;
    overSeeds((seed) => {
      const { table, bot, step } = randomPlay(game, seed);
      for (let count = 1; count <= STEPS; count++) {
        step();
        if (count % 15 !== 0) continue;
        const { id, ownerId } = bot.random.pick(table.gm.query('characters').nodes);
        const seat = table.as((bot.random.chance(60) && ownerId) || bot.seatIds[0]);
        const save = table.save();
        for (const action of seat.query('actions', { characterId: id }).filter(({ ready }) => ready)) {
          const { refusals } = Table.open(game, save, { now: () => new Date('2030-01-01') })
            .as(seat.id)
            .perform(action);
          expect({ label: action.label, refusals }).toEqual({ label: action.label, refusals: [] });
          tried++;
        }
      }
    });
    expect(tried).toBeGreaterThan(30);
  });
});
