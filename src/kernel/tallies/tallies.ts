import * as v from 'valibot';
import { type Character, characterEntries, playerOf } from '../campaign/characters';
import { int } from '../input/shapes';
import { type Audience, gmAnd, narrowest, reaches } from '../secrets/audiences';
import { shown } from '../secrets/veil';
import { nameAudience } from '../secrets/visibility';
import { defineKind } from '../state/documents';
import type { State } from '../state/state';

export const MOST_TALLIES = 500;

/** From the most open to the least. PRIVATE adds the character's player to the GM. */
export const TALLY_VISIBILITIES = ['PUBLIC', 'PRIVATE', 'SECRET'] as const;
export type TallyVisibility = (typeof TALLY_VISIBILITIES)[number];

const shape = v.object({
  id: v.string(),
  name: v.string(),
  description: v.nullable(v.string()),
  /** Null for the campaign's own. */
  characterId: v.nullable(v.string()),
  value: int(0),
  max: v.nullable(int(1)),
  visibility: v.picklist(TALLY_VISIBILITIES),
  /** Who reads it besides. */
  seatIds: v.array(v.string()),
  playersAdjust: v.boolean(),
  /** A moment on the game's clock. */
  dueAt: v.nullable(int(0)),
});
export type Tally = v.InferOutput<typeof shape>;

const anyCharacter = v.object(characterEntries);

/** Its character, in any game. */
export function holderOf(state: State, { characterId }: Pick<Tally, 'characterId'>): Character | undefined {
  const [stored] = characterId === null ? [] : state.source.documents([characterId]);
  return stored && v.parse(anyCharacter, stored.data);
}

/** Null when everyone may read it. Nobody reads the tally of a character who is hidden from them. */
export function readersOf(tally: Pick<Tally, 'visibility' | 'seatIds'>, holder?: Character): Audience | null {
  const player = holder && tally.visibility === 'PRIVATE' ? playerOf(holder) : null;
  const chosen = tally.visibility === 'PUBLIC' ? null : gmAnd(player, ...tally.seatIds);
  return narrowest(chosen, holder ? nameAudience(holder) : null);
}

export const Tallies = defineKind<Tally>({
  name: 'tally',
  noun: 'tally',
  shape,
  knownTo: (tally, viewer, state) =>
    viewer?.role === 'GM' || reaches(readersOf(tally, holderOf(state, tally)), viewer),
  fields: {
    ...shown('id', 'name', 'description', 'characterId', 'value', 'max', 'playersAdjust', 'dueAt'),
    // A reader learns that it is not public, and not who else reads it.
    visibility: ({ visibility }, viewer) =>
      visibility === 'SECRET' && viewer?.role !== 'GM' ? 'PRIVATE' : visibility,
    seatIds: ({ seatIds }, viewer) => (viewer?.role === 'GM' ? seatIds : []),
  },
});

/** `3`, or `3 of 6`. */
export const standing = ({ value, max }: Pick<Tally, 'value' | 'max'>): string =>
  max === null ? `${value}` : `${value} of ${max}`;

/** `Doom`, or `Debt (Rex)`. */
export const titleOf = (name: string, character: { name: string } | null | undefined): string =>
  character ? `${name} (${character.name})` : name;
