import { ruling, written } from '../../../../kernel/rules/rules';

export const MONEY_RULES = {
  purchase: written(
    'century.money.purchase',
    'Prices and wages are not tracked. The buyer rolls Insightful and always gets the goods; the band sets how much cash it takes.',
  ),
  meal: written(
    'century.money.meal',
    'A diner lunch or its like needs 50 cents in hand. It takes nothing on 10 or more, 25 cents on 7 to 9, and 50 cents below that.',
  ),
  suit: written(
    'century.money.suit',
    'A new suit or its like takes nothing on 10 or more, $3 on 7 to 9, and $5 below that.',
  ),
  suitMinimum: ruling(
    'century.money.suit-minimum',
    'The game gives both $5 and $6 as the cash needed for a suit. It is $5, the most that a suit can take, or $6 by house rule.',
    'suitMinimumCents',
  ),
  minimum: written(
    'century.money.minimum',
    "A buyer who is short of the tier's minimum cannot even try, and keeps their cash and windfalls.",
  ),
  windfall: written(
    'century.money.windfall',
    'Money that a character did not count on, as from a con, is a windfall: +1 on one purchase. Windfalls can be saved and add up.',
  ),
  gambling: written(
    'century.money.gambling',
    'Winnings are a windfall to anyone but a Gambler, who lives on them.',
  ),
  windfallUse: ruling(
    'century.money.windfall-use',
    'Windfalls help with purchases only. By default all that the buyer carries are spent, but the player may hold some back.',
  ),
  con: ruling(
    'century.money.con',
    'Conning an NPC is a Charming check. From 7 it earns a windfall, and on 7 to 9 the GM adds a complication.',
  ),
  mugging: written(
    'century.money.mugging',
    'A mugging takes every carried windfall. Those hidden in a stash are safe.',
  ),
  muggingCash: ruling(
    'century.money.mugging-cash',
    "Muggers leave the victim's cash, apart from any sum that the GM names.",
  ),
  transfers: ruling(
    'century.money.transfers',
    'Cash and items pass freely between characters. The GM can add or remove either, giving a reason for cash. Nobody can go into debt.',
  ),
  boughtWeapon: ruling(
    'century.money.bought-weapon',
    "What is bought may be a weapon, if the buyer is not in a fight. The game lists no prices, so a weapon's tier or price is the GM's to allow.",
  ),
  askedPurchases: ruling(
    'century.money.asked-purchases',
    'Players buy other things without asking. By house rule, the GM must allow every purchase.',
    'gmAllowsPurchases',
  ),
  weaponHandover: ruling(
    'century.money.weapon-handover',
    'Taking up a weapon costs a round, so during a fight only the GM can give one to a fighter or take one away, and none is handed over.',
  ),
  tycoon: written(
    'century.money.tycoon',
    'A Tycoon starts with 3 Wallet Points and pays up to $20 without a roll. Above that, a bare d12 decides: from 10 the sale is made, on 7 to 9 it also takes a Wallet Point, and below 7 it falls through.',
  ),
  emptyWallet: ruling(
    'century.money.empty-wallet',
    'A Tycoon with no Wallet Points cannot try a purchase above $20.',
  ),
  tycoonCash: ruling('century.money.tycoon-cash', 'A Tycoon holds no windfalls and no counted cash.'),
  tycoonGift: ruling(
    'century.money.tycoon-gift',
    "A Tycoon hands out the first $20 of each day freely. Any gift that brings the day's total above that needs the d12 of a large purchase, and is not made if the roll fails.",
  ),
  bank: written(
    'century.money.bank',
    'A large bank, and no lesser one, brings a Tycoon back to 3 Wallet Points, once a day.',
  ),
  bankDay: ruling(
    'century.money.bank-day',
    "The bank's day runs from midnight to midnight on the campaign's clock.",
  ),
};
