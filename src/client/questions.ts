import type { FormField, FormState } from './form-state';

const MOST_CHOICES_TOLD = 25;

export const isEmpty = ({ value }: FormField): boolean =>
  value === null || (Array.isArray(value) && value.length === 0);

/** The first field that keeps a form from being ready: its answer was refused, or it needs one. */
export const nextQuestion = ({ fields }: Pick<FormState, 'fields'>): FormField | undefined =>
  fields.find((field) => field.refusals.length > 0 || (field.required && isEmpty(field)));

/** A field's answer or default, as a person would say it. Null if it has none. */
export function answerText(field: FormField): string | null {
  const { kind, value, choices } = field;
  if (isEmpty(field)) return null;
  if (typeof value === 'boolean' && kind === 'FLAG') return value ? 'yes' : 'no';
  if (typeof value === 'number' && kind === 'MONEY') {
    return (value / 100).toLocaleString('en-US', { style: 'currency', currency: 'USD' });
  }
  const labelOf = (each: unknown) => choices.find((choice) => choice.value === each)?.label ?? String(each);
  return [value].flat().map(labelOf).join(', ');
}

/** What sending a form would do and what has been answered, as one line: `Shoot. Distance: Far. Stake: 2.` */
export function formText({ submitLabel, fields }: Pick<FormState, 'submitLabel' | 'fields'>): string {
  const told = fields.filter(
    (field) => !isEmpty(field) && field.value !== false && !(field.advanced && field.value === 0),
  );
  return [submitLabel, ...told.map((field) => `${field.label}: ${answerText(field)}`)]
    .map((part) => `${part}.`)
    .join(' ');
}

/** A field as lines of plain text, for a tool that has no buttons. */
export function questionLines(field: FormField): string[] {
  const { label, hint, kind, choices, seenBy, refusals } = field;
  const how = { FLAG: '(yes or no)', CHOICES: '(one or more)' }[kind as string];
  const untold = choices.length - MOST_CHOICES_TOLD;
  return [
    ...refusals.map(({ message }) => message),
    [`${label}?`, how, hint, seenBy && `Read by: ${seenBy}.`].filter(Boolean).join(' '),
    ...choices
      .slice(0, MOST_CHOICES_TOLD)
      .map((choice) => `- ${choice.label}${choice.detail ? `: ${choice.detail}` : ''}`),
    ...(untold > 0 ? [`… and ${untold} more.`] : []),
  ];
}
