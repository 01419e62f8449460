import fc from 'fast-check';
import { century } from '../../../src/games/century/game';
import { fate } from '../../../src/games/fate/game';
import { randomPlay } from '../../support/bot';

const STEPS = 120;
const undo = (table) => table.gm.run('commandUndo', { reason: 'A test' });
const overSeeds = (check) => fc.assert(fc.property(fc.nat(), check), { numRuns: 3, endOnFailure: true });

/** Every stored document by its id, secrets included. */
const documentsOf = (table) =>
  Object.fromEntries(JSON.parse(table.save()).documents.map((document) => [document.id, document]));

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
        if (payload.refusals.length > 0 || /^(seat|dice|commandUndo)/.test(move.command)) continue;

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

  test('every action reported open is accepted, and every other is refused for the reasons given', () => {
    const tried = { open: 0, closed: 0 };
    overSeeds((seed) => {
      const { table, bot, step } = randomPlay(game, seed);
      for (let count = 1; count <= STEPS; count++) {
        step();
        if (count % 15 !== 0) continue;
        const { id, ownerId } = bot.random.pick(table.gm.query('characters').nodes);
        const seat = table.as((bot.random.chance(60) && ownerId) || bot.random.pick(bot.seatIds));
        for (const { label, mutation, input, open, refusals } of seat.query('actions', { characterId: id })) {
          const sent = seat.perform({ mutation, input });
          expect({ label, open, refusals }).toEqual({
            label,
            open: sent.refusals.length === 0,
            refusals: sent.refusals,
          });
          tried[open ? 'open' : 'closed']++;
          // Undoing a reveal clears choices, so the rest of the list would no longer hold.
          if (sent.events.some(({ type }) => type === 'century.round.resolved')) break;
          if (open) undo(table);
        }
      }
    });
    expect(Math.min(tried.open, tried.closed)).toBeGreaterThan(50);
  });
});
