import fc from 'fast-check';
import { century } from '../../../src/games/century/game';
import { fate } from '../../../src/games/fate/game';
import { COMMON_QUERIES } from '../../../src/kernel/queries';
import { randomPlay } from '../../support/bot';
import { invent } from '../../support/invent';
import { seeded } from '../../support/random';

const ROUNDS = 4;
const OPEN_MOVES = 40;
const SECRET_MOVES = 25;

/** Every query of a game, asked of each character and with made-up arguments that are the same at each look. */
function lookAround(seat, game, ids) {
  const seen = {};
  for (const { name, args } of [...COMMON_QUERIES, ...game.queries]) {
    if (/Catalog|Pyramid|BestMode|DuelOdds|Spending/.test(name)) continue;
    const aboutOne = args.entries.characterId || name === 'character';
    for (const id of aboutOne ? ids : ids.slice(0, 1)) {
      const random = { ...seeded(name), chance: () => false };
      const given = invent(args, { random, idFor: () => id });
      if (args.entries.characterId) given.characterId = id;
      try {
        seen[`${name} ${id}`] = seat.query(name, given);
      } catch (error) {
        seen[`${name} ${id}`] = error.refusals ?? error;
        expect(error).toHaveProperty('refusals');
      }
    }
  }
  return seen;
}

/** The one thing that may show is that the revision moved, which leaves a gap in an export's journal. */
function withoutRevision(seen, ids) {
  const { revision, cursor, ...campaign } = seen[`campaign ${ids[0]}`];
  const file = JSON.parse(seen[`campaignExport ${ids[0]}`]);
  const exported = {
    ...file,
    campaign: { ...file.campaign, revision: 0 },
    journal: file.journal.filter(Boolean),
  };
  return { ...seen, [`campaign ${ids[0]}`]: campaign, [`campaignExport ${ids[0]}`]: exported };
}

test.each([century, fate])(
  'in random play of $title, a command that tells the table nothing changes nothing that it can see',
  (game) => {
    const kept = new Set();
    const property = fc.property(fc.nat(), (seed) => {
      // Real dice, since a secret roll must not move the count of draws.
      const { table, bot, step, play } = randomPlay(game, seed, { dice: undefined });
      for (let round = 0; round < ROUNDS; round++) {
        for (let count = 0; count < OPEN_MOVES; count++) step();
        const [gm, onlooker] = [bot.seatIds[0], table.as(bot.seatIds.at(-1))];
        const visibility = round % 2 === 0 ? 'HIDDEN' : 'MASKED';
        const npcCreate = game.commands.find(({ name }) => name.endsWith('NpcCreate')).name;
        const { character } = play({
          seatId: gm,
          command: npcCreate,
          input: { name: 'X', visibility },
        }).payload;
        const ids = [character.id, bot.cast()[0].id];
        const look = () => withoutRevision(lookAround(onlooker, game, ids), ids);
        const heard = () => onlooker.query('events', { last: 1 }).nodes[0].id;

        let before = look();
        for (let count = 0; count < SECRET_MOVES; count++) {
          const [move, lastHeard] = [bot.secretMove(character), heard()];
          if (play(move).payload.refusals.length > 0) continue;
          // Hiding an item takes it off an open sheet without a word, since a word would point at it.
          if (heard() === lastHeard && !move.command.endsWith('ItemConceal')) {
            kept.add(move.command);
            expect({ move, seen: look() }).toEqual({ move, seen: before });
          } else before = look();
        }
      }
    });
    fc.assert(property, { numRuns: 2, endOnFailure: true });
    expect(kept.size).toBeGreaterThan(8);
  },
);
