import { Int } from 'type-graphql';
import { CharacterRef, event, field, mutation, object } from '../../../platform/graphql';
import {
  cashAdjust,
  CashAdjusted,
  CashSeen,
  cashTransfer,
  CashTransferred,
  characterMug,
  CharacterMugged,
} from '../services/cash';
import { CenturyCharacterPayload } from './character';
import { CharacterEvent } from './common';
import { CenturyTransferPayload } from './items';

@event(CashAdjusted, 'The GM granted or took cash.')
export class CenturyCashAdjustedEvent extends CharacterEvent {
  @field(() => Int, 'Negative if it was taken.')
  cents!: number;

  @field(() => Int, 'Their cash afterwards.')
  cashCents!: number;
}

@object('Cash changed hands.')
abstract class HandoverEvent extends CharacterEvent {
  @field(() => CharacterRef, 'Who got it.')
  recipient!: CharacterRef;

  @field(() => Int, 'How much.')
  cents!: number;
}

@event(CashSeen, 'Cash passed to or from a masked NPC. The balances are in a secret event beside it.')
export class CenturyCashSeenEvent extends HandoverEvent {}

@event(CashTransferred, 'One character handed another cash.')
export class CenturyCashTransferredEvent extends HandoverEvent {
  @field(() => Int, "The giver's cash afterwards.")
  cashCents!: number;

  @field(() => Int, "The recipient's cash afterwards.")
  recipientCashCents!: number;
}

@event(CharacterMugged, 'A character was mugged.')
export class CenturyCharacterMuggedEvent extends CharacterEvent {
  @field(() => Int, 'All that they carried.')
  windfallsLost!: number;

  @field(() => Int, 'The cash that was taken.')
  cents!: number;

  @field(() => Int, 'Their cash afterwards.')
  cashCents!: number;
}

export const cashResolvers = [
  mutation(cashAdjust, {
    description: 'Grants or takes cash. GM only. INSUFFICIENT_FUNDS, NOT_FOR_TYCOONS.',
    payload: CenturyCharacterPayload,
  }),
  mutation(cashTransfer, {
    description:
      "Gives or pays cash to another character. Once a Tycoon's gifts pass $20 in a day, each is a purchase, whose d12 may stop it. INSUFFICIENT_FUNDS, NOT_FOR_TYCOONS, NO_WALLET_POINTS, KNOCKED_OUT.",
    payload: CenturyTransferPayload,
  }),
  mutation(characterMug, {
    description:
      'Takes every carried windfall, and any cash that the GM names. Stashed windfalls are safe. GM only. INSUFFICIENT_FUNDS, NOT_FOR_TYCOONS.',
    payload: CenturyCharacterPayload,
  }),
];
