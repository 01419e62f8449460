import { DIE_KINDS, type DieKind, dieName } from '../dice/rolls';
import { listed, signed } from '../text/phrases';
import { plainly, type Reading } from './reading';

export const MOST_DICE = 100;
export const LARGEST_MODIFIER = 1_000;

const FUDGE_FACES: Record<string, number> = { '+': 1, '-': -1, '0': 0 };

/** What real dice showed: `3 5`, `3, 5`, or for Fudge dice `++-0` or `1 1 -1 0`. The rules judge the faces. */
export function parseFaces(typed: string): Reading<number[]> {
  const text = plainly(typed).replace(/^\[(.*)\]$/, '$1');
  const symbols = text.replace(/[\s,;]/g, '');
  if (/^[-+0]+$/.test(symbols)) return { value: Array.from(symbols, (symbol) => FUDGE_FACES[symbol] ?? 0) };
  const words = text.split(/[\s,;]+|(?<=\d)(?=[+-]\d)/).filter(Boolean);
  if (words.length === 0 || !words.every((word) => /^([+-]|[+-]?\d{1,3})$/.test(word))) {
    return { problem: 'Type what each die shows, such as 3 5, or ++-0 for Fudge dice.' };
  }
  return { value: words.map((word) => FUDGE_FACES[word] ?? Number(word)) };
}

export interface DiceSum {
  terms: { kind: DieKind; count: number }[];
  modifier: number;
}

const TERM = String.raw`(?:\d*d(?:\d+|f|%)|\d+)`;
const SUM = new RegExp(String.raw`^[+-]?\s*${TERM}(?:\s*[+-]\s*${TERM})*(?=\s|$)`, 'i');
const ADVICE = 'Type dice such as 2d6+1, 1d6+1d12 or 4dF.';

/** Parts the dice at the start of a text from the words after them. */
export function splitDice(typed: string): { dice: string; rest: string } {
  const text = typed.trim();
  const dice = SUM.exec(text.replace(/[\u2212\u2010-\u2015]/g, '-'))?.[0] ?? text;
  return { dice, rest: text.slice(dice.length).trim() };
}

/** A sum of dice as players write it: `2d6+1`, `1D20 + 4`, `d6+d12`, `4dF` or `d%`. */
export function parseDice(typed: string): Reading<DiceSum> {
  const text = plainly(typed).toLowerCase();
  if (SUM.exec(text)?.[0] !== text) return { problem: ADVICE };
  const sum: DiceSum = { terms: [], modifier: 0 };
  for (const [, sign, digits, sides] of text
    .replace(/\s/g, '')
    .matchAll(/([+-]?)(?=[\dd])(\d*)(d[\df%]+)?/g)) {
    if (sides === undefined) {
      sum.modifier += Number(`${sign ?? ''}${digits ?? ''}`);
      continue;
    }
    const kind = DIE_KINDS.find((known) => dieName(known).toLowerCase() === sides.replace('%', '100'));
    if (!kind) return { problem: `There is no ${sides}. The dice are ${listed(DIE_KINDS.map(dieName))}.` };
    if (sign === '-') return { problem: 'Dice can be added, but not taken away. Roll those apart.' };
    sum.terms.push({ kind, count: digits ? Number(digits) : 1 });
  }
  if (sum.terms.length === 0 || sum.terms.some(({ count }) => count === 0)) return { problem: ADVICE };
  if (sum.terms.reduce((all, { count }) => all + count, 0) > MOST_DICE) {
    return { problem: `Roll at most ${MOST_DICE} dice at once.` };
  }
  if (!(Math.abs(sum.modifier) <= LARGEST_MODIFIER)) {
    return { problem: `Add or take away at most ${LARGEST_MODIFIER}.` };
  }
  return { value: sum };
}

/** `1d6+1d12+2`. */
export const diceNotation = ({ terms, modifier }: DiceSum): string =>
  terms.map(({ kind, count }) => `${count}${dieName(kind)}`).join('+') + (modifier ? signed(modifier) : '');
