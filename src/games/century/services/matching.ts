import { findByKey, toKey } from '../../../kernel/text/keys';
import { describeMiss, nameKey, nameWords, nearestName, sameName } from '../../../kernel/text/names';
import { titled } from '../../../kernel/text/phrases';
import type { Synonyms } from '../content/synonyms';

// Finds a type, a kit, a tier or a knack by whatever a player typed for it.

interface Named {
  key: string;
  name?: string;
  titles?: string[];
}

const titlesOf = ({ name, titles = [] }: Named) => (name === undefined ? titles : [name, ...titles]);

export const titleTyped = (entry: Named, typed: string): string | undefined =>
  titlesOf(entry).find((title) => toKey(title) === toKey(typed) || sameName(title, typed));

const withoutArticle = (typed: string) => nameWords(typed).join(' ').replace(/^an? /, '');

/** By its key, failing that by any name that it goes by, and last by a synonym. */
export function findNamed<Entry extends Named>(
  entries: readonly Entry[],
  typed: string,
  synonyms: Synonyms = {},
): Entry | undefined {
  const exact = findByKey(entries, typed) ?? entries.find((entry) => titleTyped(entry, typed));
  if (exact) return exact;
  const wanted = [typed, withoutArticle(typed)].map(nameKey);
  return entries.find((entry) => wordsFor(entry, synonyms).some((word) => wanted.includes(nameKey(word))));
}

const wordsFor = (entry: Named, synonyms: Synonyms) => [
  entry.key,
  ...titlesOf(entry),
  ...(synonyms[entry.key] ?? []),
];

/** The entry that was probably meant, if the typed text is really near any of its names. */
export function nearestNamed<Entry extends Named>(
  entries: readonly Entry[],
  typed: string,
  synonyms: Synonyms = {},
): Entry | undefined {
  const near = nearestName(
    typed,
    entries.flatMap((entry) => wordsFor(entry, synonyms)),
  );
  return near === undefined ? undefined : entries.find((entry) => wordsFor(entry, synonyms).includes(near));
}

export function missAmong(
  noun: string,
  typed: string,
  entries: readonly Named[],
  synonyms?: Synonyms,
): string {
  const near = nearestNamed(entries, typed, synonyms);
  // By name, unless that would find another entry.
  const called = (entry: Named) =>
    entry.name !== undefined && findNamed(entries, entry.name) === entry ? entry.name : titled(entry.key);
  if (near) return `${describeMiss(noun, typed, [])} Did you mean ${called(near)}?`;
  return describeMiss(noun, typed, entries.map(called));
}
