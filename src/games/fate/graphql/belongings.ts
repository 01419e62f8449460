import { CharacterRef, event, Event, field, mutation, object, optional } from '../../../platform/graphql';
import { itemCommands, itemEvents } from '../services/belongings';
import { FateCharacter, FateCharacterPayload, FateItem } from './character';

@object("The result of a command about one of a FATE character's belongings.")
class FateItemPayload extends FateCharacterPayload {
  @optional(() => FateItem, 'The item.')
  item!: FateItem | null;
}

@object('The result of handing a belonging over.')
class FateItemTransferPayload extends FateCharacterPayload {
  @optional(() => FateCharacter, 'The sheet of whoever got it, unless they are masked from you.')
  recipient!: FateCharacter | null;
}

@event(itemEvents.ItemGranted, 'A character came by a belonging.')
export class FateItemGrantedEvent extends Event {
  @field(() => CharacterRef, 'Who has it, or had it.')
  character!: CharacterRef;

  @field(() => FateItem, 'The item.')
  item!: FateItem;
}

@event(itemEvents.ItemRemoved, 'A character lost a belonging.')
export class FateItemRemovedEvent extends FateItemGrantedEvent {}

@event(itemEvents.ItemRevealed, 'A secret belonging was shown.')
export class FateItemRevealedEvent extends FateItemGrantedEvent {}

@event(itemEvents.ItemConcealed, 'A belonging became a secret.')
export class FateItemConcealedEvent extends FateItemGrantedEvent {}

@event(itemEvents.ItemTransferred, 'A belonging passed from one character to another.')
export class FateItemTransferredEvent extends FateItemGrantedEvent {
  @field(() => CharacterRef, 'Who got it.')
  recipient!: CharacterRef;

  @field(() => Boolean, 'True if it was taken, and not given.')
  seized!: boolean;
}

const payload = FateItemPayload;

export const belongingResolvers = [
  mutation(itemCommands.itemGrant, {
    description:
      'Gives a child or an NPC a belonging; each can own 100. A player asks for it. ASK_THE_GM, LIMIT_EXCEEDED.',
    payload,
  }),
  mutation(itemCommands.itemRemove, {
    description: 'Takes a belonging off a sheet. TAKEN_OUT, NOT_BORN.',
    payload,
  }),
  mutation(itemCommands.itemReveal, {
    description: 'Shows a secret belonging to the table. TAKEN_OUT, NOT_BORN.',
    payload,
  }),
  mutation(itemCommands.itemConceal, {
    description:
      'Takes a belonging off the sheet that the table sees, with no announcement. TAKEN_OUT, NOT_BORN.',
    payload,
  }),
  mutation(itemCommands.itemTransfer, {
    description: 'Hands a belonging to another character. TAKEN_OUT, NOT_BORN.',
    payload: FateItemTransferPayload,
  }),
];
