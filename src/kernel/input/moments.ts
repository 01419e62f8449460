import * as v from 'valibot';
import { plainly, type Reading } from './reading';
import { time } from './shapes';

const SECONDS_IN = { w: 604_800, d: 86_400, h: 3_600, m: 60, s: 1 };
const PART =
  /(\d{1,4}) ?(w(?:eeks?)?|d(?:ays?)?|h(?:ours?|rs?)?|m(?:inutes?|ins?)?|s(?:econds?|ecs?)?)(?![a-z])/g;

/** A moment as people type it, as an ISO time: `in 2 days`, `1h 30m`, or `2030-01-31 18:00 +01:00`. */
export function parseMoment(typed: string, now: string): Reading<string> {
  const text = plainly(typed).toLowerCase();
  const parts = [...text.matchAll(PART)];
  const isSpan = parts.length > 0 && /^(in|and|[+, ])*$/.test(text.replace(PART, ''));
  const seconds = parts.reduce(
    (all, [, count, unit = '']) => all + Number(count) * SECONDS_IN[unit[0] as keyof typeof SECONDS_IN],
    0,
  );
  const read = v.safeParse(time, isSpan ? new Date(Date.parse(now) + seconds * 1_000) : text);
  return read.success
    ? { value: read.output }
    : {
        problem: 'Type how long from now, such as 2 days, or a time with its zone: 2030-01-31 18:00 +01:00.',
      };
}
