import { balanceOf, type CharacterRef, refTo } from '../../../kernel/campaign/characters';
import { about } from '../../../kernel/input/described';
import { commandInput, flag, maybe, name } from '../../../kernel/input/shapes';
import { addItem, checkRoomForItems, itemAudience } from '../../../kernel/items/items';
import { defineCommand } from '../../../kernel/referee/command';
import { describeRoll } from '../../../kernel/dice/rolls';
import { defineEvent } from '../../../kernel/campaign/journal';
import { counted, titled } from '../../../kernel/text/phrases';
import { INVALID_INPUT } from '../../../kernel/rules/refusals';
import type { Scene } from '../../../kernel/referee/scene';
import { WALLET_POINTS } from '../content/money';
import { REFUSALS } from '../content/refusals';
import { HEALTH_RULES } from '../content/rules/health';
import { MONEY_RULES } from '../content/rules/money';
import type { Gear, Weapon } from '../content/types';
import { type CenturyCharacter, Characters, type Item, itemEvents } from './character';
import { findRoller } from './checks';
import { timeOf } from './clock';
import { checkAtLeisure, checkNotFighting, playConscious } from './condition';
import { houseRulesOf } from './house-rules';
import { characterId, faces, weaponShape } from './inputs';
import { closeDeal, diceOfDeal, purchaseEntries, proposeDeal, type Purchase } from './purchase-terms';
import { warnIfNamedLikeAWeapon } from './items';
import { settleLuck } from './luck';
import { dollars, OUTCOME_NAMES } from './phrases';
import { sheetOf } from './sheet';

interface PurchaseNews {
  character: CharacterRef;
  goods: string;
  purchase: Purchase;
  itemGained: Item | null;
  cashCents: number;
  windfalls: number;
  walletPoints: number | null;
}

/** `Meal`, or `Tommy gun, priced as a Suit`. */
function describeGoods({ goods, purchase: { tier }, itemGained }: PurchaseNews): string {
  return tier !== null && itemGained ? `${goods}, priced as a ${titled(tier)}` : goods;
}

function describePurchase(news: PurchaseNews): string {
  const {
    character: { name },
    purchase,
  } = news;
  const goods = describeGoods(news);
  const { bought, paidCents, priceCents, roll, outcome, walletPointsLost } = purchase;
  // The lowest band still buys the thing, unless the buyer is a Tycoon.
  const band = outcome && (bought && outcome === 'FAILURE' ? 'the full price' : OUTCOME_NAMES[outcome]);
  const dice = roll && band ? `: ${describeRoll(roll)}, ${band}` : '';
  if (priceCents === null) {
    const cost = paidCents > 0 ? dollars(paidCents) : 'nothing to speak of';
    return `${name} makes a purchase (${goods})${dice}. It costs ${cost}.`;
  }
  const wallet = walletPointsLost > 0 ? ' It costs a Wallet Point.' : '';
  return `${name} ${bought ? 'spends' : 'cannot find'} ${dollars(priceCents)} (${goods})${dice}.${wallet}`;
}

function purchaseLine(news: PurchaseNews): string {
  const {
    character: { name },
    purchase,
  } = news;
  const goods = describeGoods(news);
  const { bought, paidCents, priceCents, roll, walletPointsLost } = purchase;
  const dice = roll ? ` — rolls ${describeRoll(roll)}` : '';
  if (!bought) return `${name} cannot find ${dollars(priceCents ?? 0)} (${goods})${dice}.`;
  const wallet = walletPointsLost > 0 ? ' and loses a Wallet Point' : '';
  return `${name} pays ${paidCents > 0 ? dollars(paidCents) : 'next to nothing'} (${goods})${wallet}${dice}.`;
}

export const PurchaseMade = defineEvent<PurchaseNews>('century.purchase.made', describePurchase, {
  lines: (news) => [purchaseLine(news)],
});

export const BankVisited = defineEvent<{
  character: CharacterRef;
  change: number;
  walletPoints: number | null;
}>(
  'century.bank.visited',
  ({ character, change }) =>
    `${character.name} visits a large bank and renews ${counted(change, 'Wallet Point')}.`,
);

/** What is to go on the buyer's sheet, if anything. */
function judgeGoods(
  scene: Scene,
  buyer: CenturyCharacter,
  { item, weapon, secret }: { item: string | null; weapon: Weapon | null; secret: boolean },
): Gear | null {
  const rule = MONEY_RULES.boughtWeapon;
  if (item === null) {
    if (weapon || secret)
      scene.refuse(INVALID_INPUT('Name the item that is bought.', { field: 'item', rule }));
    return null;
  }
  checkRoomForItems(scene, buyer, 'item', [{ secret }]);
  if (weapon) checkNotFighting(scene, buyer, 'buy a weapon', 'weapon', MONEY_RULES.weaponHandover);
  warnIfNamedLikeAWeapon(scene, { name: item, weapon }, 'weapon');
  return { name: item, weapon };
}

export const purchaseMake = defineCommand({
  name: 'centuryPurchaseMake',
  by: 'PLAYER',
  input: commandInput(
    'A purchase. A Tycoon gives a price and nothing that would alter the roll; anyone else names a tier.',
    {
      ...purchaseEntries,
      item: about(maybe(name), 'What it is', 'What is bought, if it should go on their sheet.', {
        hint: 'Name it, and it goes on the sheet.',
      }),
      faces,
      weapon: about(
        maybe(weaponShape),
        'A weapon?',
        'Makes the item a weapon: `{ range: RANGED }` for a gun, `{}` for a knife.',
      ),
      secret: about(flag(), 'Keep it secret', 'The table sees the purchase, but not what the item is.', {
        hint: 'The table sees the purchase, but not what was bought.',
      }),
    },
  ),
  decide(input, scene) {
    const buyer = findRoller(scene, input, 'PURCHASE');
    if (!buyer) return undefined;
    if (input.weapon)
      scene.askGm("What a weapon costs is the GM's to allow.", 'weapon', MONEY_RULES.boughtWeapon);
    else if (houseRulesOf(scene.state).gmAllowsPurchases) {
      scene.askGm(
        "In this campaign, every purchase is the GM's to allow.",
        buyer.wallet ? 'priceCents' : 'tier',
        MONEY_RULES.askedPurchases,
      );
    }
    const gear = judgeGoods(scene, buyer, input);
    const deal = proposeDeal(scene, scene.state, buyer, input);
    if (!deal) return undefined;
    scene.checkFaces(input.faces, diceOfDeal(deal));

    return (turn) => {
      const purchase = closeDeal(turn.dice, deal, input.faces);
      const goods = (input.secret ? null : input.item) ?? deal.tier?.name ?? 'sundries';
      const reason = `Purchase: ${goods}`;
      if (deal.tier) {
        turn.post(buyer.id, 'CASH', -purchase.paidCents, reason);
        turn.post(buyer.id, 'WINDFALLS', -purchase.windfallsUsed, reason);
        settleLuck(turn, buyer.id, deal.luck);
      } else {
        turn.post(buyer.id, 'WALLET_POINTS', -purchase.walletPointsLost, reason);
      }
      const item = purchase.bought && gear ? addItem(turn, buyer.id, gear, input.secret) : null;
      const character = sheetOf(turn.picture, buyer.id);
      const { cashCents, windfalls, walletPoints } = character;
      turn.emit(PurchaseMade, {
        character: refTo(buyer),
        goods,
        purchase,
        itemGained: input.secret ? null : item,
        cashCents,
        windfalls,
        walletPoints,
      });
      if (item?.secret)
        turn.emit(itemEvents.ItemGranted, { character: refTo(buyer), item }, itemAudience(item, buyer));
      return { purchase, character };
    };
  },
});

export const bankVisit = defineCommand({
  name: 'centuryBankVisit',
  by: 'PLAYER',
  input: commandInput('A trip to the bank.', {
    characterId,
    large: about(flag(true), 'It is a large bank', 'Whether the bank is a large one. No other will do.', {
      only: 'PROGRAMS',
    }),
  }),
  decide({ characterId, large }, scene) {
    const about = { field: 'characterId', rule: MONEY_RULES.bank };
    if (!large)
      scene.refuse(REFUSALS.BANK_TOO_SMALL('Only a large bank will do.', { ...about, field: 'large' }));
    const tycoon = playConscious(scene, characterId);
    if (!tycoon) return undefined;
    const { name, wallet } = tycoon;
    if (!wallet) return scene.refuse(REFUSALS.TYCOONS_ONLY(`${name} has no Wallet Points to renew.`, about));
    checkAtLeisure(scene, tycoon, 'go to the bank');
    if (tycoon.admission) {
      scene.refuse(
        REFUSALS.IN_HOSPITAL(`${name} must be discharged first.`, { ...about, rule: HEALTH_RULES.doctor }),
      );
    }
    const { day } = timeOf(scene.state);
    const change = WALLET_POINTS - balanceOf(tycoon, 'WALLET_POINTS');
    if (wallet.bankedOnDay === day) {
      scene.refuse(
        REFUSALS.ALREADY_BANKED(`${name} has been to the bank on day ${day}.`, {
          ...about,
          rule: MONEY_RULES.bankDay,
        }),
      );
    } else if (change <= 0) {
      scene.refuse(REFUSALS.WALLET_FULL(`${name} already has all ${WALLET_POINTS} Wallet Points.`, about));
    }

    return (turn) => {
      const walletPoints = turn.post(tycoon.id, 'WALLET_POINTS', change, 'A large bank');
      turn.update(Characters, tycoon.id, { wallet: { bankedOnDay: day } });
      turn.emit(BankVisited, { character: refTo(tycoon), change, walletPoints });
      return { character: sheetOf(turn.picture, tycoon.id) };
    };
  },
});
