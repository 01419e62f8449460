import { graphql, type ResultOf } from 'rulekeeper/client';

export const FORM = graphql(`
  query ActionForm($key: String!, $answers: JSON) {
    action(key: $key, answers: $answers) {
      key
      name
      label
      hint
      characterId
      subjectId
      fields {
        name
        label
        hint
        kind
        required
        advanced
        value
        choices {
          value
          label
          detail
        }
        min
        max
        seenBy
        refusals {
          message
        }
      }
      outlook
      submitLabel
      confirm
      mutation
      input
      options
      ready
      onlyWarned
      refusals {
        message
      }
    }
  }
`);

/** An action, worked out by the server for some answers. */
export type Form = NonNullable<ResultOf<typeof FORM>['action']>;
export type FormField = Form['fields'][number];
export type Answers = Readonly<Record<string, unknown>>;

export const isBlank = (value: unknown) =>
  value === null || value === undefined || value === '' || (Array.isArray(value) && value.length === 0);

export const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** The field that the server puts before a very long list of choices, to narrow it. */
export const isSearch = ({ name }: FormField) => name.endsWith('.find');

export const isProse = (field: FormField) =>
  (field.kind === 'TEXT' || field.kind === 'LONG_TEXT') && !isSearch(field);

/** The answers, less any choice that the form no longer offers. The same object if there is none. */
export function withoutLapsed(answers: Answers, fields: readonly FormField[]): Answers {
  const kept = new Map(Object.entries(answers));
  for (const { name, kind, choices, refusals } of fields) {
    const answer = kept.get(name);
    if (refusals.length === 0 || isBlank(answer)) continue;
    const isOffered = (value: unknown) => choices.some((choice) => choice.value === value);
    if (kind === 'CHOICE' && !isOffered(answer)) kept.delete(name);
    if (kind === 'CHOICES' && Array.isArray(answer)) kept.set(name, answer.filter(isOffered));
  }
  const left = Object.fromEntries(kept);
  return isSame(left, answers) ? answers : left;
}

/** Whether `latest` would send, or override, anything that was not on the screen that showed `shown`. */
export function holdsSurprise(latest: Form, shown: Form, answers: Answers): boolean {
  if (latest.onlyWarned && !isSame(latest.refusals, shown.refusals)) return true;
  return latest.fields.some(({ name, value }) => {
    const seen = shown.fields.find((field) => field.name === name);
    if (!seen) return !isBlank(value) && value !== false;
    return !(name in answers) && !isSame(value, seen.value);
  });
}
