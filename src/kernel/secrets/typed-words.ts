// What in an event's data someone may have typed. Any text counts, unless it is plainly the program's own.

/** Stands where struck words stood. */
export const STRUCK = '[struck]';

/** Fields that hold typed words, whatever those look like. */
export const PROSE_FIELD =
  /^(text|title|reason|note|description|pronouns|cause|demand|deed|item|name)$|Name$|Text$/;
export const ID_FIELD = /^id$|Ids?$/;
/** A key of an enum, a hash or a time. */
const MACHINE_TEXT = /^([A-Z][A-Z\d_]*|[\da-f]{32,}|\d{4}-\d\d-\d\d([T ][\d:.]+Z?)?)?$/;
/** What a roll is made with. These come off a sheet, and were not written for the occasion. */
const TRAIT_FIELD = /^(skill|knacks?|label)$|Label$/;

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

const isTyped = (text: string, field: string) =>
  PROSE_FIELD.test(field) || !(ID_FIELD.test(field) || MACHINE_TEXT.test(text));

const isSeat = (value: Fields) => 'role' in value && 'revoked' in value;

/** A sealed choice, opened: `contents` repeats the choice as JSON. */
const isOpenedSlip = (value: Fields): value is Fields & { contents: string } =>
  'commitment' in value && typeof value.contents === 'string';

/** Whether it holds typed words, besides the names of those who act and of what they roll. */
export function holdsWords(value: unknown, field = ''): boolean {
  if (typeof value === 'string') return isTyped(value, field) && !TRAIT_FIELD.test(field);
  if (!isFields(value)) return false;
  if (Array.isArray(value)) return value.some((item) => holdsWords(item, field));
  if (('name' in value && 'externalId' in value) || ('dice' in value && 'total' in value)) return false;
  return Object.entries(value).some(
    ([key, inner]) => !['contents', 'seatName', 'notation'].includes(key) && holdsWords(inner, key),
  );
}

function blanked(value: unknown, field: string): unknown {
  if (field === 'externalId') return null;
  if (typeof value === 'string') return isTyped(value, field) ? STRUCK : value;
  if (Array.isArray(value)) return value.map((item) => blanked(item, field));
  if (!isFields(value) || isSeat(value)) return value;
  const fields = Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, blanked(inner, key)]));
  if (!isOpenedSlip(value)) return fields;
  // A slip's proof quotes it whole, so one with words in it reads as if it had never been opened.
  const sealed: unknown = JSON.parse(value.contents);
  return JSON.stringify(blanked(sealed, '')) === JSON.stringify(sealed)
    ? { ...fields, contents: value.contents, salt: value.salt }
    : { ...fields, commitment: null, salt: null, contents: null };
}

/** The same data in the same shape, with its ids, numbers and dice, and none of its words. */
export const withoutWords = (data: object): object => blanked(data, '') as object;
