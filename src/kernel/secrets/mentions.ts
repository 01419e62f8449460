import { ID_FIELD, PROSE_FIELD } from './typed-words';

const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;

/** These are no documents' ids. */
const FOREIGN_FIELD = /^(ruleId|externalId|salt)$/;

function mentioned(value: unknown, field: string): string[] {
  if (typeof value === 'string') {
    // Whether typed words make a secret would tell their writer whom an id belongs to.
    if (FOREIGN_FIELD.test(field) || PROSE_FIELD.test(field)) return [];
    return ID_FIELD.test(field) ? [value] : (value.match(UUID) ?? []);
  }
  if (typeof value !== 'object' || value === null) return [];
  if (Array.isArray(value)) return value.flatMap((item) => mentioned(item, field));
  return Object.entries(value).flatMap(([key, inner]) => [
    ...(key.match(UUID) ?? []),
    ...mentioned(inner, key),
  ]);
}

/** Every id in an event's data: in a field that is named for one, under any other name, as a key, or within a text. */
export const idsMentionedIn = (data: object): string[] => [...new Set(mentioned(data, ''))];
