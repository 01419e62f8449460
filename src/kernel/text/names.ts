import { distance } from 'fastest-levenshtein';
import { listed } from './phrases';

// The one way that typed names are matched: skills, aspects, knacks, characters and the rest.

const MOST_CHOICES_LISTED = 30;

/** A name's words, less their case, Unicode form, Latin accents, punctuation and a leading "the". */
export function nameWords(typed: string): string[] {
  const folded = typed
    .replaceAll('´', "'")
    .normalize('NFKC')
    // Both ways, so that ẞ, ß and SS all meet.
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .normalize('NFD')
    .replace(/(?<=[a-z])\p{M}+|\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize('NFC');
  const words = folded
    .replace(/['‘’ʼ`"“”.]/g, '')
    .replaceAll('&', ' and ')
    .split(/[\s_,;:!?¡¿/\p{Pd}\p{Ps}\p{Pe}]+/u)
    .filter(Boolean);
  if (words.length > 1 && words[0] === 'the') words.shift();
  return words.length > 0 ? words : [folded.trim()];
}

/** What names are compared by: their words, run together. Only two numbers are kept apart. */
export const nameKey = (typed: string): string =>
  nameWords(typed)
    .join(' ')
    .replace(/(?<!\d) | (?!\d)/g, '');

export const sameName = (a: string, b: string): boolean => nameKey(a) === nameKey(b);

/** Whether the typed text is a part of the name: `ash` is in `Lady Ash`. */
export const nameContains = (name: string, typed: string): boolean =>
  nameWords(name).join(' ').includes(nameWords(typed).join(' '));

const sortedLetters = (key: string) => key.split('').sort().join('');

/** How many slips of the hand lie between two keys, or Infinity if they are different words. */
function slipsBetween(typed: string, known: string): number {
  const edits = distance(typed, known);
  const twoLettersSwapped = edits === 2 && sortedLetters(typed) === sortedLetters(known);
  const slips = twoLettersSwapped ? 1 : edits;
  if (slips <= Math.min(Math.floor(Math.max(typed.length, known.length) / 4), 2)) return slips;
  const cutShort = typed.length >= 4 && known.startsWith(typed);
  return cutShort ? 3 : Infinity;
}

/** The name that was probably meant, if any is really near. An exact match is the nearest. */
export function nearestName(typed: string, names: readonly string[]): string | undefined {
  const key = nameKey(typed);
  const slips = names.map((name) => slipsBetween(key, nameKey(name)));
  const fewest = slips.reduce((a, b) => Math.min(a, b), Infinity);
  return fewest === Infinity ? undefined : names[slips.indexOf(fewest)];
}

/** `There is no tier "meel". Did you mean MEAL?` A far miss lists the choices instead. */
export function describeMiss(noun: string, typed: string, choices: readonly string[]): string {
  const miss = `There is no ${noun} "${typed}".`;
  const near = nearestName(typed, choices);
  if (near !== undefined) return `${miss} Did you mean ${near}?`;
  if (choices.length === 0) return miss;
  const unlisted = choices.length - MOST_CHOICES_LISTED;
  const shown = unlisted > 0 ? [...choices.slice(0, MOST_CHOICES_LISTED), `${unlisted} more`] : choices;
  return `${miss} The ${choices.length === 1 ? 'only choice is' : 'choices are'} ${listed(shown)}.`;
}

/** The same characters, with those who share a name numbered in order: `Thug #1`, `Thug #2`. */
export function toldApart<Named extends { name: string }>(characters: readonly Named[]): Named[] {
  const keyed = characters.map((character) => ({ character, key: nameKey(character.name) }));
  const counts = new Map<string, number>();
  const numbered = keyed.map(({ character, key }) => {
    const number = (counts.get(key) ?? 0) + 1;
    counts.set(key, number);
    return { character, key, number };
  });
  return numbered.map(({ character, key, number }) =>
    counts.get(key) === 1 ? character : { ...character, name: `${character.name} #${number}` },
  );
}
