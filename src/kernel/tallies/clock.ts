import type { Documents } from '../state/state';

/** A game's own time, on which a tally can fall due. A moment is a whole number of the clock's ticks. */
export interface GameClock {
  /** The lengths that people count in, the most usual first. */
  units: readonly { label: string; ticks: number }[];
  /** Everyone may know it. */
  now(documents: Documents): number;
  /** Follows the word "due": `at 08:00 on day 4`, `in 1941`. */
  describe(moment: number): string;
}
