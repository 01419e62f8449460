import * as v from 'valibot';

// A shape also says what it is for, so that its GraphQL input and its plain form are both made from it.

export type Shape = v.GenericSchema;

/** What kind of value a shape takes. The builders in shapes.ts set it. */
export type Sort =
  | { is: 'ID' | 'FLAG' | 'TIME' | 'DICE' | 'JSON' }
  | { is: 'TEXT' | 'LONG_TEXT'; max: number }
  | { is: 'NUMBER' | 'MONEY'; min: number; max: number }
  | { is: 'ENUM'; options: readonly string[]; enumName: string | undefined }
  | { is: 'LIST'; item: Shape; max: number }
  | { is: 'RECORD'; entries: Record<string, Shape>; typeName?: string; typeDescription?: string };

/** How a form presents a field. */
export interface Presentation {
  /** For a player, where the description is for a programmer. */
  hint?: string;
  /** Rarely needed, so a client may fold it away. */
  advanced?: boolean;
  /** Who will read what is typed. */
  seenBy?: string;
  /** A form asks only a GM for a field that is the GM's, and asks nobody for one that is for programs. */
  only?: 'GM' | 'PROGRAMS';
  /** For text that holds a key, such as `BLUES_SINGER`, which people read as Blues Singer. */
  isKey?: boolean;
  /** For an enum: each value's label, or its label and what it means. */
  labels?: Readonly<Record<string, string | readonly [label: string, detail: string]>>;
}

interface Notes extends Presentation {
  sort?: Sort;
  label?: string;
  description?: string;
}

export interface Described extends Notes {
  sort: Sort;
  optional: boolean;
  /** What stands in when it is left out. Null if nothing does. */
  fallback: unknown;
}

const noted = <Noted extends Shape>(shape: Noted, notes: Notes): Noted =>
  v.pipe(shape as Shape, v.metadata({ ...notes })) as Shape as Noted;

export const sorted = <Sorted extends Shape>(shape: Sorted, sort: Sort): Sorted => noted(shape, { sort });

/** Gives a field its label on a form, and its description in the schema. */
export const about = <Field extends Shape>(
  shape: Field,
  label: string,
  description: string,
  presentation: Presentation = {},
): Field => noted(shape, { label, description, ...presentation });

const notesOn = (shape: Shape): Notes => ({
  ...('wrapped' in shape && notesOn(shape.wrapped as Shape)),
  ...v.getMetadata(shape),
});

const descriptions = new WeakMap<Shape, Described>();

export function describe(shape: Shape): Described {
  let described = descriptions.get(shape);
  if (!described) {
    const { sort, ...notes } = notesOn(shape);
    if (!sort) throw new Error(`Build "${notes.label ?? shape.type}" from kernel/input/shapes.ts.`);
    const optional = shape.type === 'nullish' || shape.type === 'optional';
    const fallback = optional ? v.getDefault(shape as v.NullishSchema<Shape, v.Default<Shape, null>>) : null;
    described = { ...notes, sort, optional, fallback: fallback ?? null };
    descriptions.set(shape, described);
  }
  return described;
}

export function entriesOf(shape: Shape): Record<string, Shape> {
  const { sort, label } = describe(shape);
  if (sort.is !== 'RECORD') throw new Error(`"${label ?? shape.type}" has no fields.`);
  return sort.entries;
}
