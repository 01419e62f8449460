import type { GameClock } from '../../../kernel/tallies/clock';
import { yearOf } from './calendar';

export const gameClock: GameClock = {
  units: [{ label: 'Years', ticks: 1 }],
  now: yearOf,
  describe: (year) => `in ${year}`,
};
