import * as v from 'valibot';
import { defineKind } from '../../../kernel/state/documents';
import type { Documents } from '../../../kernel/state/state';
import { int } from '../../../kernel/input/shapes';
import { shown } from '../../../kernel/secrets/veil';
import type { GameClock } from '../../../kernel/tallies/clock';
import { readableIds } from './character';
import { MINUTES_A_DAY } from './phrases';

const shape = v.object({
  id: v.string(),
  /** Since the campaign began. */
  minutes: int(0),
});
export type Clock = v.InferOutput<typeof shape>;

export const Clocks = defineKind<Clock>({
  name: 'century.clock',
  noun: 'clock',
  shape,
  knownTo: 'everyone',
  fields: shown('id', 'minutes'),
});

/** One for each character who is out, so that moving the clock reads only those who might wake. */
export const Knockouts = defineKind({
  name: 'century.knockout',
  noun: 'knockout',
  shape: v.object({ id: v.string(), characterId: v.string() }),
  knownTo: (knockout, viewer, state) => readableIds(state, viewer, [knockout.characterId]).size > 0,
  fields: shown('id', 'characterId'),
});

export const knockoutId = (characterId: string): string => `${characterId}:knockout`;

export const knockedOutIds = (documents: Documents): string[] =>
  documents.list(Knockouts).map(({ characterId }) => characterId);

export const clockOf = (documents: Documents): Clock =>
  documents.get(Clocks) ?? { id: Clocks.name, minutes: 0 };

/** The clock as people read it. */
export interface Time {
  minutes: number;
  day: number;
  /** `08:05`. */
  time: string;
}

function timeAt(minutes: number): Time {
  const time = [Math.floor(minutes / 60) % 24, minutes % 60]
    .map((part) => `${part}`.padStart(2, '0'))
    .join(':');
  return { minutes, day: Math.floor(minutes / MINUTES_A_DAY) + 1, time };
}

export const timeOf = (documents: Documents): Time => timeAt(clockOf(documents).minutes);

export const gameClock: GameClock = {
  units: [
    { label: 'Days', ticks: MINUTES_A_DAY },
    { label: 'Weeks', ticks: 7 * MINUTES_A_DAY },
    { label: 'Hours', ticks: 60 },
    { label: 'Minutes', ticks: 1 },
  ],
  now: (documents) => clockOf(documents).minutes,
  describe(minutes) {
    const { day, time } = timeAt(minutes);
    return `at ${time} on day ${day}`;
  },
};
