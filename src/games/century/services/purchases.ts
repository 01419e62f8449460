import { balanceOf, type CharacterRef, refTo } from '../../../kernel/characters';
import { defineCommand } from '../../../kernel/command';
import { describeRoll } from '../../../kernel/dice/rolls';
import { defineEvent } from '../../../kernel/journal';
import { counted } from '../../../kernel/phrases';
import { flag, id, maybe, name, record } from '../../../kernel/shapes';
import { WALLET_POINTS } from '../content/money';
import { REFUSALS } from '../content/refusals';
import { HEALTH_RULES } from '../content/rules/health';
import { MONEY_RULES } from '../content/rules/money';
import { gear } from '../content/types';
import { Characters, type Item } from './character';
import { faces, findRoller } from './checks';
import { timeOf } from './clock';
import { checkAtLeisure, playConscious } from './condition';
import { closeDeal, diceOfDeal, purchaseEntries, proposeDeal, type Purchase } from './purchase-terms';
import { addItem, checkRoomForItems } from './items';
import { settleLuck } from './luck';
import { dollars, OUTCOME_NAMES } from './phrases';
import { sheetOf } from './sheet';

export const PurchaseMade = defineEvent<{
  character: CharacterRef;
  goods: string;
  purchase: Purchase;
  itemGained: Item | null;
  cashCents: number;
  windfalls: number;
  walletPoints: number | null;
}>('century.purchase.made', ({ character: { name }, goods, purchase, cashCents, walletPoints }) => {
  const { bought, paidCents, priceCents, roll, outcome, walletPointsLost } = purchase;
  const dice = roll && outcome ? `: ${describeRoll(roll)}, ${OUTCOME_NAMES[outcome]}` : '';
  if (priceCents === null) {
    const cost = paidCents > 0 ? dollars(paidCents) : 'nothing to speak of';
    return `${name} makes a purchase (${goods})${dice}. It costs ${cost}, leaving ${dollars(cashCents)}.`;
  }
  const wallet = walletPointsLost > 0 ? ` It costs a Wallet Point, leaving ${walletPoints ?? 0}.` : '';
  return `${name} ${bought ? 'spends' : 'cannot find'} ${dollars(priceCents)} (${goods})${dice}.${wallet}`;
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

export const purchaseMake = defineCommand({
  name: 'centuryPurchaseMake',
  by: 'PLAYER',
  input: record({ ...purchaseEntries, item: maybe(name), faces }),
  decide(input, scene) {
    const buyer = findRoller(scene, input);
    if (!buyer) return undefined;
    if (input.item !== null) checkRoomForItems(scene, buyer, 'item');
    const deal = proposeDeal(scene, scene.state, buyer, input);
    if (!deal) return undefined;
    scene.checkFaces(input.faces, diceOfDeal(deal));

    return (turn) => {
      const purchase = closeDeal(turn.dice, deal, input.faces);
      const goods = input.item ?? deal.tier?.name ?? 'sundries';
      const reason = `Purchase: ${goods}`;
      if (deal.tier) {
        turn.post(buyer.id, 'CASH', -purchase.paidCents, reason);
        turn.post(buyer.id, 'WINDFALLS', -purchase.windfallsUsed, reason);
        settleLuck(turn, buyer.id, deal.luck);
      } else {
        turn.post(buyer.id, 'WALLET_POINTS', -purchase.walletPointsLost, reason);
      }
      const itemGained =
        purchase.bought && input.item !== null ? addItem(turn, buyer.id, gear(input.item)) : null;
      const character = sheetOf(turn.picture, buyer.id);
      const { cashCents, windfalls, walletPoints } = character;
      turn.emit(PurchaseMade, {
        character: refTo(buyer),
        goods,
        purchase,
        itemGained,
        cashCents,
        windfalls,
        walletPoints,
      });
      return { purchase, character };
    };
  },
});

export const bankVisit = defineCommand({
  name: 'centuryBankVisit',
  by: 'PLAYER',
  input: record({ characterId: id, large: flag(true) }),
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
