import type { ActionChoice } from '../../kernel/forms/action';
import { listed } from '../../kernel/text/phrases';
import type { SeatVerb } from '../interactions/ids';
import type { Block } from '../screens/paging';
import { button, type Input, MOST, rows, section, select, text } from '../screens/parts';
import { bold, moment, plain, problem, quoted, small } from '../screens/words';
import type { Filling } from '../store/drafts';
import { asTyped, choicesOf, chosenIn, type Field, isEmpty, isTyped, markOf, stretchOf } from './fields';

// How each kind of field looks in a message.

/** In place of a choice's mark: clears the answer. */
export const NOTHING = '-';

const BUTTON_LABEL = 24;

const EXAMPLES: Partial<Record<Field['kind'], string>> = {
  MONEY: 'Such as 2.50',
  TIME: 'Such as 2 days, or 8 hours',
  DICE: 'What each die shows, such as 3 5, or ++-0',
};

/** Makes the id of a component that belongs to this field. */
type IdOf = (verb: SeatVerb, ...args: (string | number)[]) => string;

const titleOf = (field: Field) =>
  `${bold(field.label, 100)}${field.required && isEmpty(field) ? ' · needed' : ''}`;

const faultsOf = ({ refusals }: Field) => refusals.slice(0, 2).map(({ message }) => problem(message, 200));

const readersOf = ({ seenBy }: Field) => seenBy && `Who reads this: ${seenBy}`;

function flagBlock(field: Field, idOf: IdOf): Block {
  const on = field.value === true;
  const toggle = button(on ? '✓ Yes' : 'No', idOf('pick', markOf(!on)), on ? 'main' : 'plain');
  return [section(text(bold(field.label, 100), small(field.hint, 200), ...faultsOf(field)), toggle)];
}

/** One tap each, where a select takes two. */
function buttonsBlock(field: Field, choices: ActionChoice[], idOf: IdOf): Block {
  const buttons = choices.map(({ value, label }) => {
    if (value !== field.value) return button(label, idOf('pick', markOf(value)));
    return button(`✓ ${label}`, idOf('pick', field.required ? markOf(value) : NOTHING), 'main');
  });
  // A long list of details would push Send off a phone's screen, so it shrinks once a choice is made.
  const brief = choices.length > MOST.buttons && !isEmpty(field);
  const details = choices
    .filter(({ value }) => !brief || value === field.value)
    .map(({ label, detail }) => detail && `-# ${bold(label, 40)}: ${plain(detail, brief ? 250 : 120)}`);
  return [text(titleOf(field), small(field.hint, 200), ...details, ...faultsOf(field)), ...rows(...buttons)];
}

function selectParts(field: Field, draft: Filling, idOf: IdOf, searchable: boolean): Block {
  const { choices, offset, count, search } = stretchOf(field, draft);
  const chosen = chosenIn(field);
  const many = field.kind === 'CHOICES';
  const options = choices.map(({ value, label, detail }) => ({
    value: markOf(value),
    label,
    detail,
    chosen: chosen.includes(value),
  }));
  const marked = options.filter((option) => option.chosen).length;
  const most = many ? Math.max(Math.min(options.length, field.max ?? Infinity), marked, 1) : 1;
  const long = choicesOf(field).length > MOST.options;
  const prompt = isTyped(field) ? 'Or pick a suggestion' : many ? 'Choose any' : 'Choose';
  const place = long ? ` (${offset + 1} to ${offset + options.length} of ${count})` : '';
  return [
    ...(options.length > 0
      ? [select(idOf('pick'), prompt + place, options, field.required && !many ? 1 : 0, most)]
      : []),
    ...rows(
      offset > 0 && button('‹', idOf('list', Math.max(offset - MOST.options, 0))),
      offset + options.length < count && button('More ›', idOf('list', offset + MOST.options)),
      long && searchable && button(search ? `Search: ${search}` : 'Search', idOf('search')),
    ),
  ];
}

/** A closed select shows only the label of what is chosen, and a paged one may not show even that. */
function choiceSummary(field: Field, draft: Filling): string | null {
  const choices = choicesOf(field);
  const chosen = choices.filter(({ value }) => chosenIn(field).includes(value));
  const [only, another] = chosen;
  if (stretchOf(field, draft).count === 0) return small('Nothing matches that search.');
  if (!only) return null;
  if (choices.length <= MOST.options) return another ? null : only.detail && plain(only.detail, 200);
  return plain(
    another || !only.detail ? listed(chosen.map(({ label }) => label)) : `${only.label}: ${only.detail}`,
    250,
  );
}

function countOf({ kind, min, max }: Field): string | null {
  if (kind !== 'CHOICES' || min === null || min < 2) return null;
  return `Choose ${min === max ? '' : 'at least '}${min}.`;
}

function typedValue(field: Field): string | null {
  const typed = asTyped(field);
  if (!typed.trim()) return null;
  const isMoment = field.kind === 'TIME' && field.refusals.length === 0 && !Number.isNaN(Date.parse(typed));
  return isMoment ? `> ${moment(typed, 'f')}` : quoted(typed, 350);
}

/** A modal would cut off what is past its own limit. */
export const fitsModal = (field: Field): boolean => asTyped(field).length <= MOST.typed;

function typedBlock(field: Field, draft: Filling, idOf: IdOf): Block {
  const words = [titleOf(field), typedValue(field), small(field.hint, 200), small(readersOf(field), 150)];
  if (!fitsModal(field))
    return [text(...words, '-# This is too long to edit in Discord. Use the play page.')];
  const style = field.required && isEmpty(field) ? 'main' : 'plain';
  return [
    section(
      text(...words, ...faultsOf(field)),
      button(isEmpty(field) ? 'Write' : 'Change', idOf('write'), style),
    ),
    ...selectParts(field, draft, idOf, false),
  ];
}

export function fieldBlock(field: Field, fields: Field[], draft: Filling, idOf: IdOf): Block {
  if (field.kind === 'FLAG') return flagBlock(field, idOf);
  if (isTyped(field)) return typedBlock(field, draft, idOf);
  const choices = choicesOf(field);
  // The first question is the one most often changed, so it may take a second row.
  const mostButtons = field === fields[0] ? 2 * MOST.buttons : MOST.buttons;
  const short = choices.length <= mostButtons && choices.every(({ label }) => label.length <= BUTTON_LABEL);
  if (field.kind !== 'CHOICES' && short) return buttonsBlock(field, choices, idOf);
  // The form itself narrows a list that is too long to send.
  const searchable = !fields.some(({ name }) => name === `${field.name}.find`);
  const hint = [countOf(field), field.hint].filter(Boolean).join(' ');
  return [
    text(titleOf(field), small(hint, 200), choiceSummary(field, draft), ...faultsOf(field)),
    ...selectParts(field, draft, idOf, searchable),
  ];
}

export const inputOf = (field: Field): Input => ({
  id: markOf(field.name),
  label: field.label,
  description: readersOf(field) ?? field.hint,
  placeholder: EXAMPLES[field.kind] ?? (field.seenBy ? field.hint : null),
  value: asTyped(field),
  long: field.kind === 'LONG_TEXT' || asTyped(field).includes('\n'),
  max: field.kind === 'TEXT' || field.kind === 'LONG_TEXT' ? field.max : null,
});
