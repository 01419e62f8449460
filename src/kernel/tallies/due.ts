import type { Game, Wait } from '../game';
import type { Picture } from '../secrets/picture';
import { tallySet } from './commands';
import { standing } from './tallies';
import { talliesIn } from './views';

/** Being due is read off the clock and never stored, so undoing or importing the clock needs no more. */
export const dueTallies = (game: Game, picture: Picture): Wait[] =>
  talliesIn(game, picture)
    .filter(({ isDue }) => isDue)
    .map((tally) => ({
      seatId: null,
      characterId: null,
      subjectId: tally.id,
      mutation: tallySet.name,
      summary: `${tally.title} fell due ${tally.due ?? ''}, and stands at ${standing(tally)}.`,
    }));
