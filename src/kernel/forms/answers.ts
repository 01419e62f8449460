import * as v from 'valibot';
import { parseFaces } from '../input/dice';
import { parseMoment } from '../input/moments';
import { parseMoney } from '../input/money';
import { parseWhole } from '../input/numbers';
import type { Reading } from '../input/reading';
import { LIMITS } from '../rules/limits';
import { nameKey, sameName } from '../text/names';
import { counted, dollars } from '../text/phrases';
import type { ChoiceValue } from './action';
import { type ChoiceSearch, MOST_CHOICES } from './choices';
import type { Question } from './question';

// An answer comes as a value from a program, or as text from a person. Either is read here.

export const isBlank = (answer: unknown): boolean =>
  answer == null || (typeof answer === 'string' && answer.trim() === '');

const isChoiceValue = (answer: unknown): answer is ChoiceValue =>
  typeof answer === 'number' ||
  typeof answer === 'boolean' ||
  (typeof answer === 'string' && answer.length <= LIMITS.nameLength * 2);

/** By its value, or else by its label, so that a line of text can answer. */
function readChoice(choices: ChoiceSearch | null, answer: unknown): Reading<ChoiceValue> {
  const problem = 'That is not one of the choices.';
  if (!choices || !isChoiceValue(answer)) return { problem };
  const exact = choices.get(answer);
  if (exact) return { value: exact.value };
  const typed = String(answer);
  // Names are compared without their punctuation, which would take -1 for 1.
  const number = parseWhole(typed).value;
  if (number !== undefined) {
    const numbered =
      choices.get(number) ?? choices.find(null, MOST_CHOICES).find(({ label }) => label === typed.trim());
    return numbered ? { value: numbered.value } : { problem };
  }
  const [named, another] = [...choices.find(typed, MOST_CHOICES), ...choices.find(null, MOST_CHOICES)]
    .filter(({ value, label }) => sameName(label, typed) || sameName(String(value), typed))
    .filter((choice, index, all) => all.findIndex(({ value }) => value === choice.value) === index);
  if (another) return { problem: 'Several choices have that name. Pick one from the list.' };
  return named ? { value: named.value } : { problem };
}

function readChoices({ choices, min, max }: Question, answer: unknown): Reading<ChoiceValue[]> {
  const picks: unknown[] = Array.isArray(answer) ? answer : [answer];
  if (max !== null && picks.length > max) return { problem: `Choose at most ${max}.` };
  const values = new Set<ChoiceValue>();
  for (const pick of picks) {
    const { value } = readChoice(choices, pick);
    if (value === undefined) return { problem: 'One of those is not among the choices.' };
    values.add(value);
  }
  const tooFew = values.size > 0 && values.size < (min ?? 0);
  return tooFew ? { problem: `Choose ${min === max ? '' : 'at least '}${min}.` } : { value: [...values] };
}

const YES = ['yes', 'y', 'true', 'on'];
const NO = ['no', 'n', 'false', 'off'];

function readFlag(typed: string): Reading<boolean> {
  const word = nameKey(typed);
  return [...YES, ...NO].includes(word) ? { value: YES.includes(word) } : { problem: 'Answer yes or no.' };
}

function readTyped({ kind }: Question, typed: string, now: string): Reading<unknown> {
  if (kind === 'LONG_TEXT') return { value: typed };
  if (kind === 'TEXT') return { value: typed.trim() };
  if (typed.length > LIMITS.textLength) return { problem: 'That is too long.' };
  if (kind === 'FLAG') return readFlag(typed);
  if (kind === 'MONEY') return parseMoney(typed);
  if (kind === 'DICE') return parseFaces(typed);
  return kind === 'TIME' ? parseMoment(typed, now) : parseWhole(typed);
}

function outOfBounds({ kind, min, max }: Question, value: unknown): string | undefined {
  if (typeof value === 'string' && max !== null && value.length > max) {
    return `That is ${counted(value.length - max, 'character')} too long.`;
  }
  if (typeof value !== 'number') return undefined;
  const shown = kind === 'MONEY' ? dollars : String;
  if (min !== null && value < min) return `The least is ${shown(min)}.`;
  return max !== null && value > max ? `The most is ${shown(max)}.` : undefined;
}

export function readAnswer(question: Question, answer: unknown, now: string): Reading<unknown> {
  if (question.kind === 'CHOICE') return readChoice(question.choices, answer);
  if (question.kind === 'CHOICES') return readChoices(question, answer);
  const read = typeof answer === 'string' ? readTyped(question, answer, now) : { value: answer };
  if (read.problem !== undefined) return read;
  const problem = outOfBounds(question, read.value);
  if (problem) return { problem };
  const [issue] = v.safeParse(question.shape, read.value, { abortEarly: true }).issues ?? [];
  return issue ? { problem: `This ${issue.message}.` } : read;
}

/** Stands in for a missing answer while a form finds out whether it is open. No caller sees it. */
export function anyAnswer({ kind, choices, min, max }: Question, now: string): unknown {
  const first = choices?.find(null, Math.max(min ?? 1, 1)).map(({ value }) => value) ?? [];
  if (kind === 'CHOICES') return first;
  if (kind === 'NUMBER' || kind === 'MONEY') return Math.min(Math.max(min ?? 1, 1), max ?? Infinity);
  if (kind === 'TIME') return parseMoment('1 day', now).value;
  if (kind === 'FLAG') return false;
  if (kind === 'DICE') return [1];
  return first[0] ?? (kind === 'CHOICE' ? null : 'it');
}
