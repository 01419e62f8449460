import { balanceOf } from '../../../kernel/campaign/characters';
import { type Dice, modifier, type Roll, roll } from '../../../kernel/dice/rolls';
import { about } from '../../../kernel/input/described';
import { cents, int, maybe, name } from '../../../kernel/input/shapes';
import { counted } from '../../../kernel/text/phrases';
import { INVALID_INPUT, LIMIT_EXCEEDED, type Refusal } from '../../../kernel/rules/refusals';
import type { Documents } from '../../../kernel/state/state';
import { WINDFALL_HINT } from '../content/explanations';
import { SMALL_CHANGE_CENTS, type Tier } from '../content/money';
import { REFUSALS } from '../content/refusals';
import { MONEY_RULES } from '../content/rules/money';
import { TIER_SYNONYMS } from '../content/synonyms';
import { tiersOf } from './catalog';
import type { CenturyCharacter } from './character';
import { checkEntries, type CheckOptions, planCheck } from './checks';
import { houseRulesOf } from './house-rules';
import { findNamed, missAmong } from './matching';
import { dollars } from './phrases';
import { diceOf, type Luck, type Outcome, outcomeOf, type RollPlan, rollPlan } from './rolling';

// A purchase, from what is asked for to what the dice make of it. Play and odds both run this.

export const purchaseEntries = {
  ...checkEntries,
  tier: about(
    maybe(name),
    'About as dear as',
    "MEAL, SUIT or one of the campaign's own. The game's words, such as `lunch`, match too.",
    { isKey: true },
  ),
  priceCents: about(maybe(cents(0)), 'Price', 'What a Tycoon is asked to pay.'),
  windfalls: about(
    maybe(int(0)),
    'Windfalls to use',
    'How many to use, at +1 each. By default, all that they carry.',
    { hint: WINDFALL_HINT },
  ),
};

export interface PurchaseRequest extends CheckOptions {
  tier: string | null;
  priceCents: number | null;
  windfalls: number | null;
}

export type Deal =
  | { tier: Tier; plan: RollPlan; windfalls: number; luck: Luck | null }
  | { tier: null; buyer: string; priceCents: number; large: boolean };

export interface Purchase {
  bought: boolean;
  paidCents: number;
  tier: string | null;
  priceCents: number | null;
  windfallsUsed: number;
  walletPointsLost: number;
  roll: Roll | null;
  outcome: Outcome | null;
}

/** Told of every fault in a request. A scene is one. */
export interface Judge {
  refuse(...refusals: Refusal[]): undefined;
}

const COSTS = { SUCCESS: 'successCents', PARTIAL: 'partialCents', FAILURE: 'failureCents' } as const;

/** In one purchase. It keeps a total within what the API can carry. */
const MOST_WINDFALLS = 1_000_000;

export function findTier(judge: Judge, tiers: readonly Tier[], typed: string): Tier | undefined {
  const about = { field: 'tier', rule: MONEY_RULES.purchase };
  return (
    findNamed(tiers, typed, TIER_SYNONYMS) ??
    judge.refuse(REFUSALS.UNKNOWN_TIER(missAmong('tier', typed, tiers, TIER_SYNONYMS), about))
  );
}

const EXTRAS = {
  tier: 'a tier',
  knack: 'a knack',
  modifier: 'a modifier',
  advantage: 'Advantage',
  luck: 'luck',
  unlucky: 'bad luck',
};

/** Refuses whatever a Tycoon's bare d12 cannot take. */
export function checkBare(judge: Judge, given: Partial<Record<keyof typeof EXTRAS, unknown>>): void {
  for (const [field, value] of Object.entries(given)) {
    const message = `A Tycoon gives a price and rolls a bare d12, so ${EXTRAS[field as keyof typeof EXTRAS]} does not apply.`;
    if (value) judge.refuse(INVALID_INPUT(message, { field, rule: MONEY_RULES.tycoon }));
  }
}

function tycoonDeal(judge: Judge, tycoon: CenturyCharacter, request: PurchaseRequest): Deal | undefined {
  const { tier, knack, modifier, advantage, luck, priceCents } = request;
  checkBare(judge, { tier, knack, modifier, advantage, luck });
  if (priceCents === null) {
    const about = { field: 'priceCents', rule: MONEY_RULES.tycoon };
    return judge.refuse(INVALID_INPUT(`${tycoon.name} is a Tycoon, so the purchase needs a price.`, about));
  }
  const large = priceCents > SMALL_CHANGE_CENTS;
  if (large) checkWallet(judge, tycoon, `spend at most ${dollars(SMALL_CHANGE_CENTS)}`, 'priceCents');
  return { tier: null, buyer: tycoon.name, priceCents, large };
}

/** Refuses a large purchase to a Tycoon with no Wallet Points. `limit` says what they can still do. */
export function checkWallet(judge: Judge, tycoon: CenturyCharacter, limit: string, field: string): void {
  if (balanceOf(tycoon, 'WALLET_POINTS') > 0) return;
  const message = `${tycoon.name} has no Wallet Points, and can ${limit}.`;
  judge.refuse(REFUSALS.NO_WALLET_POINTS(message, { field, rule: MONEY_RULES.emptyWallet }));
}

export function proposeDeal(
  judge: Judge,
  documents: Documents,
  buyer: CenturyCharacter,
  request: PurchaseRequest,
): Deal | undefined {
  const carried = balanceOf(buyer, 'WINDFALLS');
  const windfalls = request.windfalls ?? Math.min(carried, MOST_WINDFALLS);
  if (windfalls > carried) {
    const message = `${buyer.name} carries ${carried === 0 ? 'no windfalls' : `${counted(carried, 'windfall')}, not ${windfalls}`}.`;
    judge.refuse(
      REFUSALS.NOT_ENOUGH_WINDFALLS(message, { field: 'windfalls', rule: MONEY_RULES.windfallUse }),
    );
  } else if (windfalls > MOST_WINDFALLS) {
    judge.refuse(
      LIMIT_EXCEEDED(`A purchase uses at most ${MOST_WINDFALLS} windfalls.`, { field: 'windfalls' }),
    );
  }
  if (buyer.wallet) return tycoonDeal(judge, buyer, request);

  const tiers = tiersOf(documents);
  const byTier = (field: string) =>
    INVALID_INPUT(`Only a Tycoon gives a price. ${buyer.name} names a tier, such as Meal or Suit.`, {
      field,
      rule: MONEY_RULES.purchase,
    });
  if (request.priceCents !== null) judge.refuse(byTier('priceCents'));
  else if (request.tier === null) judge.refuse(byTier('tier'));
  const tier = request.tier === null ? undefined : findTier(judge, tiers, request.tier);
  if (!tier) return undefined;

  const cash = balanceOf(buyer, 'CASH');
  const needed = Math.max(tier.minimumCents, ...Object.values(COSTS).map((band) => tier[band]));
  if (cash < needed) {
    const message = `${buyer.name} has ${dollars(cash)}, and the ${tier.name} tier needs ${dollars(needed)} in hand.`;
    judge.refuse(REFUSALS.INSUFFICIENT_FUNDS(message, { field: 'tier', rule: MONEY_RULES.minimum }));
  }
  const { plan, luck } = planCheck(houseRulesOf(documents), buyer, request, {
    stat: 'INSIGHTFUL',
    rule: MONEY_RULES.purchase,
    purpose: 'Purchase',
    modifiers:
      windfalls > 0
        ? [modifier(windfalls, windfalls === 1 ? 'windfall' : 'windfalls', MONEY_RULES.windfall)]
        : [],
  });
  return { tier, plan, windfalls, luck };
}

export const diceOfDeal = (deal: Deal) =>
  deal.tier
    ? diceOf(deal.plan)
    : ({
        kind: 'D12',
        count: deal.large ? 1 : 0,
        rule: MONEY_RULES.tycoon,
      } as const);

export function closeDeal(dice: Dice, deal: Deal, faces: number[] | null = null): Purchase {
  if (deal.tier) {
    const rolled = rollPlan(dice, deal.plan, faces);
    const outcome = outcomeOf(rolled.total);
    return {
      bought: true,
      paidCents: deal.tier[COSTS[outcome]],
      tier: deal.tier.key,
      priceCents: null,
      windfallsUsed: deal.windfalls,
      walletPointsLost: 0,
      roll: rolled,
      outcome,
    };
  }
  const request = { ...diceOfDeal(deal), label: `${deal.buyer}: Purchase`, faces };
  const rolled = request.count > 0 ? roll(dice, request) : null;
  const outcome = rolled && outcomeOf(rolled.total);
  const bought = outcome !== 'FAILURE';
  return {
    bought,
    paidCents: bought ? deal.priceCents : 0,
    tier: null,
    priceCents: deal.priceCents,
    windfallsUsed: 0,
    walletPointsLost: outcome === 'PARTIAL' ? 1 : 0,
    roll: rolled,
    outcome,
  };
}
