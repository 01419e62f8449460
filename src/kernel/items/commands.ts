import * as v from 'valibot';
import { type CharacterRef, refTo } from '../campaign/characters';
import { about, entriesOf } from '../input/described';
import { commandInput, flag, id, name } from '../input/shapes';
import { defineCommand } from '../referee/command';
import { type Scene } from '../referee/scene';
import { type Turn } from '../referee/turn';
import { FORBIDDEN, INVALID_INPUT } from '../rules/refusals';
import { type Picture } from '../secrets/picture';
import { type Seen } from '../secrets/veil';
import { sheetAudience } from '../secrets/visibility';
import { type Kind } from '../state/documents';
import { type State } from '../state/state';
import { type ItemEvents } from './events';
import {
  addItem,
  checkRoomForItems,
  dropItem,
  findItem,
  findRecipient,
  type Holder,
  itemAudience,
  type ItemOf,
  keepItem,
  replaceItem,
} from './items';

/** What a game says about its items. Only the first five fields are needed. */
export interface ItemRules<Prefix extends string, Doc extends Holder, Traits extends object, GameSheet> {
  /** Starts the commands' names, as in `centuryItemGrant`. */
  game: Prefix;
  characters: Kind<Doc>;
  events: ItemEvents<ItemOf<Doc>>;
  /** A `record` of described inputs, for the fields that the game's items have beyond `itemEntries`. */
  traits: v.GenericSchema<Traits, object>;
  sheet: (picture: Picture, character: Seen<Doc>) => GameSheet;
  /** Refuses a holder who is in no state to deal with their things. */
  checkAble?: (scene: Scene, holder: Doc) => void;
  checkRemoving?: (scene: Scene, item: ItemOf<Doc>, holder: Doc) => void;
  checkConcealing?: (scene: Scene, item: ItemOf<Doc>, holder: Doc) => void;
  checkHandover?: (scene: Scene, item: ItemOf<Doc>, holder: Doc, recipient: Doc) => void;
  /** How events name a holder, if not as the sheet does. */
  refOf?: (state: State, holder: Doc) => CharacterRef;
  /** Runs last, once an item has been gained, lost or revealed. */
  changed?: (turn: Turn, item: ItemOf<Doc>, holder: Doc) => void;
}

const oneItem = {
  characterId: about(id, 'Character', 'The character.'),
  itemId: about(id, 'Item', 'One of their items.'),
};

export interface Grant {
  characterId: string;
  name: string;
  secret?: boolean | null | undefined;
}

export function defineItemCommands<
  const Prefix extends string,
  Doc extends Holder,
  Traits extends object,
  GameSheet,
>(rules: ItemRules<Prefix, Doc, Traits, GameSheet>) {
  const { game, characters, events, refOf = (_state, holder) => refTo(holder) } = rules;

  const sheetOf = ({ picture }: Turn, { id }: Doc) => rules.sheet(picture, picture.require(characters, id));

  function playAble(scene: Scene, characterId: string): Doc | undefined {
    const holder = scene.play(characters, characterId);
    if (holder) rules.checkAble?.(scene, holder);
    return holder;
  }

  /** The GM deals with an item in their own right, whatever state its holder is in. */
  function findHeld(scene: Scene, { characterId, itemId }: { characterId: string; itemId: string }) {
    const holder = scene.byGm
      ? scene.findInPlay(characters, characterId, 'characterId')
      : playAble(scene, characterId);
    const item = holder && findItem(scene, holder, itemId);
    return holder && item && { holder, item };
  }

  const itemGrant = defineCommand({
    name: `${game}ItemGrant` as const,
    by: 'PLAYER',
    input: commandInput('An item from the GM, or one that a player asks for.', {
      characterId: about(id, 'Who gets it', 'Who gets it.'),
      name: about(name, 'What it is', 'What it is.'),
      secret: about(flag(), 'Keep it from the other players', "Tells only the holder's player and the GM."),
      ...entriesOf(rules.traits),
    }) as unknown as v.GenericSchema<Grant & Traits, Grant & { secret: boolean }>,
    decide({ characterId, secret, ...gear }, scene) {
      const holder =
        scene.actor.role === 'GM'
          ? scene.findInPlay(characters, characterId, 'characterId')
          : scene.play(characters, characterId);
      if (!holder) return undefined;
      scene.askGm("Something found is the GM's to allow.", 'name');
      checkRoomForItems(scene, holder, 'characterId', [{ secret }]);
      return (turn) => {
        const item: ItemOf<Doc> = addItem(turn, holder.id, gear, secret);
        turn.emit(
          events.ItemGranted,
          { character: refOf(turn.state, holder), item },
          itemAudience(item, holder),
        );
        rules.changed?.(turn, item, holder);
        return { item, character: sheetOf(turn, holder) };
      };
    },
  });

  const itemRemove = defineCommand({
    name: `${game}ItemRemove` as const,
    by: 'PLAYER',
    input: commandInput('An item that is lost, used up or thrown away.', oneItem),
    decide(input, scene) {
      const held = findHeld(scene, input);
      if (!held) return undefined;
      const { holder, item } = held;
      rules.checkRemoving?.(scene, item, holder);
      return (turn) => {
        dropItem(turn, holder.id, item);
        turn.emit(
          events.ItemRemoved,
          { character: refOf(turn.state, holder), item },
          itemAudience(item, holder),
        );
        rules.changed?.(turn, item, holder);
        return { item, character: sheetOf(turn, holder) };
      };
    },
  });

  const itemTransfer = defineCommand({
    name: `${game}ItemTransfer` as const,
    by: 'PLAYER',
    input: commandInput('An item that changes hands.', {
      ...oneItem,
      recipientId: about(id, 'To', 'Who gets it.'),
      seized: about(
        flag(),
        'It is taken by force',
        'It is taken rather than given, so its owner need not be awake. GM only.',
        { only: 'GM' },
      ),
    }),
    decide(input, scene) {
      const { characterId, seized } = input;
      // Not even by asking, since the rules' answer would tell what someone else holds in secret.
      if (seized && !scene.byGm)
        return scene.refuse(FORBIDDEN('Only the GM may have an item seized.', { field: 'seized' }));
      const holder = seized
        ? scene.findInPlay(characters, characterId, 'characterId')
        : playAble(scene, characterId);
      const recipient = findRecipient(scene, characters, input);
      const item = holder && findItem(scene, holder, input.itemId);
      if (!holder || !recipient || !item) return undefined;
      // A refusal would tell the giver how much is in a pocket that they cannot see into.
      if (scene.picture.sees(itemAudience(item, recipient) ?? sheetAudience(recipient)))
        checkRoomForItems(scene, recipient, 'recipientId', [item]);
      rules.checkHandover?.(scene, item, holder, recipient);
      return (turn) => {
        dropItem(turn, holder.id, item);
        keepItem(turn, recipient.id, item);
        const handover = { character: refTo(holder), recipient: refTo(recipient), item, seized };
        const audience = itemAudience(item, holder, recipient);
        // The table sees a masked NPC's part in it only if it shows on an open sheet.
        if (holder.visibility === 'OPEN' || recipient.visibility === 'OPEN')
          turn.announce(events.ItemTransferred, handover, audience);
        else turn.emit(events.ItemTransferred, handover, audience);
        const seen = turn.picture.get(characters, recipient.id);
        return { character: sheetOf(turn, holder), recipient: seen ? rules.sheet(turn.picture, seen) : null };
      };
    },
  });

  const itemReveal = defineCommand({
    name: `${game}ItemReveal` as const,
    by: 'PLAYER',
    input: commandInput('A secret item to show to the table.', oneItem),
    decide(input, scene) {
      const held = findHeld(scene, input);
      if (!held) return undefined;
      const { holder } = held;
      if (!held.item.secret)
        scene.refuse(INVALID_INPUT(`"${held.item.name}" is no secret.`, { field: 'itemId' }));
      return (turn) => {
        const item = replaceItem(turn, holder.id, { ...held.item, secret: false });
        turn.emit(events.ItemRevealed, { character: refTo(holder), item });
        rules.changed?.(turn, item, holder);
        return { item, character: sheetOf(turn, holder) };
      };
    },
  });

  const itemConceal = defineCommand({
    name: `${game}ItemConceal` as const,
    by: 'PLAYER',
    input: commandInput('An item to keep secret.', oneItem),
    decide(input, scene) {
      const held = findHeld(scene, input);
      if (!held) return undefined;
      const { holder } = held;
      if (held.item.secret)
        scene.refuse(INVALID_INPUT(`"${held.item.name}" is a secret already.`, { field: 'itemId' }));
      else checkRoomForItems(scene, holder, 'itemId', [{ secret: true }]);
      rules.checkConcealing?.(scene, held.item, holder);
      return (turn) => {
        turn.conceals();
        const item = replaceItem(turn, holder.id, { ...held.item, secret: true });
        turn.emit(events.ItemConcealed, { character: refTo(holder), item }, itemAudience(item, holder));
        return { item, character: sheetOf(turn, holder) };
      };
    },
  });

  return { itemGrant, itemRemove, itemTransfer, itemReveal, itemConceal };
}
