import { withoutSecretItems } from '../../../../kernel/items/items';
import { type CenturyCharacter, isArmed, type Item } from '../character';
import { type Choice, mayAttack } from './choice';

// Which weapons count in a round. A secret one counts for nothing until its holder attacks with it.

type Handling = Pick<Choice, 'action' | 'range' | 'unarmed'>;

const isGun = ({ weapon }: Item) => weapon?.range === 'RANGED';

export const canShoot = ({ items }: CenturyCharacter): boolean => items.some(isGun);

/** Whether the table knows that they can shoot. */
export const showsGun = (character: CenturyCharacter): boolean => canShoot(withoutSecretItems(character));

/** What a disarming would knock from their hand: a gun before anything else. */
export function looseWeapon({ items }: CenturyCharacter): Item | undefined {
  const oneHanded = items.filter(({ weapon, secret }) => weapon && !weapon.twoHanded && !secret);
  return oneHanded.find(isGun) ?? oneHanded[0];
}

/** The secret weapon that an attack brings out, because no open one would serve. */
export function secretWeaponFor(character: CenturyCharacter, handling: Handling): Item | undefined {
  if (handling.unarmed || !mayAttack(handling.action)) return undefined;
  const usable = character.items.filter((item) => (handling.range === 'RANGED' ? isGun(item) : item.weapon));
  if (usable.some(({ secret }) => !secret)) return undefined;
  return usable.find(({ weapon }) => weapon?.range === handling.range) ?? usable[0];
}

export const fightsArmed = (character: CenturyCharacter, handling: Handling): boolean =>
  !handling.unarmed && (isArmed(withoutSecretItems(character)) || !!secretWeaponFor(character, handling));
