import type { ActionChoice, ActionField } from '../../kernel/forms/action';
import { nameContains } from '../../kernel/text/names';
import { dollars, signed } from '../../kernel/text/phrases';
import { digest } from '../digest';
import { MOST } from '../screens/parts';
import type { Filling } from '../store/drafts';

// What the app needs to know of a form's field, apart from how it looks.

export type Field = Omit<ActionField, 'refusals'> & { refusals: { message: string }[] };

/** The field by which a form notices that someone else has changed what it edits. */
export const VERSION = 'version';

/** Names a field or a choice inside a component, where its own name may not fit. */
export const markOf = (value: unknown): string => digest(value, 8);

export const isEmpty = ({ value }: Field): boolean =>
  value === null || value === '' || (Array.isArray(value) && value.length === 0);

export const needsAnswer = (field: Field): boolean =>
  field.refusals.length > 0 || (field.required && isEmpty(field));

export const chosenIn = ({ value }: Field): unknown[] => (value === null ? [] : [value].flat());

/** What can be picked. A short range of numbers is quicker to pick from than to type. */
export function choicesOf({ kind, choices, min, max }: Field): ActionChoice[] {
  if (kind !== 'NUMBER' || min === null || max === null || max - min >= MOST.options) return choices;
  return Array.from({ length: max - min + 1 }, (_, step) => min + step).map((value) => ({
    value,
    label: min < 0 && value !== 0 ? signed(value) : `${value}`,
    detail: null,
  }));
}

/** Whether it is answered in a modal. */
export const isTyped = (field: Field): boolean =>
  !['CHOICE', 'CHOICES', 'FLAG'].includes(field.kind) &&
  (field.kind !== 'NUMBER' || choicesOf(field).length === 0);

/** A typed field's value, as someone would type it. */
export function asTyped({ kind, value }: Field): string {
  if (value === null) return '';
  if (typeof value === 'string') return value;
  if (Array.isArray(value)) return value.join(' ');
  return kind === 'MONEY' && typeof value === 'number' ? dollars(value) : JSON.stringify(value);
}

export interface Stretch {
  choices: ActionChoice[];
  offset: number;
  /** How many there are to page through, after any search. */
  count: number;
  search: string;
}

/** The part of a field's choices that one select shows. */
export function stretchOf(field: Field, { lists }: Filling): Stretch {
  const all = choicesOf(field);
  const { offset = 0, search = '' } = all.length > MOST.options ? (lists[field.name] ?? {}) : {};
  const found = search ? all.filter(({ label }) => nameContains(label, search)) : all;
  const from = offset < found.length ? offset : 0;
  return { choices: found.slice(from, from + MOST.options), offset: from, count: found.length, search };
}

/** A rarely needed field is folded away, unless it has been answered or is at fault. */
export const shownFields = (fields: Field[], { showsAdvanced, answers }: Filling): Field[] =>
  fields.filter(
    (field) =>
      !field.advanced ||
      showsAdvanced ||
      needsAnswer(field) ||
      (answers[field.name] != null && field.name !== VERSION),
  );
