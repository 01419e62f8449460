import { ID, Int } from 'type-graphql';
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
  cashAdjust,
  CashAdjusted,
  CashSeen,
  cashTransfer,
  CashTransferred,
  characterMug,
  CharacterMugged,
} from '../services/cash';
import { CenturyCharacterPayload } from './character';
import { CharacterEvent, CharacterInput } from './common';
import { CenturyTransferPayload } from './items';

@input('Cash granted or taken by the GM.')
class CenturyCashAdjustInput extends CharacterInput {
  @field(() => Int, 'Negative to take.')
  cents!: number;

  @field(() => String, 'Why, for the ledger and the table.')
  reason!: string;
}

@input('Cash that changes hands.')
class CenturyCashTransferInput extends CharacterInput {
  @field(() => ID, 'Who gets it.')
  recipientId!: string;

  @field(() => Int, 'How much.')
  cents!: number;

  @optional(() => [Int], "The face of a real d12, for a Tycoon's gift that needs one.")
  faces?: number[] | null;
}

@input('A mugging.')
class CenturyCharacterMugInput extends CharacterInput {
  @defaulted(() => Int, 0, 'The cash that is taken as well.')
  cents!: number;
}

@event(CashAdjusted, 'The GM granted or took cash.')
export class CenturyCashAdjustedEvent extends CharacterEvent {
  @field(() => Int, 'Negative if it was taken.')
  cents!: number;

  @field(() => Int, 'Their cash afterwards.')
  cashCents!: number;

  @field(() => String, 'Why.')
  reason!: string;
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
    input: CenturyCashAdjustInput,
    payload: CenturyCharacterPayload,
  }),
  mutation(cashTransfer, {
    description:
      "Gives or pays cash to another character. Once a Tycoon's gifts pass $20 in a day, each is a purchase, whose d12 may stop it. INSUFFICIENT_FUNDS, NOT_FOR_TYCOONS, NO_WALLET_POINTS, KNOCKED_OUT.",
    input: CenturyCashTransferInput,
    payload: CenturyTransferPayload,
  }),
  mutation(characterMug, {
    description:
      'Takes every carried windfall, and any cash that the GM names. Stashed windfalls are safe. GM only. INSUFFICIENT_FUNDS, NOT_FOR_TYCOONS.',
    input: CenturyCharacterMugInput,
    payload: CenturyCharacterPayload,
  }),
];
