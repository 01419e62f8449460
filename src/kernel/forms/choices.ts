import { nameContains } from '../text/names';
import type { ChoiceValue } from './action';

/** Text that may be costly, such as odds. A function is called only if the caller asked for it. */
export type Lazy = string | null | undefined | (() => string | null | undefined);

export const textOf = (lazy: Lazy): string | null => (typeof lazy === 'function' ? lazy() : lazy) ?? null;

export interface Choice<Value = ChoiceValue> {
  value: Value;
  label: string;
  /** What it means or costs, or its odds. */
  detail?: Lazy;
}

/** Choices that may be too many to load, such as a campaign's characters. */
export interface ChoiceSearch<Value = ChoiceValue> {
  /** The first that have the typed text in their labels. */
  find(typed: string | null, limit: number): Choice<Value>[];
  get(value: ChoiceValue): Choice<Value> | undefined;
}

export type Choices<Value = ChoiceValue> = readonly Choice<Value>[] | ChoiceSearch<Value>;

/** Past this many, a form lists the first and asks for part of a name. */
export const MOST_CHOICES = 200;

export function searchOf(choices: Choices): ChoiceSearch {
  if ('get' in choices) return choices;
  return {
    find: (typed, limit) =>
      choices.filter(({ label }) => typed === null || nameContains(label, typed)).slice(0, limit),
    get: (value) => choices.find((choice) => choice.value === value),
  };
}

/** Choices whose values are their own labels, such as names. */
export const plainChoices = (values: readonly string[]): Choice<string>[] =>
  values.map((value) => ({ value, label: value }));
