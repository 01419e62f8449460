import { ID } from 'type-graphql';
import {
  CharacterRef,
  defaulted,
  event,
  field,
  input,
  mutation,
  object,
  optional,
} from '../../../platform/graphql';
import {
  itemGrant,
  ItemGranted,
  itemRemove,
  ItemRemoved,
  itemTransfer,
  ItemTransferred,
} from '../services/items';
import { itemConceal, itemReveal } from '../services/secret-item-commands';
import { ItemConcealed, ItemRevealed } from '../services/secret-items';
import { CenturyCharacter, CenturyCharacterPayload, CenturyItem } from './character';
import { CenturyGearInput, CharacterEvent, CharacterInput } from './common';

@input('An item or a weapon from the GM.')
class CenturyItemGrantInput extends CenturyGearInput {
  @field(() => ID, 'Who gets it.')
  characterId!: string;

  @defaulted(() => Boolean, false, "Tells only the holder's player and the GM.")
  secret!: boolean;
}

@input('An item that is lost, used up or thrown away.')
class CenturyItemRemoveInput extends CharacterInput {
  @field(() => ID, 'One of their items.')
  itemId!: string;
}

@input('A secret item to show to the table.')
class CenturyItemRevealInput extends CenturyItemRemoveInput {}

@input('An item to keep secret.')
class CenturyItemConcealInput extends CenturyItemRemoveInput {}

@input('An item that changes hands.')
class CenturyItemTransferInput extends CenturyItemRemoveInput {
  @field(() => ID, 'Who gets it.')
  recipientId!: string;

  @defaulted(() => Boolean, false, 'It is taken rather than given, so its owner need not be awake. GM only.')
  seized!: boolean;
}

@object('The result of a command about one item.')
class CenturyItemPayload extends CenturyCharacterPayload {
  @optional(() => CenturyItem, 'The item.')
  item!: CenturyItem | null;
}

@object('The result of handing something over.')
export class CenturyTransferPayload extends CenturyCharacterPayload {
  @optional(() => CenturyCharacter, 'The sheet of whoever got it, unless they are masked from you.')
  recipient!: CenturyCharacter | null;
}

@object('An event about one item.')
abstract class ItemEvent extends CharacterEvent {
  @field(() => CenturyItem, 'The item.')
  item!: CenturyItem;
}

@event(ItemGranted, 'The GM gave a character an item, or they bought one in secret.')
export class CenturyItemGrantedEvent extends ItemEvent {}

@event(ItemRemoved, 'A character lost an item.')
export class CenturyItemRemovedEvent extends ItemEvent {}

@event(ItemRevealed, 'A secret item was shown, or a secret weapon was used.')
export class CenturyItemRevealedEvent extends ItemEvent {}

@event(ItemConcealed, 'An item became a secret.')
export class CenturyItemConcealedEvent extends ItemEvent {}

@event(ItemTransferred, 'An item passed from one character to another.')
export class CenturyItemTransferredEvent extends CharacterEvent {
  @field(() => CharacterRef, 'Who got it.')
  recipient!: CharacterRef;

  @field(() => CenturyItem, 'What changed hands.')
  item!: CenturyItem;

  @field(() => Boolean, 'True if it was taken rather than given.')
  seized!: boolean;
}

export const itemResolvers = [
  mutation(itemReveal, {
    description: 'Shows a secret item to the table. KNOCKED_OUT.',
    input: CenturyItemRevealInput,
    payload: CenturyItemPayload,
  }),
  mutation(itemConceal, {
    description:
      'Hides an item: it leaves the sheet that the table sees, with no announcement. KNOCKED_OUT, IN_A_FIGHT.',
    input: CenturyItemConcealInput,
    payload: CenturyItemPayload,
  }),
  mutation(itemGrant, {
    description: 'Gives a character an item or a weapon; they can own 100. GM only. LIMIT_EXCEEDED.',
    input: CenturyItemGrantInput,
    payload: CenturyItemPayload,
  }),
  mutation(itemRemove, {
    description:
      "Takes an item off a sheet. Only the GM can take a fighter's weapon. KNOCKED_OUT, IN_A_FIGHT.",
    input: CenturyItemRemoveInput,
    payload: CenturyItemPayload,
  }),
  mutation(itemTransfer, {
    description:
      'Hands an item to another character. Weapons do not change hands during a fight. KNOCKED_OUT, IN_A_FIGHT.',
    input: CenturyItemTransferInput,
    payload: CenturyTransferPayload,
  }),
];
