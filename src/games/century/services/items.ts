import { type CharacterRef, refTo } from '../../../kernel/campaign/characters';
import { defineCommand } from '../../../kernel/referee/command';
import { defineEvent } from '../../../kernel/campaign/journal';
import { LIMITS } from '../../../kernel/rules/limits';
import { ended } from '../../../kernel/text/phrases';
import { type Field, INVALID_INPUT, LIMIT_EXCEEDED, NOT_FOUND } from '../../../kernel/rules/refusals';
import type { Scene } from '../../../kernel/referee/scene';
import { flag, id, maybe, name, oneOf, or, record } from '../../../kernel/input/shapes';
import type { Turn } from '../../../kernel/referee/turn';
import { sheetAudience } from '../../../kernel/secrets/visibility';
import { REFUSALS } from '../content/refusals';
import { MONEY_RULES } from '../content/rules/money';
import { RANGES } from '../content/stats';
import type { Gear } from '../content/types';
import { type CenturyCharacter, Characters, dropItem, type Item, itemAudience, keepItem } from './character';
import { refAmongFighters } from './combat/encounter';
import { fightersChanged } from './combat/upkeep';
import { checkNotFighting, playConscious } from './condition';
import { sheetIfReadable, sheetOf } from './sheet';

export const ItemGranted = defineEvent<{ character: CharacterRef; item: Item }>(
  'century.item.granted',
  ({ character, item }) => ended(`${character.name} gains an item: ${item.name}`),
);

export const ItemRemoved = defineEvent<{ character: CharacterRef; item: Item }>(
  'century.item.removed',
  ({ character, item }) => ended(`${character.name} parts with an item: ${item.name}`),
);

export const ItemTransferred = defineEvent<{
  character: CharacterRef;
  recipient: CharacterRef;
  item: Item;
  seized: boolean;
}>('century.item.transferred', ({ character, recipient, item, seized }) =>
  ended(
    seized
      ? `${recipient.name} takes an item from ${character.name}: ${item.name}`
      : `${character.name} hands ${recipient.name} an item: ${item.name}`,
  ),
);

export const weaponEntries = { range: or(oneOf(RANGES), 'MELEE'), twoHanded: flag() };
export const gearEntries = { name, weapon: maybe(record(weaponEntries)) };

/** The last word says what a thing is, unless a phrase follows: a "pistol with ammo" is a weapon, and "gun oil" is not. */
const NAMED_LIKE_A_WEAPON =
  /\b(pistol|revolver|rifle|(hand|shot)?gun|knife|dagger|sword)\s*($|[,(]|\s(with|and|of|from)\b)/i;
const HARMLESS =
  /\b(toy|water|cap|glue|grease|butter|palette|for|of)\b.*(pistol|revolver|rifle|gun|knife|dagger|sword)/i;

export function warnIfNamedLikeAWeapon(scene: Scene, { name, weapon }: Gear, field: Field): void {
  if (weapon || !NAMED_LIKE_A_WEAPON.test(name) || HARMLESS.test(name)) return;
  const message = `"${name}" will be of no use in a fight unless it is marked as a weapon.`;
  scene.warn(REFUSALS.NOT_A_WEAPON(message, { field, rule: MONEY_RULES.boughtWeapon }));
}

/** Secret items are counted apart, so that a full sheet gives none of them away. */
export function checkRoomForItems(
  scene: Scene,
  holder: { name: string; items: readonly (Gear & { secret?: boolean })[] },
  field: Field,
  more: readonly Pick<Item, 'secret'>[] = [{ secret: false }],
): void {
  const overflows = ({ secret }: Pick<Item, 'secret'>) =>
    [...holder.items, ...more].filter((item) => (item.secret ?? false) === secret).length > LIMITS.listLength;
  if (!more.some(overflows)) return;
  scene.refuse(LIMIT_EXCEEDED(`${holder.name} can own at most ${LIMITS.listLength} items.`, { field }));
}

export function addItem(turn: Turn, holderId: string, gear: Gear, secret = false): Item {
  const item = { id: turn.newId(), ...gear, secret };
  keepItem(turn, holderId, item);
  return item;
}

export function findItem(
  scene: Scene,
  holder: CenturyCharacter,
  itemId: string,
  field: Field = 'itemId',
): Item | undefined {
  return (
    holder.items.find(({ id }) => id === itemId) ??
    scene.refuse(NOT_FOUND(`${holder.name} owns no such item.`, { field }))
  );
}

/** Looks up the character to whom another hands something. */
export function findRecipient(scene: Scene, input: { characterId: string; recipientId: string }) {
  if (input.recipientId !== input.characterId)
    return scene.findInPlay(Characters, input.recipientId, 'recipientId');
  return scene.refuse(INVALID_INPUT('Nobody hands something to themselves.', { field: 'recipientId' }));
}

export const itemGrant = defineCommand({
  name: 'centuryItemGrant',
  by: 'GM',
  input: record({ characterId: id, ...gearEntries, secret: flag() }),
  decide({ characterId, secret, ...gear }, scene) {
    const character = scene.findInPlay(Characters, characterId, 'characterId');
    if (!character) return undefined;
    checkRoomForItems(scene, character, 'characterId', [{ secret }]);
    return (turn) => {
      const item = addItem(turn, character.id, gear, secret);
      turn.emit(
        ItemGranted,
        { character: refAmongFighters(turn.state, character), item },
        itemAudience(item, character),
      );
      if (item.weapon) fightersChanged(turn, [character.id]);
      return { item, character: sheetOf(turn.picture, character.id) };
    };
  },
});

/** The GM deals with an item in their own right, and whether or not its holder is awake. */
export const findHolder = (scene: Scene, characterId: string): CenturyCharacter | undefined =>
  scene.byGm ? scene.findInPlay(Characters, characterId, 'characterId') : playConscious(scene, characterId);

export const itemRemove = defineCommand({
  name: 'centuryItemRemove',
  by: 'PLAYER',
  input: record({ characterId: id, itemId: id }),
  decide({ characterId, itemId }, scene) {
    const character = findHolder(scene, characterId);
    const item = character && findItem(scene, character, itemId);
    if (!character || !item) return undefined;
    if (item.weapon && !scene.byGm) {
      checkNotFighting(scene, character, 'part with a weapon', 'itemId', MONEY_RULES.weaponHandover);
    }
    return (turn) => {
      dropItem(turn, character, item);
      turn.emit(
        ItemRemoved,
        { character: refAmongFighters(turn.state, character), item },
        itemAudience(item, character),
      );
      if (item.weapon) fightersChanged(turn, [character.id]);
      return { item, character: sheetOf(turn.picture, character.id) };
    };
  },
});

export const itemTransfer = defineCommand({
  name: 'centuryItemTransfer',
  by: 'PLAYER',
  input: record({ characterId: id, recipientId: id, itemId: id, seized: flag() }),
  decide(input, scene) {
    const { characterId, seized } = input;
    if (seized) scene.requireGm('have an item seized', 'seized', MONEY_RULES.transfers);
    const character = seized
      ? scene.findInPlay(Characters, characterId, 'characterId')
      : playConscious(scene, characterId);
    const recipient = findRecipient(scene, input);
    const item = character && findItem(scene, character, input.itemId);
    if (!character || !recipient || !item) return undefined;
    // A refusal would tell the giver how much is in a pocket that they cannot see into.
    if (scene.picture.sees(itemAudience(item, recipient) ?? sheetAudience(recipient)))
      checkRoomForItems(scene, recipient, 'recipientId', [item]);
    if (item.weapon) {
      checkNotFighting(scene, character, 'hand over a weapon', 'characterId', MONEY_RULES.weaponHandover);
      checkNotFighting(scene, recipient, 'be handed a weapon', 'recipientId', MONEY_RULES.weaponHandover);
    }
    return (turn) => {
      dropItem(turn, character, item);
      keepItem(turn, recipient.id, item);
      const handover = { character: refTo(character), recipient: refTo(recipient), item, seized };
      const audience = itemAudience(item, character, recipient);
      // The table sees a masked NPC's part in it only if it shows on an open sheet.
      if (character.visibility === 'OPEN' || recipient.visibility === 'OPEN')
        turn.announce(ItemTransferred, handover, audience);
      else turn.emit(ItemTransferred, handover, audience);
      return {
        character: sheetOf(turn.picture, character.id),
        recipient: sheetIfReadable(turn.picture, recipient.id),
      };
    };
  },
});
