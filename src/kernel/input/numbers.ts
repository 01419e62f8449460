import { plainly, type Reading } from './reading';

/** A whole number as people type it: `+2`, `-1` or `1,000`. */
export function parseWhole(typed: string): Reading<number> {
  const [, sign, digits] = /^([+-]?) ?(\d{1,15}|\d{1,3}(?:[, ]\d{3}){1,4})$/.exec(plainly(typed)) ?? [];
  if (digits === undefined) return { problem: 'Type a whole number, such as 3 or -1.' };
  const size = Number(digits.replace(/\D/g, ''));
  return { value: sign === '-' && size > 0 ? -size : size };
}
