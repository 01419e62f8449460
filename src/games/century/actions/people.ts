import { readersOf } from '../../../kernel/forms/people';
import { type Picture } from '../../../kernel/secrets/picture';
import { type Seen } from '../../../kernel/secrets/veil';
import { sheetAudience } from '../../../kernel/secrets/visibility';
import { type CenturyCharacter, Characters, healthOf, isKnockedOut } from '../services/character';

// Characters as a form shows and offers them.

export type Viewed = Seen<CenturyCharacter>;

export const byGm = ({ viewer }: Picture): boolean => viewer?.role === 'GM';

export const isHurt = (character: CenturyCharacter): boolean => healthOf(character) < character.maxHealth;

export function conditionOf(character: CenturyCharacter): string {
  const { maxHealth, visibility } = character;
  const health = isKnockedOut(character) ? 'Knocked out' : `Health ${healthOf(character)} of ${maxHealth}`;
  return visibility === 'OPEN' ? health : `${health}; ${visibility.toLowerCase()} from the table`;
}

/** The players' characters. It reads no NPC, however many there are. */
export function partyOf(picture: Picture): Viewed[] {
  return picture.find(Characters, { having: ['ownerId'] });
}

/** Who reads what is typed on to this character's sheet. */
export const readersOfSheet = (picture: Picture, character: CenturyCharacter): string =>
  readersOf(picture, sheetAudience(character));

/** The `given` of an action that is about this character. */
export const aboutThem = ({ id }: CenturyCharacter) => ({ characterId: id });
