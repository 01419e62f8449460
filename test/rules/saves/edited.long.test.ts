import { century } from '../../../src/games/century/game';
import { fate } from '../../../src/games/fate/game';
import { FileRefused } from '../../../src/kernel/saves';
import { Table } from '../../../src/kernel/table/table';
import { Bot, randomPlay } from '../../support/bot';
import { editAtRandom } from '../../support/edits';
import { seeded } from '../../support/random';
import { exportOf, PLAY_TIME } from '../../support/saves';

const SEED = process.env.SEED ?? '1939';
/** `EDITS=2000 npm test -- test/rules/saves/edited` looks for longer. */
const EDITS = Number(process.env.EDITS ?? 60);
const EDITS_PER_EXPORT = 6;
const EXPORTS_PER_CAMPAIGN = 10;
const MOVES = 15;

/** Exports from all through random play. */
function* exportsOf(game) {
  for (let campaign = 0; ; campaign++) {
    const { table, bot, step } = randomPlay(game, `${SEED}:${campaign}`);
    for (let stop = 0; stop < EXPORTS_PER_CAMPAIGN; stop++) {
      for (let move = 0; move < 25; move++) step();
      yield { file: exportOf(table.gm), bot };
    }
  }
}

/** Throws if a rule fails, or if a deadline passes twice. */
function playOn(game, table, clock, seed, earlier) {
  const seatIds = [table.gm.id, ...table.gm.query('seats').nodes.map(({ id }) => id)];
  // An edit may have revoked a seat, and the GM then plays its characters.
  const seated = { gm: table.gm, as: (id) => (seatIds.includes(id) ? table.as(id) : table.gm) };
  const bot = Object.assign(new Bot(seated, game, seeded(seed), () => clock.now), {
    opening: [].values(),
    known: new Map(earlier.known),
    seatIds,
  });
  for (let move = 1; move <= MOVES; move++) {
    const { seatId, command, input } = bot.next();
    bot.saw(seated.as(seatId).run(command, input));
    if (move % 5 > 0) continue;
    clock.now = new Date(clock.now.getTime() + 86_400_000);
    table.playDeadlines();
    const { revision } = table.gm.query('campaign');
    table.playDeadlines();
    if (table.gm.query('campaign').revision > revision) throw new Error('A deadline passed twice.');
  }
}

test.each([century, fate])(
  'an edited export of $title is refused by its path, or plays on',
  (game) => {
    const tally = { refused: 0, played: 0 };
    const wedged = [];
    const exports = exportsOf(game);
    let source;
    for (let edit = 0; edit < EDITS; edit++) {
      if (edit % EDITS_PER_EXPORT === 0) {
        source = exports.next().value;
        // No check may refuse what was played legally.
        Table.open(game, source.file, { now: PLAY_TIME });
      }
      const seed = `${SEED}:edit ${edit}`;
      const file = structuredClone(source.file);
      const change = editAtRandom(file, seeded(seed));
      const clock = { now: PLAY_TIME() };
      try {
        const { ids, dice } = seeded(`${seed}:table`);
        playOn(game, Table.open(game, file, { ids, dice, now: () => clock.now }), clock, seed, source.bot);
        tally.played++;
      } catch (error) {
        if (error instanceof FileRefused) tally.refused++;
        else wedged.push(`${seed}: ${change}: ${error.stack.split('\n', 4).join(' ').replace(/\s+/g, ' ')}`);
      }
    }
    expect(wedged).toEqual([]);
    expect(Math.min(tally.refused, tally.played)).toBeGreaterThan(EDITS / 10);
  },
  3_600_000,
);
