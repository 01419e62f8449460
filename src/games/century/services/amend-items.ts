import type * as v from 'valibot';
import { about } from '../../../kernel/input/described';
import { flag, id, inputType, maybe, name } from '../../../kernel/input/shapes';
import { checkRoomForItems, findItem } from '../../../kernel/items/items';
import { INVALID_INPUT } from '../../../kernel/rules/refusals';
import type { Scene } from '../../../kernel/referee/scene';
import type { Turn } from '../../../kernel/referee/turn';
import type { Gear } from '../content/types';
import { type CenturyCharacter, type Item } from './character';
import { weaponShape } from './inputs';

export const itemAmendmentShape = inputType('CenturyItemAmendInput', 'An item to add, change or remove.', {
  itemId: about(maybe(id), 'Item', 'One of their items. Left out, it adds a new one.'),
  name: about(maybe(name), 'What it is', 'What it is.'),
  weapon: about(maybe(weaponShape), 'A weapon?', 'Makes it a weapon with these traits.'),
  notAWeapon: about(flag(), 'Not a weapon', 'Takes its weapon traits away.'),
  secret: about(flag(), 'Secret', 'Makes a new item a secret one.'),
  remove: about(flag(), 'Remove it', 'Takes it off the sheet.'),
});
type ItemAmendment = v.InferOutput<typeof itemAmendmentShape>;

/** One item as it was and as it is to be. It is new if there is no `before`, and removed if there is no `after`. */
export interface ItemChange {
  before: Item | null;
  after: Gear | null;
  secret: boolean;
}

function judgeItem(
  scene: Scene,
  holder: CenturyCharacter,
  given: ItemAmendment,
  path: string,
): ItemChange | undefined {
  const { itemId, name, weapon, notAWeapon, secret, remove } = given;
  const refuse = (message: string, key: keyof ItemAmendment) =>
    scene.refuse(INVALID_INPUT(message, { field: `${path}.${key}` }));
  if (weapon && notAWeapon) return refuse('An item either is a weapon or is not.', 'notAWeapon');
  if (itemId === null) {
    if (remove) return refuse('Say which item to remove.', 'itemId');
    return name === null
      ? refuse('A new item needs a name.', 'name')
      : { before: null, after: { name, weapon }, secret };
  }
  const before = findItem(scene, holder, itemId, `${path}.itemId`);
  if (!before) return undefined;
  if (secret && !before.secret)
    return refuse(`"${before.name}" is known. Conceal it to make it a secret.`, 'secret');
  const amended = { name: name ?? before.name, weapon: notAWeapon ? null : (weapon ?? before.weapon) };
  return { before, after: remove ? null : amended, secret: before.secret };
}

export function judgeItems(
  scene: Scene,
  holder: CenturyCharacter,
  amendments: ItemAmendment[],
): ItemChange[] {
  const changes = amendments.flatMap((given, index) => {
    const path = `items.${index}`;
    if (given.itemId !== null && amendments.findIndex(({ itemId }) => itemId === given.itemId) < index) {
      scene.refuse(INVALID_INPUT('An item is named twice.', { field: `${path}.itemId` }));
    }
    return judgeItem(scene, holder, given, path) ?? [];
  });
  const kept = holder.items.filter((item) => !changes.some(({ before, after }) => before === item && !after));
  checkRoomForItems(
    scene,
    { name: holder.name, items: kept },
    'items',
    changes.filter(({ before }) => !before),
  );
  return changes;
}

export function amendedItems(turn: Turn, items: Item[], changes: ItemChange[]): Item[] {
  const kept = items.flatMap((item) => {
    const change = changes.find(({ before }) => before?.id === item.id);
    if (!change) return [item];
    return change.after ? [{ ...item, ...change.after }] : [];
  });
  const gained = changes.flatMap(({ before, after, secret }) =>
    after && !before ? [{ id: turn.newId(), ...after, secret }] : [],
  );
  return [...kept, ...gained];
}
