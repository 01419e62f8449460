import { sum } from '../../../kernel/dice/rolls';
import { dollars } from '../../../kernel/text/phrases';
import { SMALL_CHANGE_CENTS, type Tier } from '../content/money';
import { type Duellist, nextRound } from '../services/combat/duel-odds';
import { chanceThat, type Exchange, totalsOf } from '../services/combat/round-odds';
import { type HouseRules } from '../services/house-rules';
import { countDeal } from '../services/odds';
import { type Deal } from '../services/purchase-terms';
import { type Outcome, outcomeOf, type RollPlan } from '../services/rolling';

// Odds in words. They are counted by the code that plays the rolls.

export const percent = (probability: number): string => {
  // Rounding must not make a sure thing of a likely one.
  const rounded = Math.round(probability * 100);
  return `${probability > 0 && probability < 1 ? Math.min(Math.max(rounded, 1), 99) : rounded}%`;
};

function bandsOf(plan: RollPlan): Record<Outcome, string> {
  const totals = totalsOf(plan);
  const share = (outcome: Outcome) =>
    percent(
      sum(totals.map(([total, ways]) => (outcomeOf(total) === outcome ? ways : 0))) /
        sum(totals.map(([, ways]) => ways)),
    );
  return { SUCCESS: share('SUCCESS'), PARTIAL: share('PARTIAL'), FAILURE: share('FAILURE') };
}

export function checkOutlook(plan: RollPlan): string {
  const { SUCCESS, PARTIAL, FAILURE } = bandsOf(plan);
  return `${SUCCESS} success, ${PARTIAL} partial, ${FAILURE} failure`;
}

const cost = (cents: number) => (cents === 0 ? 'nothing' : dollars(cents));

export const describeTier = ({ minimumCents, successCents, partialCents, failureCents }: Tier): string =>
  `Needs ${dollars(minimumCents)} in hand. Costs ${cost(successCents)} on 10 or more, ${cost(partialCents)} on 7 to 9, or else ${cost(failureCents)}`;

export function dealOutlook(deal: Deal): string {
  if (deal.tier) {
    const { SUCCESS, PARTIAL, FAILURE } = bandsOf(deal.plan);
    const { successCents, partialCents, failureCents } = deal.tier;
    return `You get it, and pay ${cost(successCents)} (${SUCCESS}), ${cost(partialCents)} (${PARTIAL}) or ${cost(failureCents)} (${FAILURE}).`;
  }
  if (!deal.large) return `Up to ${dollars(SMALL_CHANGE_CENTS)} needs no roll.`;
  const shares = countDeal(deal).outcomes.map(({ bought, walletPointsLost, chance }) => {
    const result = !bought
      ? 'not that much on you'
      : walletPointsLost > 0
        ? 'paid for a Wallet Point'
        : 'paid';
    return `${percent(chance.probability)} ${result}`;
  });
  return `A d12 decides: ${shares.toReversed().join(', ')}.`;
}

/** For the first of two fighters, were they alone and the second's mode left to chance. */
export function roundOutlook(own: Duellist, opponent: Duellist, houseRules: HouseRules): string {
  const all = nextRound(own, opponent, houseRules);
  const likely = (holds: (exchange: Exchange) => boolean) => percent(chanceThat(all, holds).probability);
  const aim = own.disarm
    ? `${likely(({ bDisarmed }) => bDisarmed)} to disarm, `
    : own.mode === 'DEFEND'
      ? ''
      : `${likely(({ hitsToB }) => hitsToB > 0)} to hit, `;
  return `Against a random move: ${aim}${likely(({ hitsToA }) => hitsToA > 0)} to be hit.`;
}
