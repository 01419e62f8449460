import { nameKey, nameWords, nearestName } from 'rulekeeper/client';

/** Something to tell the sender, who can put it right. */
export class Misunderstood extends Error {}

export function need(thing, otherwise) {
  if (!thing) throw new Misunderstood(otherwise);
  return thing;
}

const FILLERS = new Set(['a', 'an', 'the', 'at', 'on', 'to', 'with', 'against']);
const MOST_LISTED = 30;

/** `priceCents` and `TAKE_COVER` as people write them. */
export const spoken = (name) =>
  name
    .replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ')
    .toLowerCase()
    .replace(/ ids?$/, '');

export const wordsIn = (text) =>
  nameWords(text)
    .join(' ')
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

export function listed(names) {
  const more = names.length - MOST_LISTED;
  return [...names.slice(0, MOST_LISTED), ...(more > 0 ? [`and ${more} more`] : [])].join(' · ');
}

/** Whether each typed word is in the text. The first three letters of a word are enough. */
export function mentions(text, typed) {
  const known = wordsIn(text);
  const all = wordsIn(typed);
  const telling = all.filter((word) => !FILLERS.has(word));
  return (telling.length > 0 ? telling : all).every((word) =>
    known.some((each) => each === word || (word.length >= 3 && each.startsWith(word))),
  );
}

/** `Rex; Sam`, `Rex, Sam` or `Rex and Sam`, unless that is one name. */
export const chooseEach = (choices, typed) =>
  typed
    .split(/[,;]/)
    .map((part) => part.trim())
    .filter(Boolean)
    .flatMap((part) =>
      choices.some(({ name }) => mentions(name, part)) ? part : part.split(/\s+(?:and|&)\s+/i),
    )
    .map((name) => choose(choices, name));

/** The one choice that was meant: by its whole name, or by some of its words. */
export function choose(choices, typed, nameOf = ({ name }) => name) {
  const exact = choices.filter((choice) => nameKey(nameOf(choice)) === nameKey(typed));
  const found = exact.length > 0 ? exact : choices.filter((choice) => mentions(nameOf(choice), typed));
  if (found.length === 1) return found[0];
  need(found.length === 0, `"${typed}" could be: ${listed(found.map(nameOf))}`);
  const names = choices.map(nameOf);
  const near = nearestName(typed, names);
  const hint = near ? ` Did you mean ${near}?` : names.length > 0 ? ` Choose from: ${listed(names)}` : '';
  throw new Misunderstood(`I don't know "${typed}".${hint}`);
}
