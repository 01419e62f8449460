import { CharacterRef, event, field, mutation, object, optional } from '../../../platform/graphql';
import { itemEvents } from '../services/character';
import { itemCommands } from '../services/items';
import { CenturyCharacter, CenturyCharacterPayload, CenturyItem } from './character';
import { CharacterEvent } from './common';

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

@event(itemEvents.ItemGranted, 'The GM gave a character an item, or they bought one in secret.')
export class CenturyItemGrantedEvent extends ItemEvent {}

@event(itemEvents.ItemRemoved, 'A character lost an item.')
export class CenturyItemRemovedEvent extends ItemEvent {}

@event(itemEvents.ItemRevealed, 'A secret item was shown, or a secret weapon was used.')
export class CenturyItemRevealedEvent extends ItemEvent {}

@event(itemEvents.ItemConcealed, 'An item became a secret.')
export class CenturyItemConcealedEvent extends ItemEvent {}

@event(itemEvents.ItemTransferred, 'An item passed from one character to another.')
export class CenturyItemTransferredEvent extends CharacterEvent {
  @field(() => CharacterRef, 'Who got it.')
  recipient!: CharacterRef;

  @field(() => CenturyItem, 'What changed hands.')
  item!: CenturyItem;

  @field(() => Boolean, 'True if it was taken rather than given.')
  seized!: boolean;
}

export const itemResolvers = [
  mutation(itemCommands.itemReveal, {
    description: 'Shows a secret item to the table. KNOCKED_OUT.',
    payload: CenturyItemPayload,
  }),
  mutation(itemCommands.itemConceal, {
    description:
      'Hides an item: it leaves the sheet that the table sees, with no announcement. KNOCKED_OUT, IN_A_FIGHT.',
    payload: CenturyItemPayload,
  }),
  mutation(itemCommands.itemGrant, {
    description:
      'Gives a character an item or a weapon; they can own 100. A player must ask the GM. ASK_THE_GM, LIMIT_EXCEEDED.',
    payload: CenturyItemPayload,
  }),
  mutation(itemCommands.itemRemove, {
    description:
      "Takes an item off a sheet. Only the GM can take a fighter's weapon. KNOCKED_OUT, IN_A_FIGHT.",
    payload: CenturyItemPayload,
  }),
  mutation(itemCommands.itemTransfer, {
    description:
      'Hands an item to another character. Weapons do not change hands during a fight. KNOCKED_OUT, IN_A_FIGHT.',
    payload: CenturyTransferPayload,
  }),
];
