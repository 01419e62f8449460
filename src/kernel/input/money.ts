import { LIMITS } from '../rules/limits';
import { plainly, type Reading } from './reading';

const ADVICE = 'Type an amount such as 2.50, 1,000 or 50¢.';
const TOO_LARGE = `That is too much. The most is $${(LIMITS.balance / 100).toLocaleString('en-US')}.`;

const SIGNED = /^([+-]?) ?\$? ?([+-]?)([\d.,'’ ]+?) ?(\$|dollars?|¢|c|cents?)?$/i;
// One or two digits after the last mark are cents, whichever mark it is. Three are a group of thousands.
const GROUPED_AMOUNT = /^([1-9]\d{0,2}([.,'’ ])\d{3}(?:\2\d{3})*)(?:([.,])(\d{0,2}))?$/;
const PLAIN_AMOUNT = /^(\d*)(?:[.,](\d{0,2}))?$/;

/** Dollars as people type them, in cents: `2,50`, `$1,000.5`, `1.000,50`, `-3` or `50¢`. */
export function parseMoney(typed: string): Reading<number> {
  const [, before = '', after = '', amount = '', unit = ''] = SIGNED.exec(plainly(typed)) ?? [];
  const parts = /\d/.test(amount) && !(before && after) ? wholeAndFraction(amount) : undefined;
  const inCents = /^[¢c]/i.test(unit);
  if (!parts || (inCents && parts.fraction)) return { problem: ADVICE };
  const cents = inCents ? parts.whole : parts.whole * 100 + Number(parts.fraction.padEnd(2, '0'));
  if (cents > LIMITS.balance) return { problem: TOO_LARGE };
  return { value: cents > 0 && before + after === '-' ? -cents : cents };
}

function wholeAndFraction(amount: string): { whole: number; fraction: string } | undefined {
  const plain = PLAIN_AMOUNT.exec(amount);
  if (plain) return { whole: Number(plain[1]), fraction: plain[2] ?? '' };
  const [, whole, groupMark, decimalMark, fraction = ''] = GROUPED_AMOUNT.exec(amount) ?? [];
  // `2.500` is $2.50 to one typist and $2,500 to another.
  if (!whole || groupMark === decimalMark || /^\d+\.\d{3}$/.test(amount)) return undefined;
  return { whole: Number(whole.replace(/\D/g, '')), fraction };
}
