import type * as v from 'valibot';
import { type Chance, chance, everyFall, fallenDice } from '../../../kernel/dice/chance';
import { type Dice, type DieKind, type Modifier, sum } from '../../../kernel/dice/rolls';
import { about } from '../../../kernel/input/described';
import { cents, flag, int, maybe, name, or, record } from '../../../kernel/input/shapes';
import { defineQuery, parseArgs } from '../../../kernel/referee/query';
import { INVALID_INPUT, type Refusal, refuseQuery } from '../../../kernel/rules/refusals';
import { SMALL_CHANGE_CENTS, TIERS } from '../content/money';
import { CHECK_RULES } from '../content/rules/checks';
import { Characters } from './character';
import { checkEntries, planCheck } from './checks';
import { luck, stat } from './inputs';
import {
  checkBare,
  closeDeal,
  type Deal,
  diceOfDeal,
  findTier,
  type Judge,
  purchaseEntries,
  proposeDeal,
} from './purchase-terms';
import { houseRulesOf } from './house-rules';
import { luckFaults } from './luck';
import { barePlan, diceOf, type Outcome, outcomeOf, type RollPlan, rollPlan } from './rolling';

// Odds are counted by playing every fall of the dice through the code that resolves play.

/** What went into a roll. */
interface Terms {
  modifiers: Modifier[];
  droppedBecause: string | null;
}

export interface CheckOdds extends Terms {
  failure: Chance;
  partial: Chance;
  success: Chance;
}

export interface PurchaseChance {
  outcome: Outcome | null;
  bought: boolean;
  paidCents: number;
  walletPointsLost: number;
  chance: Chance;
}

export interface PurchaseOdds extends Terms {
  outcomes: PurchaseChance[];
  bought: Chance;
  expectedCents: number;
}

const playEveryFall = <Result>(
  { kind, count }: { kind: DieKind; count: number },
  play: (dice: Dice) => Result,
) => everyFall(kind, count).map((faces) => play(fallenDice(faces)));

const shareOf = <Result>(results: Result[], counts: (result: Result) => boolean) =>
  chance(results.filter(counts).length, results.length);

const termsOf = (plan: RollPlan | null): Terms => ({
  modifiers: plan?.modifiers ?? [],
  droppedBecause: plan?.keep?.why ?? null,
});

function countCheck(plan: RollPlan): CheckOdds {
  const outcomes = playEveryFall(diceOf(plan), (dice) => outcomeOf(rollPlan(dice, plan).total));
  const band = (wanted: Outcome) => shareOf(outcomes, (outcome) => outcome === wanted);
  return { failure: band('FAILURE'), partial: band('PARTIAL'), success: band('SUCCESS'), ...termsOf(plan) };
}

export function countDeal(deal: Deal): PurchaseOdds {
  const purchases = playEveryFall(diceOfDeal(deal), (dice) => closeDeal(dice, deal));
  const outcomes = (['FAILURE', 'PARTIAL', 'SUCCESS', null] as const).flatMap((outcome) => {
    const alike = purchases.filter((purchase) => purchase.outcome === outcome);
    if (!alike[0]) return [];
    const { bought, paidCents, walletPointsLost } = alike[0];
    return [{ outcome, bought, paidCents, walletPointsLost, chance: chance(alike.length, purchases.length) }];
  });
  return {
    outcomes,
    bought: shareOf(purchases, ({ bought }) => bought),
    expectedCents: sum(purchases.map(({ paidCents }) => paidCents)) / purchases.length,
    ...termsOf(deal.tier && deal.plan),
  };
}

/** Runs a command's checks for a query, which throws its refusals. */
function unlessRefused<Result>(examine: (judge: Judge) => Result | undefined): Result {
  const refusals: Refusal[] = [];
  const result = examine({ refuse: (...more) => void refusals.push(...more) });
  return result === undefined || refusals.length > 0 ? refuseQuery(...refusals) : result;
}

export const checkShape = record({
  modifier: about(or(int(), 0), 'Modifier', 'The stat and all else that is added.'),
  advantage: about(flag(), 'Advantage', 'Keeps the higher of two pairs.'),
  unlucky: about(flag(), 'Unlucky', 'Keeps the lower of two pairs, whatever the Advantage.'),
});

export const checkOdds = (args: v.InferInput<typeof checkShape>): CheckOdds =>
  countCheck(barePlan(parseArgs(checkShape, args)));

export const purchaseShape = record({
  ...checkShape.entries,
  modifier: about(or(int(), 0), 'Modifier', 'Insightful, windfalls and all else that is added.'),
  tier: about(maybe(name), 'Tier', 'MEAL or SUIT.'),
  priceCents: about(maybe(cents(0)), 'Price', "A Tycoon's price, in place of every other argument."),
});

/** For one of the game's own tiers, or for a Tycoon's price. */
export function purchaseOdds(args: v.InferInput<typeof purchaseShape>): PurchaseOdds {
  const { tier: typed, priceCents, ...roll } = parseArgs(purchaseShape, args);
  const deal = unlessRefused((judge): Deal | undefined => {
    if (priceCents !== null) {
      checkBare(judge, { tier: typed, ...roll });
      return { tier: null, buyer: 'Odds', priceCents, large: priceCents > SMALL_CHANGE_CENTS };
    }
    if (typed === null)
      return judge.refuse(INVALID_INPUT("Give a tier, or a Tycoon's price.", { field: 'tier' }));
    const tier = findTier(judge, TIERS, typed);
    return tier && { tier, plan: barePlan(roll), windfalls: 0, luck: null };
  });
  return countDeal(deal);
}

const nextRollEntries = {
  characterId: about(checkEntries.characterId, 'Who', 'Who would roll.'),
  knack: about(checkEntries.knack, 'Knack', 'The knack that it would draw on.'),
  modifier: about(checkEntries.modifier, 'Modifier', 'What the GM might add, from -100 to 100.'),
  advantage: about(checkEntries.advantage, 'Advantage', 'Whether the GM would grant Advantage.'),
  luck: about(luck, 'Luck', 'What a Gambler would call it.'),
};

export const nextCheckOdds = defineQuery({
  name: 'centuryNextCheckOdds',
  args: record({ ...nextRollEntries, stat: about(stat, 'Stat', 'The stat that they would add.') }),
  answer(args, picture) {
    const character = picture.get(Characters, args.characterId);
    if (!character) return null;
    const { plan } = unlessRefused((judge) => {
      judge.refuse(...luckFaults(character, args.luck));
      return planCheck(houseRulesOf(picture), character, args, { stat: args.stat, rule: CHECK_RULES.bands });
    });
    return countCheck(plan);
  },
});

export const nextPurchaseOdds = defineQuery({
  name: 'centuryNextPurchaseOdds',
  args: record({
    ...nextRollEntries,
    tier: about(purchaseEntries.tier, 'Tier', "MEAL, SUIT or one of the campaign's own."),
    priceCents: about(purchaseEntries.priceCents, 'Price', 'What a Tycoon would be asked to pay.'),
    windfalls: about(
      purchaseEntries.windfalls,
      'Windfalls',
      'How many they would use. By default, all that they carry.',
    ),
  }),
  answer(args, picture) {
    const buyer = picture.get(Characters, args.characterId);
    if (!buyer) return null;
    const deal = unlessRefused((judge) => {
      judge.refuse(...luckFaults(buyer, args.luck));
      return proposeDeal(judge, picture, buyer, args);
    });
    return countDeal(deal);
  },
});
