import * as v from 'valibot';
import { LIMITS } from '../rules/limits';
import { INVALID_INPUT, type Refusal } from '../rules/refusals';
import { sorted } from './described';

export { about } from './described';

// The building blocks of every input. Each message continues a sentence that starts with the field's name.

const BLANK = /^[\s\p{Default_Ignorable_Code_Point}]*$/u;
const CONTROL = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u;
const CONTROL_BUT_LAYOUT = /(?![\t\n\r])[\p{Cc}\p{Cs}]/u;
/** What word processors and PDFs put for a soft break, a page break or a new paragraph. */
const PASTED_BREAK = /[\v\f\u0085\u2028\u2029]/g;

const words = (length: number, forbidden: RegExp) =>
  v.pipe(
    v.string('must be text'),
    v.maxLength(length, `must be at most ${length} characters long`),
    v.check((value) => !BLANK.test(value), 'must not be blank'),
    v.check((value) => !forbidden.test(value), 'must not contain control characters or broken Unicode'),
  );

/** One line, stored as given: a name, a key or an external id. */
export const name = sorted(words(LIMITS.nameLength, CONTROL), { is: 'TEXT', max: LIMITS.nameLength });
/** Text of several lines, with a limit of its own. */
export const longText = (length: number) =>
  sorted(
    v.pipe(
      v.string('must be text'),
      v.transform((pasted) => pasted.replace(PASTED_BREAK, '\n')),
      words(length, CONTROL_BUT_LAYOUT),
    ),
    { is: 'LONG_TEXT', max: length },
  );
/** A reason or a note, which may run to several lines. */
export const text = longText(LIMITS.textLength);
/** Any text passes, because a malformed id is treated as an unknown one. */
export const id = sorted(v.string('must be an id'), { is: 'ID' });
/** For a handle that is only looked up, such as a key. */
export const anyText = sorted(v.string('must be text'), { is: 'TEXT', max: LIMITS.nameLength });
/** True or false, with no default. */
export const yesNo = sorted(v.boolean('must be true or false'), { is: 'FLAG' });
export const flag = (fallback = false) => v.nullish(yesNo, fallback);
/** An object whose fields something else checks. */
export const json = sorted(
  v.custom<Record<string, unknown>>(
    (given) => typeof given === 'object' && given !== null && !Array.isArray(given),
    'must be an object',
  ),
  { is: 'JSON' },
);

export const int = (min: number = -LIMITS.balance, max: number = LIMITS.balance) =>
  sorted(
    v.pipe(
      v.number('must be a whole number'),
      v.integer('must be a whole number'),
      v.minValue(min, `must be at least ${min}`),
      v.maxValue(max, `must be at most ${max}`),
    ),
    { is: 'NUMBER', min, max },
  );

/** Money, which a form takes in dollars. */
export const cents = (min: number = -LIMITS.balance, max: number = LIMITS.balance) =>
  sorted(int(min, max), { is: 'MONEY', min, max });

/** `Date` would take the 30th of February for a day in March. */
const isRealDay = (text: string) => new Date(text.slice(0, 10)).getUTCDate() === Number(text.slice(8, 10));

export const NOT_A_TIME = 'must be a time such as 2030-01-31T18:00:00Z';

const NO_ZONE = 'needs a time zone: end it with Z for UTC, or with an offset such as +01:00';

const TYPED_TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(:\d\d(?:\.\d+)?)? ?(?:(Z)|([+-]\d\d):?(\d\d)?)?$/;

/** A time as people type it, in the form of RFC 3339: the seconds are optional, and a space may stand for the T. */
export function tidyTime(typed: string): string {
  const [whole, day = '', minute = '', second = ':00', utc = '', hours, minutes = '00'] =
    TYPED_TIME.exec(typed.trim().toUpperCase()) ?? [];
  return whole ? `${day}T${minute}${second}${hours ? `${hours}:${minutes}` : utc}` : typed;
}

/** What to say of a tidied time that is not valid. */
export const faultInTime = (text: string): string => (/T[\d:.]+$/.test(text) ? NO_ZONE : NOT_A_TIME);

/** A moment in real time, as a Date or as text with a zone. It comes through as an ISO time in UTC. */
export const time = sorted(
  v.pipe(
    v.union(
      [
        v.date(),
        v.pipe(
          v.string(),
          v.transform(tidyTime),
          v.isoTimestamp(({ input }) => faultInTime(input)),
          v.check((text) => !v.ISO_TIMESTAMP_REGEX.test(text) || isRealDay(text), NOT_A_TIME),
        ),
      ],
      NOT_A_TIME,
    ),
    v.transform((given) => new Date(given)),
    v.date(NOT_A_TIME),
    v.transform((date) => date.toISOString()),
    // Times are compared as text, which holds only for years of four digits.
    v.regex(/^[1-9]/, NOT_A_TIME),
  ),
  { is: 'TIME' },
);

/** `enumName` is its type in the schema, which may have more values than this field takes. */
export const oneOf = <const Options extends readonly string[]>(options: Options, enumName?: string) =>
  sorted(v.picklist(options, `must be one of ${options.join(', ')}`), { is: 'ENUM', options, enumName });

export const list = <Item extends v.GenericSchema>(item: Item, max: number = LIMITS.listLength) =>
  sorted(v.pipe(v.array(item, 'must be a list'), v.maxLength(max, `must hold at most ${max} entries`)), {
    is: 'LIST',
    item,
    max,
  });

/** What real dice showed. A form asks only a seat that may type them in. */
export const realDice = sorted(list(int()), { is: 'DICE' });

/** Left out and null both come through as null. */
export const maybe = <Shape extends v.GenericSchema>(shape: Shape) =>
  v.nullish(shape, null as v.Default<Shape, null | undefined> & null);

/** Left out and null both come through as the fallback. */
export const or = v.nullish;

export const record = <Entries extends v.ObjectEntries>(entries: Entries) =>
  sorted(
    v.strictObject(entries, (issue) => {
      if (issue.expected === 'never') return 'is not a known field';
      return issue.expected === 'Object' ? 'must be an object' : 'is required';
    }),
    { is: 'RECORD', entries },
  );

/** A command's whole input, which the schema names after the command. Give each entry an `about`. */
export const commandInput = <Entries extends v.ObjectEntries>(typeDescription: string, entries: Entries) =>
  sorted(record(entries), { is: 'RECORD', entries, typeDescription });

/** An input that is part of another, or that several commands share. */
export const inputType = <Entries extends v.ObjectEntries>(
  typeName: string,
  typeDescription: string,
  entries: Entries,
) => sorted(record(entries), { is: 'RECORD', entries, typeName, typeDescription });

export interface Parsed<Value> {
  /** Present when the types and sizes are right, so that the rules can look for further faults. */
  value: Value | undefined;
  refusals: Refusal[];
}

/** A field as a form would label it: `kits.0.cashCents` is `Cash in cents`. */
function labelOf(field: string): string {
  const words = (field.split('.').findLast((step) => !/^\d+$/.test(step)) ?? field)
    .replace(/(?<=.)Id(s?)$/, '$1')
    .replace(/(?<=.)(Cents|Minutes|Seconds)$/, 'In$1')
    .replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** A player may have typed a command's values, so its messages use labels. A wrong type is a programmer's slip. */
export const parseTyped = <Value>(shape: v.GenericSchema<unknown, Value>, input: unknown): Parsed<Value> =>
  parseInput(shape, input, labelOf);

export function parseInput<Value>(
  shape: v.GenericSchema<unknown, Value>,
  input: unknown,
  nameOfValue = (field: string) => field,
): Parsed<Value> {
  const parsed = v.safeParse(shape, input ?? {}, { abortPipeEarly: true });
  const issues = parsed.issues ?? [];
  const refusals = issues.slice(0, LIMITS.listLength).map((issue) => {
    const field = v.getDotPath(issue) ?? undefined;
    const subject = field && issue.kind === 'validation' ? nameOfValue(field) : field;
    return INVALID_INPUT(`${subject ?? 'The input'} ${issue.message}.`, { field });
  });
  const usable = parsed.typed && issues.every((issue) => issue.type === 'check');
  return { value: usable ? parsed.output : undefined, refusals };
}
