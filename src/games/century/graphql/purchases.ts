import { Int } from 'type-graphql';
import { event, field, mutation, object, optional, Roll } from '../../../platform/graphql';
import { bankVisit, BankVisited, PurchaseMade, purchaseMake } from '../services/purchases';
import type { Outcome } from '../services/rolling';
import { CenturyCharacterPayload, CenturyItem } from './character';
import { CharacterEvent } from './common';
import { CenturyOutcome } from './enums';

@object('A purchase that was tried.')
class CenturyPurchase {
  @field(() => Boolean, 'Only a Tycoon can fail to buy.')
  bought!: boolean;

  @field(() => Int, 'The cash that it took. For a Tycoon, the price if bought.')
  paidCents!: number;

  @optional(() => String, "The tier's key. Null for a Tycoon.")
  tier!: string | null;

  @optional(() => Int, 'The price that a Tycoon was asked. Null for anyone else.')
  priceCents!: number | null;

  @field(() => Int, 'How many windfalls went into the roll.')
  windfallsUsed!: number;

  @field(() => Int, '1 if it cost a Tycoon a Wallet Point, and otherwise 0.')
  walletPointsLost!: number;

  @optional(() => Roll, 'Null when a Tycoon spends $20 or less.')
  roll!: Roll | null;

  @optional(() => CenturyOutcome, "The roll's band, if there was a roll.")
  outcome!: Outcome | null;
}

@object('The result of a purchase.')
class CenturyPurchasePayload extends CenturyCharacterPayload {
  @optional(() => CenturyPurchase, 'How it went.')
  purchase!: CenturyPurchase | null;
}

@event(PurchaseMade, 'A character tried to buy something.')
export class CenturyPurchaseMadeEvent extends CharacterEvent {
  @field(() => String, 'What it was: the item, or else the name of the tier.')
  goods!: string;

  @field(() => CenturyPurchase, 'How it went.')
  purchase!: CenturyPurchase;

  @optional(() => CenturyItem, 'What went on their sheet, if anything.')
  itemGained!: CenturyItem | null;

  @field(() => Int, 'Their cash afterwards.')
  cashCents!: number;

  @field(() => Int, 'The windfalls that they still carry.')
  windfalls!: number;

  @optional(() => Int, "A Tycoon's Wallet Points afterwards.")
  walletPoints!: number | null;
}

@event(BankVisited, 'A Tycoon renewed their Wallet Points.')
export class CenturyBankVisitedEvent extends CharacterEvent {
  @field(() => Int, 'How many they regained.')
  change!: number;

  @optional(() => Int, 'How many they now have.')
  walletPoints!: number | null;
}

export const purchaseResolvers = [
  mutation(purchaseMake, {
    description:
      "Buys something, with an Insightful check or a Tycoon's d12. INSUFFICIENT_FUNDS, NO_WALLET_POINTS, UNKNOWN_TIER, NOT_ENOUGH_WINDFALLS, KNOCKED_OUT.",
    payload: CenturyPurchasePayload,
  }),
  mutation(bankVisit, {
    description:
      "Brings a Tycoon back to 3 Wallet Points, once per day of the campaign's clock. TYCOONS_ONLY, BANK_TOO_SMALL, ALREADY_BANKED, WALLET_FULL, IN_A_FIGHT, IN_A_CHASE, IN_HOSPITAL.",
    payload: CenturyCharacterPayload,
  }),
];
