import { century } from '../../../src/games/century/game';
import { fate } from '../../../src/games/fate/game';
import { randomPlay } from '../../support/bot';
import { accepted } from '../../support/combat';

/** Its reason names a modifier that the table sees in each roll, and its form says so. */
const NAMES_A_MODIFIER = 'centurySituationSet';

test.each([century, fate])('a reason never reaches a spectator in random play of $title', (game) => {
  const { table, bot, play } = randomPlay(game, 7);
  const commands = new Set();
  for (let count = 0; count < 300; count++) {
    const move = bot.next();
    const reasoned = typeof move.input?.reason === 'string' && move.command !== NAMES_A_MODIFIER;
    const { payload } = play(
      reasoned ? { ...move, input: { ...move.input, reason: 'For the BOOKS' } } : move,
    );
    if (reasoned && payload.refusals.length === 0) commands.add(move.command);
  }
  const spectator = table.as(
    accepted(table.gm.run('seatCreate', { name: 'Eve', role: 'SPECTATOR' })).seat.id,
  );
  expect(commands.size).toBeGreaterThan(2);
  expect(spectator.query('campaignExport')).not.toContain('BOOKS');
});
