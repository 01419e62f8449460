import { about, maybe, name as line } from '../input/shapes';
import type { Command } from '../referee/command';
import { COMMON_REFUSALS, INVALID_INPUT, type Refusal } from '../rules/refusals';
import { withoutReordering } from '../text/direction';
import type { ActionChoice, ActionField, Answers, ChoiceValue } from './action';
import { anyAnswer, isBlank, readAnswer } from './answers';
import { type ChoiceSearch, type Lazy, MOST_CHOICES, textOf } from './choices';
import { type Question, questionOf } from './question';

/** A place in a command's input, such as `['raises', 0, 'skill']`. */
export type Path = readonly (string | number)[];

/** Another command that carries the form's input, as a request does. */
export interface Envelope {
  command: Command;
  wrap(input: Record<string, unknown>): Record<string, unknown>;
  /** Points a refusal of that command at the form's own input. */
  unwrap(refusal: Refusal): Refusal;
}

export interface Filling {
  answers: Answers;
  now: string;
  byGm: boolean;
  entersDice: boolean;
  /** False if the caller will not read the fields, whose choices and hints are then not worked out. */
  detailed: boolean;
  /** Makes up whatever is required and has no good answer. */
  guessing: boolean;
}

const SEARCH = about(maybe(line), 'Find', 'Narrows a long list of choices.', {
  hint: 'There are too many to list. Type part of a name.',
  seenBy: 'Only you',
});

const isEmpty = (value: unknown) => value === null || (Array.isArray(value) && value.length === 0);

/** One filling-in of a form: the fields asked so far, and the input that their answers make. */
export class Paper {
  readonly fields: ActionField[] = [];
  readonly input: Record<string, unknown>;
  readonly options: { caption?: string } = {};
  /** Why no answers would do. */
  readonly closed: Refusal[] = [];
  confirm: string | null = null;
  outlook: Lazy;
  submitLabel: string | null = null;
  envelope: Envelope | null = null;
  /** False while a required field is empty or an answer is bad. */
  complete = true;
  /** The places in the input that each field decides, as dotted paths. */
  readonly #places: [string, ActionField][] = [];

  constructor(
    readonly filling: Filling,
    given: object,
  ) {
    this.input = JSON.parse(JSON.stringify(given)) as Record<string, unknown>;
  }

  /** Adds a field. Gives its answer or default, or null if it has no good one. */
  ask(question: Question, places: readonly Path[]): unknown {
    const { name, label, kind, required, choices, advanced, min, max, seenBy } = question;
    const chooses = kind === 'CHOICE' || kind === 'CHOICES';
    const firstFew = chooses ? (choices?.find(null, Math.max(min ?? 0, 2)) ?? []) : [];
    // A list of the latest entries may be empty, and still take an older one that is named.
    const named = kind === 'CHOICE' && firstFew.length === 0 && this.#hasGoodAnswer(question);
    if (chooses && !named && firstFew.length < Math.max(min ?? 0, 1)) {
      if (required && question.fallback === null)
        this.close(COMMON_REFUSALS.NOTHING_TO_CHOOSE(question.ifNone));
      return null;
    }
    const onlyChoice = required && firstFew.length === 1 ? firstFew[0]?.value : undefined;
    const { shown, value, problem } = this.#settle(question, onlyChoice);
    const { detailed } = this.filling;
    const field: ActionField = {
      name,
      label: withoutReordering(label),
      hint: detailed ? textOf(question.hint) : null,
      kind,
      required,
      advanced,
      value: shown,
      choices: choices && detailed ? this.#list(question, choices, value) : [],
      min,
      max,
      seenBy,
      refusals: problem ? [INVALID_INPUT(problem, { field: places[0]?.join('.') })] : [],
    };
    this.fields.push(field);
    this.#places.push(...places.map((path): [string, ActionField] => [path.join('.'), field]));
    if (problem || (required && isEmpty(value))) this.complete = false;
    return value;
  }

  close(refusal: Refusal): void {
    this.closed.push(refusal);
    this.complete = false;
  }

  write(path: Path, value: unknown): void {
    let holder = this.input as Record<string | number, unknown>;
    for (const [index, step] of path.entries()) {
      const next = path[index + 1];
      if (next === undefined) holder[step] = value;
      else holder = (holder[step] ??= typeof next === 'number' ? [] : {}) as typeof holder;
    }
  }

  read(path: Path): unknown {
    return path.reduce<unknown>(
      (holder, step) => (holder as Record<string | number, unknown> | undefined)?.[step],
      this.input,
    );
  }

  /** The field that decides the input at fault, or else one that decides every refusal with this code. */
  fieldAtFault({ field, code }: Refusal): ActionField | undefined {
    return this.#fieldAt(field?.slice(1).join('.')) ?? this.#fieldAt(code);
  }

  /** The field that decides that very place, or else a part or the whole of it. */
  #fieldAt(at: string | undefined): ActionField | undefined {
    if (!at) return undefined;
    const parts = this.#places.filter(([place]) => place.startsWith(`${at}.`));
    const found =
      this.#places.findLast(([place]) => place === at) ??
      parts.findLast(([, { value }]) => !isEmpty(value)) ??
      parts[0] ??
      this.#places.findLast(([place]) => at.startsWith(`${place}.`));
    return found?.[1];
  }

  #hasGoodAnswer(question: Question): boolean {
    const { answers, now } = this.filling;
    const answer = Object.hasOwn(answers, question.name) ? answers[question.name] : undefined;
    return !isBlank(answer) && !readAnswer(question, answer, now).problem;
  }

  #settle(question: Question, onlyChoice: ChoiceValue | undefined) {
    const { answers, now, guessing } = this.filling;
    const answer = Object.hasOwn(answers, question.name) ? answers[question.name] : undefined;
    const legal = (candidate: unknown) =>
      candidate == null ? undefined : readAnswer(question, candidate, now).value;
    const read = isBlank(answer) ? undefined : readAnswer(question, answer, now);
    const usual = () =>
      (answer === undefined ? (legal(question.default) ?? legal(onlyChoice)) : undefined) ??
      legal(question.fallback);
    const value = (read ? read.value : usual()) ?? null;
    if (guessing) {
      return { shown: null, value: question.required && isEmpty(value) ? anyAnswer(question, now) : value };
    }
    return { shown: read?.problem ? answer : value, value, problem: read?.problem };
  }

  /** A list that is too long gains a field before it, which narrows it. What is chosen stays listed. */
  #list({ name, label, advanced }: Question, choices: ChoiceSearch, value: unknown): ActionChoice[] {
    let listed = choices.find(null, MOST_CHOICES + 1);
    if (listed.length > MOST_CHOICES) {
      const search = questionOf(`${name}.find`, SEARCH, { label: `Find: ${label}`, advanced });
      const typed = this.ask(search, []) as string | null;
      const chosen = [value ?? []].flat().flatMap((each) => choices.get(each as ChoiceValue) ?? []);
      const found = typed === null ? listed : choices.find(typed, MOST_CHOICES);
      const others = found.filter((choice) => !chosen.some((each) => each.value === choice.value));
      listed = [...chosen, ...others].slice(0, MOST_CHOICES);
    }
    return listed.map((choice) => ({
      value: choice.value,
      label: withoutReordering(choice.label),
      detail: textOf(choice.detail),
    }));
  }
}
