import * as v from 'valibot';
import { type Character, playerOf } from '../campaign/characters';
import { type Scene } from '../referee/scene';
import { type Turn } from '../referee/turn';
import { LIMITS } from '../rules/limits';
import { type Field, INVALID_INPUT, LIMIT_EXCEEDED, NOT_FOUND } from '../rules/refusals';
import { type Audience, gmAnd, reaches, type Viewer } from '../secrets/audiences';
import { type Kind } from '../state/documents';

// What characters own, in any game. A game may give its items more fields, such as a weapon's range.

/** Spread into each game's item shape. */
export const itemEntries = {
  /** Unique in the campaign, so it survives being handed on. */
  id: v.string(),
  name: v.string(),
  /** Known only to its holder's player and the GM. */
  secret: v.optional(v.boolean(), false),
};

export interface Belonging {
  id: string;
  name: string;
  secret: boolean;
}

export interface Holder extends Character {
  items: Belonging[];
}

export type ItemOf<Doc extends Holder> = Doc['items'][number];

/** The character as the whole table knows them. */
export const withoutSecretItems = <Doc extends Holder>(holder: Doc): Doc =>
  holder.items.some(({ secret }) => secret)
    ? { ...holder, items: holder.items.filter(({ secret }) => !secret) }
    : holder;

/** The veil for a character's `items`. */
export const itemsSeenBy = <Doc extends Holder>(holder: Doc, viewer: Viewer): Doc['items'] =>
  (reaches(gmAnd(playerOf(holder)), viewer) ? holder : withoutSecretItems(holder)).items;

/** Who hears what happens to an item that these characters hold or pass on. */
export const itemAudience = (
  { secret }: Pick<Belonging, 'secret'>,
  ...holders: Character[]
): Audience | null => (secret ? gmAnd(...holders.map(playerOf)) : null);

function changeItems(turn: Turn, holderId: string, change: (items: Belonging[]) => Belonging[]): void {
  const holders = turn.game.characters as Kind<Holder>;
  turn.update(holders, holderId, { items: change(turn.state.require(holders, holderId).items) });
}

export const keepItem = (turn: Turn, holderId: string, item: Belonging): void =>
  changeItems(turn, holderId, (items) => [...items, item]);

export const dropItem = (turn: Turn, holderId: string, item: Belonging): void =>
  changeItems(turn, holderId, (items) => items.filter(({ id }) => id !== item.id));

export function addItem<Gear extends { name: string }>(
  turn: Turn,
  holderId: string,
  gear: Gear,
  secret = false,
): Gear & Belonging {
  const item = { id: turn.newId(), ...gear, secret };
  keepItem(turn, holderId, item);
  return item;
}

/** Puts an item in place of the one with the same id. */
export function replaceItem<Owned extends Belonging>(turn: Turn, holderId: string, item: Owned): Owned {
  changeItems(turn, holderId, (items) => items.map((held) => (held.id === item.id ? item : held)));
  return item;
}

/** Secret items are counted apart, so that a full sheet gives none of them away. */
export function checkRoomForItems(
  scene: Scene,
  holder: { name: string; items: readonly { name: string; secret?: boolean }[] },
  field: Field,
  more: readonly Pick<Belonging, 'secret'>[] = [{ secret: false }],
): void {
  const overflows = ({ secret }: Pick<Belonging, 'secret'>) =>
    [...holder.items, ...more].filter((item) => (item.secret ?? false) === secret).length > LIMITS.listLength;
  if (!more.some(overflows)) return;
  scene.refuse(LIMIT_EXCEEDED(`${holder.name} can own at most ${LIMITS.listLength} items.`, { field }));
}

export function findItem<Doc extends Holder>(
  scene: Scene,
  holder: Doc,
  itemId: string,
  field: Field = 'itemId',
): ItemOf<Doc> | undefined {
  return (
    holder.items.find(({ id }) => id === itemId) ??
    scene.refuse(NOT_FOUND(`${holder.name} owns no such item.`, { field }))
  );
}

/** Looks up the character to whom another hands something. */
export function findRecipient<Doc extends Character>(
  scene: Scene,
  characters: Kind<Doc>,
  input: { characterId: string; recipientId: string },
): Doc | undefined {
  if (input.recipientId !== input.characterId)
    return scene.findInPlay(characters, input.recipientId, 'recipientId');
  return scene.refuse(INVALID_INPUT('Nobody hands something to themselves.', { field: 'recipientId' }));
}
