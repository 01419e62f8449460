import { plainly, type Reading } from '../kernel/input/reading';
import { describeMiss, nameKey, nameWords, nearestName } from '../kernel/text/names';
import type { ActionHeading, FormField } from './form-state';
import { isEmpty } from './questions';

// Reads a typed line by the labels that the server sent, so it knows no game.

/** Words that only join answers, as in `careful at Thug`. */
const JOINING = /^(at|with|to|for|on|vs\.?|versus|against|and|by|an?|the|is|as)\s+/i;
const LONGEST_NAME_IN_WORDS = 12;
/** A comma between digits is part of an amount. */
const SEPARATOR = /(?<!\d),|,(?!\d)|;/;
const WHOLE = /^[-+]?\d+$/;
const NUMERIC = /^[-+\u2212$]*[\d.,]*\d\S*/;

/** The start of some text, taken for a name. */
interface Match<Item> {
  item: Item;
  /** How many characters it takes up. */
  length: number;
  /** 2 for the whole name, 1 for whole words of it, 0 for the start of a word. */
  fit: number;
}

const wordsOf = (name: string) =>
  nameWords(name)
    .filter((word) => !/^(an?|the)$/.test(word))
    .join(' ');

function fitOf(typed: string, name: string): number | undefined {
  // Names are compared without their punctuation, which would make -1 the same as 1.
  if (WHOLE.test(plainly(typed)))
    return WHOLE.test(name) && Number(plainly(typed)) === Number(name) ? 2 : undefined;
  if (nameKey(typed) === nameKey(name)) return 2;
  const [part, whole] = [wordsOf(typed), wordsOf(name)];
  if (!part || JOINING.test(`${part} `) || NUMERIC.test(typed)) return undefined;
  if (part === whole) return 2;
  if (` ${whole} `.includes(` ${part} `)) return 1;
  return part.length >= 3 && ` ${whole}`.includes(` ${part}`) ? 0 : undefined;
}

/** The items whose names take up the most of the text's first words, and of those the closest. */
function matchesAtStart<Item>(text: string, items: readonly Item[], namesOf: (item: Item) => string[]) {
  const ends = [...text.matchAll(/[^\s,;=]+/g)].slice(0, LONGEST_NAME_IN_WORDS);
  for (const length of ends.map((word) => word.index + word[0].length).reverse()) {
    const typed = text.slice(0, length);
    const found = items.flatMap((item): Match<Item>[] => {
      const fits = namesOf(item).flatMap((name) => fitOf(typed, name) ?? []);
      return fits.length > 0 ? [{ item, length, fit: Math.max(...fits) }] : [];
    });
    const best = Math.max(...found.map(({ fit }) => fit));
    if (found.length > 0) return found.filter(({ fit }) => fit === best);
  }
  return [];
}

const spaced = (name: string) => name.replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
const after = (text: string, length: number) => text.slice(length).replace(/^[\s,;:=]+/, '');

/**
 * The actions that a line's first words could mean, and the words that are left for the form.
 * More than one means that the person must be asked.
 */
export function findActions<Heading extends Pick<ActionHeading, 'key' | 'label' | 'name'>>(
  actions: readonly Heading[],
  line: string,
): { actions: Heading[]; rest: string; inFull: boolean } {
  const text = line.trim();
  const distinct = [...new Map(actions.map((action) => [action.key, action])).values()];
  const byLabel = matchesAtStart(text, distinct, ({ label }) => [label]);
  const found = byLabel.length > 0 ? byLabel : matchesAtStart(text, distinct, ({ name }) => [spaced(name)]);
  // `roll` is Roll a stat sooner than Call for a roll.
  const begun = found.filter(({ item, length }) =>
    wordsOf(item.label).startsWith(wordsOf(text.slice(0, length))),
  );
  return {
    actions: (begun.length > 0 ? begun : found).map(({ item }) => item),
    inFull: found[0]?.fit === 2,
    rest: after(text, found[0]?.length ?? 0),
  };
}

/** Says what a text's first words were probably meant to be. */
function missAtStart(noun: string, text: string, names: readonly string[]): string {
  const words = (text.split(SEPARATOR)[0] ?? '').trim().split(/\s+/).slice(0, LONGEST_NAME_IN_WORDS);
  const starts = words.map((_, index) => words.slice(0, index + 1).join(' '));
  return describeMiss(noun, starts.find((start) => nearestName(start, names)) ?? words.join(' '), names);
}

interface Answer {
  name: string;
  value: unknown;
  /** The words that are left. */
  rest: string;
}

const chooses = ({ kind }: FormField) => kind === 'CHOICE' || kind === 'CHOICES';

/** A text field's choices are only suggestions, and it is answered with the words themselves. */
function choiceAtStart(text: string, fields: readonly FormField[], answered: readonly string[]) {
  const offered = fields.flatMap((field) => field.choices.map((choice) => ({ field, choice })));
  const matches = matchesAtStart(text, offered, ({ choice: { label, value } }) =>
    typeof value === 'number' || /^[A-Z_]+$/.test(String(value)) ? [label, String(value)] : [label],
  );
  const [first] = matches;
  if (!first) return undefined;
  const { field, choice } = first.item;
  const rivals = matches.filter(({ item }) => item.field === field).map(({ item }) => item.choice.label);
  const problem = `"${text.slice(0, first.length)}" could be ${rivals.join(' or ')}.`;
  const earlier = answered.includes(field.name) ? [field.value].flat() : [];
  const value = field.kind === 'CHOICES' ? [...earlier, choice.value] : choice.value;
  const answer = { name: field.name, value, rest: after(text, first.length) };
  const reading: Reading<Answer> = rivals.length > 1 ? { problem } : { value: answer };
  return { ...first, reading };
}

/** The start of the text as this field's answer. Long text runs to the end of the line, and other text to a comma. */
function answerTo(field: FormField, text: string, answered: readonly string[]): Reading<Answer> {
  const { name, kind, label, choices } = field;
  const taking = (typed: string, value: unknown = typed.trim()) => ({
    value: { name, value, rest: after(text, typed.length) },
  });
  const [clause = ''] = text.split(SEPARATOR);
  if (kind === 'FLAG') {
    const said = /^(yes|no)\b/i.exec(text)?.[0];
    return said ? taking(said) : taking('', true);
  }
  if (kind === 'LONG_TEXT') return taking(text);
  if (kind === 'NUMBER') return taking(NUMERIC.exec(clause)?.[0] ?? clause);
  const chosen = choiceAtStart(text, [field], answered);
  if (chosen && (chooses(field) || chosen.fit === 2)) return chosen.reading;
  if (!chooses(field)) return taking(clause);
  if (/^none\b/i.test(text) && !field.required) return taking('none', null);
  const labels = choices.map((choice) => choice.label);
  return { problem: missAtStart(label.toLowerCase(), text, labels) };
}

/** The reply to one question. The server reads anything but a choice as it was typed. */
export const readReply = (field: FormField, line: string): Reading<Answer | null> =>
  chooses(field) ? answerTo(field, line.trim(), []) : { value: { name: field.name, value: line, rest: '' } };

const takesNumbers = ({ kind, advanced }: FormField) => !advanced && (kind === 'NUMBER' || kind === 'MONEY');

/** The field for words that name neither a field nor a choice. Nothing optional is guessed, as a typo would land there. */
function fieldForBare(text: string, open: readonly FormField[]): FormField | undefined {
  const needed = open.filter((field) => field.required && isEmpty(field));
  const numbered = NUMERIC.test(text) ? [...needed.slice(0, 1), ...open].find(takesNumbers) : undefined;
  return numbered ?? needed[0] ?? open.find(({ kind, choices }) => kind === 'TEXT' && choices.length > 0);
}

/**
 * The first answer in a line: a choice, a field's label and its value, or what the next question needs.
 * `answered` names the fields that the line has answered so far. The value is null once the line is used up.
 */
export function readAnswer(
  fields: readonly FormField[],
  line: string,
  answered: readonly string[],
): Reading<Answer | null> {
  const text = line.trim();
  if (!text) return { value: null };
  // More choices go on the list that was last added to.
  const growing = fields.filter(({ name, kind }) => kind === 'CHOICES' && name === answered.at(-1));
  const open = [...growing, ...fields.filter(({ name }) => !answered.includes(name))];
  const next = open.find((field) => field.required && isEmpty(field));
  // What someone says, or is called, must not be searched for other answers.
  const isWords = next?.kind === 'LONG_TEXT' || (next?.kind === 'TEXT' && next.choices.length === 0);
  if (next && isWords && answered.length === 0) return answerTo(next, text, answered);

  if (next && takesNumbers(next) && NUMERIC.test(text)) return answerTo(next, text, answered);

  const chosen = choiceAtStart(text, open, answered);
  const [named] = matchesAtStart(text, open, ({ label, name }) => [label, spaced(name.replace(/Ids?$/, ''))]);
  const namesField = named && (named.item.kind === 'FLAG' || (named.fit > 0 && after(text, named.length)));
  const choiceIsCloser = chosen && named && (chosen.length - named.length || chosen.fit - named.fit) >= 0;
  if (named && namesField && !choiceIsCloser && (named.fit === 2 || !isWords)) {
    return answerTo(named.item, after(text, named.length), answered);
  }
  if (chosen && (chosen.fit === 2 || !isWords)) return chosen.reading;
  if (!isWords && JOINING.test(text)) {
    const endsList = !/^and\s/i.test(text);
    return readAnswer(fields, text.replace(JOINING, ''), endsList ? [...answered, ''] : answered);
  }

  const field = fieldForBare(text, open);
  if (field) return answerTo(field, text, answered);
  const known = open.flatMap(({ label, choices }) => [label, ...choices.map((choice) => choice.label)]);
  return { problem: missAtStart('choice or question', text, [...new Set(known)]) };
}
