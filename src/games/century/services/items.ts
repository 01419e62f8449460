import { type CharacterRef, refTo } from '../../../kernel/characters';
import { defineCommand } from '../../../kernel/command';
import { defineEvent } from '../../../kernel/journal';
import { LIMITS } from '../../../kernel/limits';
import { ended } from '../../../kernel/phrases';
import { type Field, INVALID_INPUT, LIMIT_EXCEEDED, NOT_FOUND } from '../../../kernel/refusals';
import type { Scene } from '../../../kernel/scene';
import { flag, id, maybe, name, oneOf, or, record } from '../../../kernel/shapes';
import type { Turn } from '../../../kernel/turn';
import { MONEY_RULES } from '../content/rules/money';
import { RANGES } from '../content/stats';
import type { Gear } from '../content/types';
import { type CenturyCharacter, Characters, dropItem, type Item, keepItem } from './character';
import { fightersChanged } from './combat/upkeep';
import { checkNotFighting, playConscious } from './condition';
import { sheetOf } from './sheet';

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

export function checkRoomForItems(
  scene: Scene,
  holder: { name: string; items: readonly Gear[] },
  field: Field,
  count = 1,
): void {
  if (holder.items.length + count <= LIMITS.listLength) return;
  scene.refuse(LIMIT_EXCEEDED(`${holder.name} can own at most ${LIMITS.listLength} items.`, { field }));
}

export function addItem(turn: Turn, holderId: string, gear: Gear, secret = false): Item {
  const item = { id: turn.newId(), ...gear, secret };
  keepItem(turn, holderId, item);
  return item;
}

function findItem(scene: Scene, holder: CenturyCharacter, itemId: string): Item | undefined {
  return (
    holder.items.find(({ id }) => id === itemId) ??
    scene.refuse(NOT_FOUND(`itemId names nothing that ${holder.name} owns.`, { field: 'itemId' }))
  );
}

/** Looks up the character to whom another hands something. */
export function findRecipient(scene: Scene, input: { characterId: string; recipientId: string }) {
  if (input.recipientId !== input.characterId)
    return scene.findInPlay(Characters, input.recipientId, 'recipientId');
  return scene.refuse(INVALID_INPUT('recipientId must name someone else.', { field: 'recipientId' }));
}

export const itemGrant = defineCommand({
  name: 'centuryItemGrant',
  by: 'GM',
  input: record({ characterId: id, ...gearEntries }),
  decide({ characterId, ...gear }, scene) {
    const character = scene.findInPlay(Characters, characterId, 'characterId');
    if (!character) return undefined;
    checkRoomForItems(scene, character, 'characterId');
    return (turn) => {
      const item = addItem(turn, character.id, gear);
      turn.emit(ItemGranted, { character: refTo(character), item });
      if (item.weapon) fightersChanged(turn, [character.id]);
      return { item, character: sheetOf(turn.picture, character.id) };
    };
  },
});

export const itemRemove = defineCommand({
  name: 'centuryItemRemove',
  by: 'PLAYER',
  input: record({ characterId: id, itemId: id }),
  decide({ characterId, itemId }, scene) {
    const character = scene.byGm
      ? scene.findInPlay(Characters, characterId, 'characterId')
      : playConscious(scene, characterId);
    const item = character && findItem(scene, character, itemId);
    if (!character || !item) return undefined;
    if (item.weapon && !scene.byGm) {
      checkNotFighting(scene, character, 'part with a weapon', 'itemId', MONEY_RULES.weaponHandover);
    }
    return (turn) => {
      dropItem(turn, character, item);
      turn.emit(ItemRemoved, { character: refTo(character), item });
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
    if (recipient) checkRoomForItems(scene, recipient, 'recipientId');
    if (!character || !recipient || !item) return undefined;
    if (item.weapon) {
      checkNotFighting(scene, character, 'hand over a weapon', 'characterId', MONEY_RULES.weaponHandover);
      checkNotFighting(scene, recipient, 'be handed a weapon', 'recipientId', MONEY_RULES.weaponHandover);
    }
    return (turn) => {
      dropItem(turn, character, item);
      keepItem(turn, recipient.id, item);
      turn.emit(ItemTransferred, { character: refTo(character), recipient: refTo(recipient), item, seized });
      return {
        character: sheetOf(turn.picture, character.id),
        recipient: sheetOf(turn.picture, recipient.id),
      };
    };
  },
});
