/** `+2`, `-1`, `+0`. */
export const signed = (value: number): string => (value < 0 ? `${value}` : `+${value}`);

/** `1 hit`, `2 hits`. */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

/** `5 cents`, `$3`, `$1.50`. */
export function dollars(cents: number): string {
  if (cents < 0) return `-${dollars(-cents)}`;
  if (cents < 100) return counted(cents, 'cent');
  return `$${(cents / 100).toFixed(cents % 100 === 0 ? 0 : 2)}`;
}

/** `Rex`, `Rex and Betsy`, `Rex, Betsy and Rosie`. */
export const listed = (items: readonly string[]): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.slice(-1).join('')}`;

/** `FAST_TALK` as `Fast Talk`. */
export const titled = (key: string): string =>
  key
    .toLowerCase()
    .replaceAll('_', ' ')
    .replace(/(^| )\p{L}/gu, (start) => start.toUpperCase());

/** Ends a sentence whose last words are a user's, who may have ended it already. */
export const ended = (sentence: string): string => (/[.!?…]\s*$/u.test(sentence) ? sentence : `${sentence}.`);

/** `1 day, 2 hours and 5 minutes`. */
export function span(seconds: number): string {
  const parts: [number, string][] = [
    [Math.floor(seconds / 86_400), 'day'],
    [Math.floor(seconds / 3_600) % 24, 'hour'],
    [Math.floor(seconds / 60) % 60, 'minute'],
    [seconds % 60, 'second'],
  ];
  return (
    listed(parts.filter(([count]) => count > 0).map(([count, unit]) => counted(count, unit))) || 'no time'
  );
}

/** An ISO time as `2027-01-31 19:30:00 UTC`. */
export const readableTime = (time: string): string => `${time.slice(0, 10)} ${time.slice(11, 19)} UTC`;

/** A text's lines, less the blank ones. */
export const linesOf = (text: string): string[] =>
  text.split(/\r\n?|[\n\u2028\u2029]/).filter((line) => line.trim() !== '');
