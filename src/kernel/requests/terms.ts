import * as v from 'valibot';
import { Seats } from '../campaign/seats';
import { describe, entriesOf, type Shape } from '../input/described';
import type { Ruleset } from '../referee/ruleset';
import type { Picture } from '../secrets/picture';
import { toKey } from '../text/keys';
import { dollars, titled } from '../text/phrases';
import type { Fields } from './request';

// An input in words, so that whoever says yes to a request knows to what.

/** Undefined for a value that has no words, such as the id of a fight. */
function inWords(game: Ruleset, picture: Picture, shape: Shape, value: unknown): string | undefined {
  const { sort, labels, isKey } = describe(shape);
  if (sort.is === 'RECORD') {
    const parts = termsOf(game, picture, shape, value as Fields);
    return parts.length > 0 ? `(${parts.join(', ')})` : 'yes';
  }
  if (sort.is === 'LIST') {
    return (
      (value as unknown[]).flatMap((item) => inWords(game, picture, sort.item, item) ?? []).join('; ') ||
      undefined
    );
  }
  const text = String(value);
  if (sort.is === 'ID') return (picture.character(game.characters, text) ?? picture.get(Seats, text))?.name;
  if (sort.is === 'ENUM') return [labels?.[text] ?? titled(text)].flat()[0];
  if (isKey) return titled(toKey(text));
  if (sort.is === 'FLAG') return value ? 'yes' : 'no';
  return sort.is === 'MONEY' ? dollars(value as number) : text;
}

/** A line for each field that is set: `Modifier: -1`. */
export function termsOf(game: Ruleset, picture: Picture, shape: Shape, input: Fields): string[] {
  return Object.entries(entriesOf(shape)).flatMap(([key, entry]) => {
    const { label = titled(key), fallback } = describe(entry);
    const value = input[key];
    // An imported request may hold anything.
    if (value == null || !v.is(entry, value) || JSON.stringify(value) === JSON.stringify(fallback)) return [];
    const words = inWords(game, picture, entry, value);
    return words === undefined ? [] : `${label}${label.endsWith('?') ? '' : ':'} ${words}`;
  });
}
