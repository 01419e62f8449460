import type * as v from 'valibot';
import { describe, entriesOf, type Shape } from '../input/described';
import { about, flag, maybe, name as line } from '../input/shapes';
import type { Refusal } from '../rules/refusals';
import type { ChoiceValue } from './action';
import type { Choices, Lazy } from './choices';
import type { Envelope, Paper, Path } from './paper';
import { type Asking, choicesFor, questionOf } from './question';

type Key<Given> = keyof Given & string;
type At<Given, Field extends keyof Given> = NonNullable<Given[Field]>;
type EntryAt<Given, Field extends keyof Given> =
  At<Given, Field> extends readonly (infer Entry)[] ? Entry : never;

/** A question that is no field of the input. `decides` names the fields, or the codes, whose refusals are shown beside it. */
type Aside<Value> = Asking<Value> & { decides?: readonly string[] };

interface Listing<Entry> {
  min?: number;
  max?: number;
  /** The entries that it starts with. */
  defaults?: readonly Partial<Entry>[];
}

/** A list's entry is there once its first question has an answer. Until then it asks no other. */
interface Entry {
  number: number;
  required: boolean;
  /** What the first answer is called. Null if there was none, and undefined until it is asked. */
  title?: string | null;
}

interface Place {
  shape: Shape;
  /** What its fields' names start with. It differs from the path once a list's entry has been cleared. */
  prefix: string;
  path: Path;
  defaults?: object | null | undefined;
  entry?: Entry | undefined;
  /** If given, no other field is asked. */
  settable?: readonly string[] | undefined;
}

const CAPTION = about(maybe(line), 'What it is for', 'The caption.', { advanced: true });

/**
 * What the rules write a form with. Each question gives back its answer, or null while it has none,
 * so a later question can depend on it. `Given` is the command's input, or a part of it.
 */
export class Form<Given = Record<string, unknown>> {
  readonly #paper: Paper;
  readonly #place: Place;
  readonly #judge: (input: object) => Refusal[];
  readonly #asked = new Set<string>();

  constructor(paper: Paper, place: Place, judge: (input: object) => Refusal[]) {
    this.#paper = paper;
    this.#place = place;
    this.#judge = judge;
  }

  /** The command's whole input so far. */
  get input(): Readonly<Record<string, unknown>> {
    return this.#paper.input;
  }

  /** As an ISO time. */
  get now(): string {
    return this.#paper.filling.now;
  }

  /** Asks for a field of the input, unless this seat may not set it. A list of texts is asked one at a time. */
  ask<Field extends Key<Given>>(key: Field, asking: Asking<At<Given, Field>> = {}): At<Given, Field> | null {
    const shape = this.#take(key);
    const described = describe(shape);
    if (!this.#maySet(key, shape)) return null;
    const more: Asking = { default: this.#defaultOf(key), ...(asking as Asking) };
    const path = [...this.#place.path, key];
    if (described.sort.is === 'LIST' && !choicesFor(described, more)) {
      return this.#askTexts(key, shape, described.sort, more) as At<Given, Field>;
    }
    const value = this.#put(key, shape, more, [path]);
    // Left out, it would stay as it is; a default that was cleared must say so.
    const cleared = more.default != null && described.optional && described.fallback === null;
    if (value !== null || (cleared && this.#place.entry?.title !== null)) this.#paper.write(path, value);
    return value as At<Given, Field> | null;
  }

  /** Asks for each of these fields, with nothing to add to its shape. */
  plainly(...keys: Key<Given>[]): void {
    for (const key of keys) {
      const shape = this.#take(key);
      if (!this.#maySet(key, shape)) continue;
      const { sort, optional, label = key, hint, advanced } = describe(shape);
      if (sort.is === 'LIST' && describe(sort.item).sort.is === 'RECORD') {
        this.each(key, {}, (entry) => entry.rest());
      } else if (sort.is !== 'RECORD') {
        this.ask(key);
      } else if (
        !optional ||
        this.flag(key, label, { hint, advanced, default: this.#defaultOf(key) != null })
      ) {
        this.part(key).rest();
      }
    }
  }

  /** Asks plainly for every field that has been neither given nor asked, but for these. */
  rest(...except: Key<Given>[]): void {
    const left = Object.entries(entriesOf(this.#place.shape)).filter(
      ([key, shape]) =>
        !this.#asked.has(key) &&
        !(except as string[]).includes(key) &&
        this.#paper.read([...this.#place.path, key]) === undefined &&
        describe(shape).only !== 'PROGRAMS' &&
        this.#maySet(key, shape),
    );
    this.plainly(...left.map(([key]) => key as Key<Given>));
  }

  /** Sets a field of the input without asking. */
  set<Field extends Key<Given>>(key: Field, value: Given[Field]): void {
    this.#take(key);
    if (this.#place.entry?.title !== null) this.#paper.write([...this.#place.path, key], value);
  }

  /** The form of a field that has fields of its own. */
  part<Field extends Key<Given>>(
    key: Field,
    defaults?: Partial<At<Given, Field>> | null,
  ): Form<At<Given, Field>> {
    const { prefix, path, entry } = this.#place;
    const start = defaults ?? (this.#defaultOf(key) as object | undefined);
    const place = { shape: this.#take(key), prefix: `${prefix}${key}.`, path: [...path, key] };
    const settable = this.#maySet(key, place.shape) ? undefined : [];
    return new Form(this.#paper, { ...place, defaults: start, entry, settable }, this.#judge);
  }

  /** The form of a JSON field that holds another command's input. */
  over(key: Key<Given>, shape: Shape, defaults: object, settable?: readonly string[]): Form {
    this.#take(key);
    return new Form(this.#paper, { shape, prefix: '', path: [key], defaults, settable }, this.#judge);
  }

  /** Asks for a list, one entry at a time. An entry whose first question has no answer is left out. */
  each<Field extends Key<Given>>(
    key: Field,
    listing: Listing<EntryAt<Given, Field>>,
    askEntry: (entry: Form<EntryAt<Given, Field>>, earlier: readonly EntryAt<Given, Field>[]) => void,
  ): EntryAt<Given, Field>[] {
    const shape = this.#take(key);
    const { sort, optional } = describe(shape);
    if (sort.is !== 'LIST') throw new Error(`${key} is not a list.`);
    if (!this.#maySet(key, shape) || this.#place.entry?.title === null) return [];
    const { defaults = (this.#defaultOf(key) ?? []) as object[], min = 0, max = sort.max } = listing;
    const path = [...this.#place.path, key];
    const entries = () => (this.#paper.read(path) ?? []) as EntryAt<Given, Field>[];
    if (!optional || defaults.length > 0) this.#paper.write(path, []);
    this.#slots(key, defaults.length, max, (slot, count) => {
      const entry: Entry = { number: count + 1, required: count < min };
      const place = {
        shape: sort.item,
        prefix: `${this.#place.prefix}${key}.${slot}.`,
        path: [...path, count],
      };
      askEntry(new Form(this.#paper, { ...place, defaults: defaults[slot], entry }, this.#judge), [
        ...entries(),
      ]);
      return entries().length > count;
    });
    return entries();
  }

  /** Asks something that is no field of the input, from a shape with an `about`. Follow it with `set`. */
  aside<Asked extends Shape>(
    name: string,
    shape: Asked,
    asking: Aside<NonNullable<v.InferInput<Asked>>> = {},
  ): NonNullable<v.InferInput<Asked>> | null {
    const places = (asking.decides ?? []).map((key) => [...this.#place.path, key]);
    return this.#put(name, shape, asking, places) as NonNullable<v.InferInput<Asked>> | null;
  }

  /** An aside that picks one of several. It is required unless `required` is false. */
  choose<Value extends ChoiceValue>(
    name: string,
    label: string,
    asking: Aside<Value> & { choices: Choices<Value> },
  ): Value | null {
    return this.aside(name, line, { label, ...(asking as Aside<never>) }) as Value | null;
  }

  /** An aside that is answered yes or no. */
  flag(name: string, label: string, asking: Aside<boolean> = {}): boolean {
    return this.aside(name, FLAG, { label, ...asking }) ?? false;
  }

  /** Asks for the command's caption. */
  caption(asking: Asking<string> & { seenBy: string }): void {
    const caption = this.aside('caption', CAPTION, asking);
    if (caption !== null) this.#paper.options.caption = caption;
  }

  /** Whether the rules would take the input so far, with these changes to its top level. */
  allows(changes: Record<string, unknown>): boolean {
    return this.#judge({ ...this.#paper.input, ...changes }).length === 0;
  }

  /** Says that no answers would do, where the command cannot say so until it has them. */
  close(refusal: Refusal): void {
    this.#paper.close(refusal);
  }

  /** A question to put before sending, if this seat cannot take the action back. */
  confirm(question: string): void {
    this.#paper.confirm = question;
  }

  /** What the answers so far would lead to, such as the odds or the cost. */
  outlook(text: Lazy): void {
    this.#paper.outlook = text;
  }

  /** Text for the button that sends it, in place of the action's label. */
  submitAs(label: string): void {
    this.#paper.submitLabel = label;
  }

  sendAs(envelope: Envelope): void {
    this.#paper.envelope = envelope;
  }

  #take(key: string): Shape {
    const shape = entriesOf(this.#place.shape)[key];
    if (!shape) throw new Error(`The input has no field ${key}.`);
    this.#asked.add(key);
    return shape;
  }

  #defaultOf(key: string): unknown {
    return (this.#place.defaults as Record<string, unknown> | null | undefined)?.[key];
  }

  #maySet(key: string, shape: Shape): boolean {
    if (this.#place.settable?.includes(key) === false) return false;
    const { only, sort } = describe(shape);
    const { byGm, entersDice } = this.#paper.filling;
    return (only !== 'GM' || byGm) && (sort.is !== 'DICE' || entersDice);
  }

  #put(name: string, shape: Shape, asking: Asking, places: Path[]): unknown {
    const { prefix, entry } = this.#place;
    if (entry?.title === null) return null;
    const question = questionOf(prefix + name, shape, asking);
    if (!entry) return this.#paper.ask(question, places);
    if (entry.title !== undefined) {
      return this.#paper.ask({ ...question, label: `${question.label} (${entry.title})` }, places);
    }
    const { number, required } = entry;
    const label = number > 1 ? `${question.label} ${number}` : question.label;
    const first = { ...question, label, required, default: asking.default, fallback: null };
    const value = this.#paper.ask(first, places) as ChoiceValue | null;
    entry.title =
      value === null || value === false ? null : (question.choices?.get(value)?.label ?? String(value));
    return entry.title === null ? null : value;
  }

  #askTexts(key: string, shape: Shape, list: { item: Shape; max: number }, asking: Asking): unknown[] {
    const { label, hint, advanced, seenBy, optional } = describe(shape);
    const { min = 0, max = list.max, default: start, ...more } = asking;
    const defaults = (start ?? []) as unknown[];
    const path = [...this.#place.path, key];
    const texts: unknown[] = [];
    this.#slots(key, defaults.length, max, (slot, count) => {
      const each = {
        hint,
        advanced: count < min ? false : advanced,
        seenBy,
        ...more,
        default: defaults[slot],
      };
      const numbered = `${more.label ?? label ?? key}${count > 0 ? ` ${count + 1}` : ''}`;
      const asked = { ...each, label: numbered, required: count < min };
      const text = this.#put(`${key}.${slot}`, list.item, asked, [[...path, count]]);
      if (text !== null) texts.push(text);
      return text !== null;
    });
    const listed = texts.length > 0 || !optional || defaults.length > 0;
    if (listed && this.#place.entry?.title !== null) this.#paper.write(path, texts);
    return texts;
  }

  /** Goes on to one empty slot past the last that has an answer or a default. */
  #slots(
    key: string,
    defaults: number,
    max: number,
    askSlot: (slot: number, count: number) => boolean,
  ): void {
    const start = `${this.#place.prefix}${key}.`;
    const answered = Object.entries(this.#paper.filling.answers).map(([name, answer]) =>
      name.startsWith(start) && answer != null ? parseInt(name.slice(start.length), 10) || 0 : 0,
    );
    const last = Math.min(Math.max(defaults - 1, ...answered), max * 2);
    for (let slot = 0, count = 0; count < max; slot++) {
      if (askSlot(slot, count)) count++;
      else if (slot >= last) return;
    }
  }
}

const FLAG = flag();
