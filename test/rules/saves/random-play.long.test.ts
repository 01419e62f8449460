import { century } from '../../../src/games/century/game';
import { fate } from '../../../src/games/fate/game';
import { QueryRefused } from '../../../src/kernel/rules/refusals';
import { verify } from '../../../src/kernel/saves';
import { Table } from '../../../src/kernel/table/table';
import { seeded } from '../../support/random';
import { exportOf, must, PLAY_TIME, provablePlay, savedAgain } from '../../support/saves';

const FIRST_SEED = Number(process.env.SEED ?? 1939);
const SEEDS = [FIRST_SEED, FIRST_SEED + 1];

function answerOf(seat, query, args) {
  try {
    return seat.query(query, args);
  } catch (error) {
    if (error instanceof QueryRefused) return 'refused';
    throw error;
  }
}

/** What each seat is shown of the state of play. */
function viewsOf(game, table) {
  const ids = exportOf(table.gm).documents.map(({ id }) => id);
  const characters = table.gm.query('characters', { includeRetired: true }).nodes;
  return table.gm.query('seats').nodes.map(({ id }) => {
    const seat = table.as(id);
    return {
      seats: seat.query('seats', { includeRevoked: true }),
      waitingOn: seat.query('waitingOn'),
      sheets: seat.query('characters', { includeRetired: true }),
      characters: characters.map(({ id: characterId }) =>
        ['ledger', 'actions', 'characterSheet'].map((query) => seat.query(query, { characterId })),
      ),
      game: game.queries.map(({ name }) =>
        [{}, ...ids.map((id) => ({ id }))].map((args) => answerOf(seat, name, args)),
      ),
    };
  });
}

function historyOf(seat) {
  const events = [];
  for (let page; page?.pageInfo.hasNextPage !== false; events.push(...page.nodes)) {
    page = seat.query('events', { first: 200, after: page?.pageInfo.endCursor });
  }
  return events;
}

/** The same table, had nobody sealed what an export leaves out. */
function withoutSlips(game, table) {
  const save = JSON.parse(table.save());
  const leftOut = game.kinds.filter((kind) => kind.neverExported).map(({ name }) => name);
  save.documents = save.documents.filter(({ kind }) => !leftOut.includes(kind));
  return Table.open(game, save, { now: PLAY_TIME });
}

describe.each([century, fate])('$title', (game) => {
  describe.each(SEEDS)('seed %i', (seed) => {
    test('export then import gives the same views, and play goes on', () => {
      const { bot, playOn } = provablePlay(game, seed, 40);
      for (let leg = 0; leg < 2; leg++) {
        const { table } = bot;
        const { ids, dice } = seeded(`${seed}:${leg}`);
        bot.table = Table.open(game, savedAgain(table.gm.query('campaignExport')), {
          ids,
          dice,
          now: PLAY_TIME,
        });
        expect(viewsOf(game, bot.table)).toEqual(viewsOf(game, withoutSlips(game, table)));
        const known = new Set(historyOf(table.gm).map(({ id }) => id));
        for (const id of bot.seatIds) {
          expect(historyOf(bot.table.as(id)).slice(0, -1)).toEqual(
            historyOf(table.as(id)).filter(({ id }) => known.has(id)),
          );
        }
        expect(playOn(60).filter(({ payload }) => payload.events.length > 0)).not.toEqual([]);
      }
    });

    test('a table that is saved and opened again and again plays as one that is not', () => {
      const [steady, restless] = [0, 1].map(() => provablePlay(game, seed, 20));
      const [steadyIds, restlessIds] = [0, 1].map(() => seeded(`${seed}:later`).ids);
      steady.bot.table = Table.open(game, steady.bot.table.save(), { ids: steadyIds, now: PLAY_TIME });
      // Salts are random, and so are the commitments made with them.
      const unsalted = (moves) => JSON.parse(JSON.stringify(moves).replace(/[0-9a-f]{64}/g, ''));
      for (let leg = 0; leg < 12; leg++) {
        const save = restless.bot.table.save();
        restless.bot.table = Table.open(game, save, { ids: restlessIds, now: PLAY_TIME });
        expect(restless.bot.table.save()).toBe(save);
        expect(unsalted(restless.playOn(10))).toEqual(unsalted(steady.playOn(10)));
      }
    });

    test("every seat's export verifies, with every draw accounted for", () => {
      const { table, seatIds } = provablePlay(game, seed, 200).bot;
      const [{ draws }] = must(table.gm, 'diceSeedRotate').events;
      for (const id of seatIds) {
        const file = exportOf(table.as(id));
        // A secret roll is drawn beside the stream, under a salt of its own.
        const secret = new Set(JSON.stringify(file.journal).match(/"counter":\d+,"salt":"[^"]+"/g)).size;
        expect(verify(file)).toMatchObject({
          fault: null,
          rolls: { verified: draws + secret, liveSeed: 0 },
        });
      }
    });
  });
});
