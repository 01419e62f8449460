import { refTo } from '../../../kernel/campaign/characters';
import type { Scene } from '../../../kernel/referee/scene';
import type { Turn } from '../../../kernel/referee/turn';
import { LIMITS } from '../../../kernel/rules/limits';
import { sheetAudience } from '../../../kernel/secrets/visibility';
import { type Documents } from '../../../kernel/state/state';
import { SMALL_CHANGE_CENTS } from '../content/money';
import { type CenturyCharacter, Characters } from './character';
import { timeOf } from './clock';
import { dollars } from './phrases';
import { checkWallet, closeDeal, diceOfDeal } from './purchase-terms';
import { PurchaseMade } from './purchases';

/** A Tycoon's gift as a purchase, and the day's gifts once it is made. */
export function giftOf(documents: Documents, tycoon: CenturyCharacter, cents: number) {
  const { day } = timeOf(documents);
  const givenToday = Math.min(cents + (tycoon.gifts?.day === day ? tycoon.gifts.cents : 0), LIMITS.balance);
  const deal = { tier: null, buyer: tycoon.name, priceCents: cents, large: givenToday > SMALL_CHANGE_CENTS };
  return { deal, gifts: { day, cents: givenToday } };
}

/** Checks a Tycoon's gift of cash. The act that it returns says whether they found the money. */
export function judgeGift(
  scene: Scene,
  tycoon: CenturyCharacter,
  { cents, faces }: { cents: number; faces: number[] | null },
): (turn: Turn) => boolean {
  const { deal, gifts } = giftOf(scene.state, tycoon, cents);
  if (deal.large)
    checkWallet(scene, tycoon, `hand out at most ${dollars(SMALL_CHANGE_CENTS)} a day`, 'cents');
  scene.checkFaces(faces, diceOfDeal(deal));

  return (turn) => {
    // A masked recipient hides nothing of the Tycoon's roll.
    const purchase = closeDeal(turn.diceFor(sheetAudience(tycoon)), deal, faces);
    if (purchase.bought) turn.update(Characters, tycoon.id, { gifts });
    if (deal.large) {
      turn.emit(PurchaseMade, {
        character: refTo(tycoon),
        goods: 'a gift',
        purchase,
        itemGained: null,
        cashCents: 0,
        windfalls: 0,
        walletPoints: turn.post(tycoon.id, 'WALLET_POINTS', -purchase.walletPointsLost, 'A gift'),
      });
    }
    return purchase.bought;
  };
}
