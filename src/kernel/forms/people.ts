import { type Character, playerOf } from '../campaign/characters';
import { type Seat, Seats } from '../campaign/seats';
import type { Audience } from '../secrets/audiences';
import type { Picture } from '../secrets/picture';
import type { Seen } from '../secrets/veil';
import { isMask, type Mask } from '../secrets/visibility';
import type { Kind } from '../state/documents';
import { nameContains, toldApart } from '../text/names';
import { listed } from '../text/phrases';
import { type Choice, type ChoiceSearch, type Lazy, MOST_CHOICES } from './choices';

// Characters and seats as choices, and as readers.

type Known<Doc> = Seen<Doc> | Mask;

const concealment = (character: Known<Character>): string | null =>
  isMask(character) || character.visibility === 'OPEN'
    ? null
    : `${character.visibility === 'HIDDEN' ? 'Hidden' : 'Masked'} from the table`;

/** The characters in play whom the viewer knows of and `wanted` lets through, masked ones included. */
export function characterChoices<Doc extends Character>(
  picture: Picture,
  kind: Kind<Doc>,
  wanted: (character: Known<Doc>) => boolean = () => true,
  detail: (character: Known<Doc>) => Lazy = concealment,
): ChoiceSearch<string> {
  const choiceOf = (character: Known<Doc>, label = character.name): Choice<string> => ({
    value: character.id,
    label,
    detail: () => {
      const text = detail(character);
      return typeof text === 'function' ? text() : text;
    },
  });
  // A form asks for the first few, and then for the list.
  let unnarrowed: Known<Doc>[] | undefined;
  return {
    find(typed, limit) {
      const matches = (seen: Known<Doc>) =>
        wanted(seen) && (typed === null || nameContains(seen.name, typed));
      // Always the same page, so that every list of a request shares one read.
      const search = () => picture.findCharacters(kind, { limit: MOST_CHOICES + 1 }, matches);
      const found = (typed === null ? (unnarrowed ??= search()) : search()).slice(0, limit);
      const names = toldApart(found.map(({ name }) => ({ name })));
      return found.map((character, index) => choiceOf(character, names[index]?.name));
    },
    get(value) {
      const character = typeof value === 'string' ? picture.character(kind, value) : undefined;
      return character && !character.retired && wanted(character) ? choiceOf(character) : undefined;
    },
  };
}

/** Like `characterChoices`, among those whose sheets the viewer may read. */
export const sheetChoices = <Doc extends Character>(
  picture: Picture,
  kind: Kind<Doc>,
  wanted: (character: Seen<Doc>) => boolean = () => true,
  detail: (character: Seen<Doc>) => Lazy = concealment,
): ChoiceSearch<string> =>
  characterChoices(
    picture,
    kind,
    (seen) => !isMask(seen) && wanted(seen),
    (seen) => (isMask(seen) ? null : detail(seen)),
  );

const ROLE_NAMES = { GM: 'GM', PLAYER: 'Player', SPECTATOR: 'Spectator', INTEGRATION: 'Program' };

export const seatChoices = (
  picture: Picture,
  wanted: (seat: Seat) => boolean = () => true,
): Choice<string>[] =>
  toldApart(picture.list(Seats).filter(wanted)).map(({ id, name, role }) => ({
    value: id,
    label: name,
    detail: ROLE_NAMES[role],
  }));

export const SEEN_BY = {
  table: 'Everyone',
  gm: 'Only the GM',
  /** A `reason`. */
  books: "The GM and the character's player",
} as const;

/** Who is in an audience, for a field's `seenBy`. */
export function readersOf(picture: Picture, audience: Audience | null): string {
  if (audience === null) return SEEN_BY.table;
  const seats = picture.getMany(Seats, audience.seatIds).flatMap((seat) => seat ?? []);
  const names = seats
    .filter(({ role }) => !audience.gm || role !== 'GM')
    .map(({ id, name }) => (id === picture.viewer?.id ? 'you' : name));
  return `Only ${listed([...(audience.gm ? ['the GM'] : []), ...names]) || 'you'}`;
}

/** Whether the viewer may act for the character. */
export const plays = ({ viewer }: Picture, character: Character): boolean =>
  viewer?.role === 'GM' || (viewer?.role === 'PLAYER' && playerOf(character) === viewer.id);
