import type { GameClock } from '../../../kernel/tallies/clock';
import { CAMPAIGN_YEAR } from '../content/ages';

export const gameClock: GameClock = {
  units: [{ label: 'Years', ticks: 1 }],
  now: () => CAMPAIGN_YEAR,
  describe: (year) => `in ${year}`,
};
