import { describe, type Described, type Shape } from '../input/described';
import { titled } from '../text/phrases';
import type { FieldKind } from './action';
import { type Choice, type Choices, type ChoiceSearch, type Lazy, searchOf } from './choices';

type EntryOf<Value> = Value extends readonly (infer Entry)[] ? Entry : Value;

/** What the rules know of a field, beyond its shape. */
export interface Asking<Value = unknown> {
  /** What a sensible player would pick. It is passed over if it is not among the choices. */
  default?: Value | null | undefined;
  /** The only answers allowed. */
  choices?: Choices<EntryOf<Value>>;
  /** For an enum: the values that are legal now. */
  among?: readonly EntryOf<Value>[];
  /** For an enum: what a value would mean now, in place of its usual detail. */
  detail?(value: EntryOf<Value>): string | null | undefined;
  /** For text, which may also be anything else. */
  suggestions?: readonly Choice<string>[];
  /** Says why the form is closed, if it needs a choice and there is none. */
  ifNone?: string;
  label?: string;
  hint?: Lazy;
  required?: boolean;
  advanced?: boolean;
  seenBy?: string;
  /** Bounds a number, or how many are chosen or listed. */
  min?: number;
  max?: number;
}

/** A field of a form, before it has been answered. */
export interface Question {
  name: string;
  label: string;
  hint: Lazy;
  kind: FieldKind;
  shape: Shape;
  required: boolean;
  advanced: boolean;
  default: unknown;
  /** What the command assumes if the field is left out. */
  fallback: unknown;
  choices: ChoiceSearch | null;
  ifNone: string;
  min: number | null;
  max: number | null;
  seenBy: string | null;
}

function enumChoices({ sort, labels }: Described, asking: Asking): Choice[] | undefined {
  const values = sort.is === 'LIST' ? describe(sort.item) : { sort, labels };
  if (values.sort.is !== 'ENUM') return undefined;
  return ((asking.among ?? values.sort.options) as string[]).map((value) => {
    const named = labels?.[value] ?? values.labels?.[value] ?? titled(value);
    const [label, usual] = typeof named === 'string' ? [named] : named;
    return { value, label, detail: () => asking.detail?.(value) ?? usual };
  });
}

export const choicesFor = (described: Described, asking: Asking): Choices | undefined =>
  (asking.choices as Choices | undefined) ?? enumChoices(described, asking);

function kindOf(name: string, { sort }: Described, hasChoices: boolean): FieldKind {
  if (hasChoices) return sort.is === 'LIST' ? 'CHOICES' : 'CHOICE';
  if (
    sort.is === 'ID' ||
    sort.is === 'ENUM' ||
    sort.is === 'LIST' ||
    sort.is === 'RECORD' ||
    sort.is === 'JSON'
  ) {
    throw new Error(`The form's field ${name} needs choices.`);
  }
  return sort.is;
}

export function questionOf(name: string, shape: Shape, asking: Asking): Question {
  const described = describe(shape);
  const { sort, fallback } = described;
  const choices = choicesFor(described, asking);
  const kind = kindOf(name, described, choices !== undefined);
  const offered = choices ?? asking.suggestions;
  const required = asking.required ?? (!described.optional || (kind === 'CHOICES' && (asking.min ?? 0) > 0));
  const bounded = kind !== 'CHOICE';
  const least = 'min' in sort ? sort.min : kind === 'CHOICES' ? Number(required) : null;
  const label = asking.label ?? described.label ?? name;
  return {
    name,
    label,
    hint: asking.hint ?? described.hint,
    kind,
    shape,
    // There is no "none" to choose where leaving it out means something.
    required: required || (kind === 'CHOICE' && fallback !== null),
    advanced: asking.advanced ?? (!required && (described.advanced ?? kind === 'DICE')),
    default: asking.default ?? fallback,
    fallback,
    choices: offered ? searchOf(offered) : null,
    ifNone: asking.ifNone ?? `There is nothing to choose for "${label}" now.`,
    min: bounded ? (asking.min ?? least) : null,
    max: bounded ? (asking.max ?? ('max' in sort ? sort.max : null)) : null,
    seenBy: asking.seenBy ?? described.seenBy ?? null,
  };
}
