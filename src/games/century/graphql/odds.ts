import { Float, Int } from 'type-graphql';
import {
  argsClass,
  Chance,
  COSTS,
  field,
  Modifier,
  object,
  openQuery,
  optional,
  query,
} from '../../../platform/graphql';
import {
  checkOdds,
  checkShape,
  nextCheckOdds,
  nextPurchaseOdds,
  purchaseOdds,
  purchaseShape,
} from '../services/odds';
import type { Outcome } from '../services/rolling';
import { CenturyOutcome } from './enums';

@object('What odds were counted with.')
abstract class Terms {
  @field(() => [Modifier], 'All that would be added to the dice.')
  modifiers!: Modifier[];

  @optional(() => String, 'Why one of two pairs would be dropped. Null if only one is rolled.')
  droppedBecause!: string | null;
}

@object('The exact chance of each band of a check. They add up to 1.')
class CenturyCheckOdds extends Terms {
  @field(() => Chance, 'Of 6 or less.')
  failure!: Chance;

  @field(() => Chance, 'Of 7 to 9.')
  partial!: Chance;

  @field(() => Chance, 'Of 10 or more.')
  success!: Chance;
}

@object('One way that a purchase can go.')
class CenturyPurchaseChance {
  @optional(() => CenturyOutcome, "The roll's band. Null when a Tycoon need not roll.")
  outcome!: Outcome | null;

  @field(() => Boolean, 'Whether the thing is bought.')
  bought!: boolean;

  @field(() => Int, 'The cash that it takes. For a Tycoon, the price if bought.')
  paidCents!: number;

  @field(() => Int, '1 if it costs a Tycoon a Wallet Point, and otherwise 0.')
  walletPointsLost!: number;

  @field(() => Chance, 'How likely it is.')
  chance!: Chance;
}

@object('The exact odds of a purchase.')
class CenturyPurchaseOdds extends Terms {
  @field(() => [CenturyPurchaseChance], 'Each that can happen, worst first. They add up to 1.')
  outcomes!: CenturyPurchaseChance[];

  @field(() => Chance, 'Of getting the thing.')
  bought!: Chance;

  @field(() => Float, 'What is paid on average.')
  expectedCents!: number;
}

export const oddsResolvers = [
  openQuery('centuryCheckOdds', checkOdds, {
    cost: COSTS.odds,
    description: 'The odds of any check. It needs no token.',
    args: argsClass(checkShape),
    returns: () => CenturyCheckOdds,
  }),
  openQuery('centuryPurchaseOdds', purchaseOdds, {
    cost: COSTS.odds,
    description:
      "The odds of a purchase at one of the game's tiers, or at a Tycoon's price. It needs no token.",
    args: argsClass(purchaseShape),
    returns: () => CenturyPurchaseOdds,
  }),
  query(nextCheckOdds, {
    cost: COSTS.odds,
    description:
      "The odds of a character's next check or con, with their stat, knacks, luck and the house rules. Null for an unknown id.",
    returns: () => CenturyCheckOdds,
    nullable: true,
  }),
  query(nextPurchaseOdds, {
    cost: COSTS.odds,
    description:
      "The odds of a character's next purchase, with their windfalls and all else that would apply. One that they cannot afford is refused. Null for an unknown id.",
    returns: () => CenturyPurchaseOdds,
    nullable: true,
  }),
];
