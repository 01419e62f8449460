import { type CharacterRef, refTo } from '../../../kernel/campaign/characters';
import { defineEvent } from '../../../kernel/campaign/journal';
import { ended } from '../../../kernel/text/phrases';
import type { Turn } from '../../../kernel/referee/turn';
import { Characters, type Item } from './character';

export const ItemRevealed = defineEvent<{ character: CharacterRef; item: Item }>(
  'century.item.revealed',
  ({ character, item }) => ended(`${character.name} reveals an item: ${item.name}`),
);

/** Puts an item in place of the one with the same id. */
export function replaceItem(turn: Turn, holderId: string, item: Item): Item {
  const { items } = turn.state.require(Characters, holderId);
  turn.update(Characters, holderId, { items: items.map((held) => (held.id === item.id ? item : held)) });
  return item;
}

export function revealItem(turn: Turn, holder: CharacterRef, secretItem: Item): Item {
  const item = replaceItem(turn, holder.id, { ...secretItem, secret: false });
  turn.emit(ItemRevealed, { character: refTo(holder), item });
  return item;
}

export const ItemConcealed = defineEvent<{ character: CharacterRef; item: Item }>(
  'century.item.concealed',
  ({ character, item }) => ended(`${character.name} now keeps an item secret: ${item.name}`),
);
