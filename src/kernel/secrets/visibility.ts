import { type Audience, gmAnd, narrowest, reaches } from './audiences';
import {
  type Character,
  type CharacterRef,
  playerOf,
  type Sheet,
  sheetHeading,
} from '../campaign/characters';
import { defineKind, type Kind } from '../state/documents';
import type { State } from '../state/state';
import { type FieldVeils, shown } from './veil';

// Who may know of a character, and of what happens to them.

/** Who may read the sheet, and hear what happens to it. Null for an open character. */
export const sheetAudience = (character: Character): Audience | null =>
  character.visibility === 'OPEN' ? null : gmAnd(playerOf(character));

/** Who may know that the character exists. Null unless they are hidden. */
export const nameAudience = (character: Character): Audience | null =>
  character.visibility === 'HIDDEN' ? sheetAudience(character) : null;

type CharactersSpec<Doc extends Character> = Omit<Kind<Doc>, 'veil'> & {
  /** The game's own fields. */
  fields: Omit<FieldVeils<Doc, State>, keyof Character> & Pick<FieldVeils<Doc, State>, 'balances'>;
};

const HEADING = shown(
  'id',
  'name',
  'externalId',
  'ownerId',
  'lentToId',
  'visibility',
  'description',
  'pronouns',
  'retired',
);

/** A game's kind of character. A picture gives a masked or hidden one only to those who may read the sheet. */
export const defineCharacters = <Doc extends Character>(spec: CharactersSpec<Doc>): Kind<Doc> =>
  defineKind<Doc>({
    ...spec,
    knownTo: (character, viewer) => reaches(sheetAudience(character), viewer),
    fields: { ...HEADING, ...spec.fields } as FieldVeils<Doc, State>,
  });

/** All that the table knows of a masked NPC. */
export interface Mask extends CharacterRef, Pick<Character, 'retired' | 'description' | 'pronouns'> {
  masked: true;
}

export function maskOf({ id, name, retired, description, pronouns }: Character): Mask {
  return { masked: true, id, name, externalId: null, retired, description, pronouns };
}

export const isMask = (seen: Character | Mask): seen is Mask => 'masked' in seen;

export function maskedSheet(game: string, mask: Mask): Sheet {
  const heading = sheetHeading(game, { ...mask, ownerId: null, lentToId: null, visibility: 'MASKED' });
  return { ...heading, masked: true };
}

export const ROLL_VISIBILITIES = ['PUBLIC', 'PRIVATE', 'BLIND'] as const;
export type RollVisibility = (typeof ROLL_VISIBILITIES)[number];

/** Who sees a roll, given the seats that play those who roll. */
export function audienceOfRoll(visibility: RollVisibility, ...playerIds: (string | null)[]): Audience | null {
  if (visibility === 'PUBLIC') return null;
  return visibility === 'PRIVATE' ? gmAnd(...playerIds) : gmAnd();
}

/** Those of an audience who may also know this much of every one of the characters. */
export const narrowedBy = (
  audience: Audience | null,
  characters: readonly (Character | undefined)[],
  audienceOf: (character: Character) => Audience | null,
): Audience | null =>
  narrowest(audience, ...characters.map((character) => (character ? audienceOf(character) : null)));
