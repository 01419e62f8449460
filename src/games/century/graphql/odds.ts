import { Float, ID, Int } from 'type-graphql';
import {
  args,
  Chance,
  COSTS,
  defaulted,
  field,
  Modifier,
  object,
  openQuery,
  optional,
  query,
} from '../../../platform/graphql';
import type { Stat } from '../content/stats';
import { checkOdds, nextCheckOdds, nextPurchaseOdds, purchaseOdds } from '../services/odds';
import type { Luck, Outcome } from '../services/rolling';
import { CenturyLuck, CenturyOutcome, CenturyStat } from './enums';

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

@args()
abstract class PairArgs {
  @defaulted(() => Boolean, false, 'Keeps the higher of two pairs.')
  advantage!: boolean;

  @defaulted(() => Boolean, false, 'Keeps the lower of two pairs, whatever the Advantage.')
  unlucky!: boolean;
}

@args()
class CheckOddsArgs extends PairArgs {
  @field(() => Int, 'The stat and all else that is added.')
  modifier!: number;
}

@args()
class PurchaseOddsArgs extends PairArgs {
  @optional(() => String, 'MEAL or SUIT.')
  tier?: string | null;

  @optional(() => Int, "A Tycoon's price, in place of every other argument.")
  priceCents?: number | null;

  @defaulted(() => Int, 0, 'Insightful, windfalls and all else that is added.')
  modifier!: number;
}

@args()
abstract class NextRollArgs {
  @field(() => ID, 'Who would roll.')
  characterId!: string;

  @optional(() => String, 'The knack that it would draw on.')
  knack?: string | null;

  @defaulted(() => Int, 0, 'What the GM might add, from -100 to 100.')
  modifier!: number;

  @defaulted(() => Boolean, false, 'Whether the GM would grant Advantage.')
  advantage!: boolean;

  @optional(() => CenturyLuck, 'What a Gambler would call it.')
  luck?: Luck | null;
}

@args()
class NextCheckArgs extends NextRollArgs {
  @field(() => CenturyStat, 'The stat that they would add.')
  stat!: Stat;
}

@args()
class NextPurchaseArgs extends NextRollArgs {
  @optional(() => String, "MEAL, SUIT or one of the campaign's own.")
  tier?: string | null;

  @optional(() => Int, 'What a Tycoon would be asked to pay.')
  priceCents?: number | null;

  @optional(() => Int, 'How many they would use. By default, all that they carry.')
  windfalls?: number | null;
}

export const oddsResolvers = [
  openQuery('centuryCheckOdds', checkOdds, {
    cost: COSTS.odds,
    description: 'The odds of any check. It needs no token.',
    args: CheckOddsArgs,
    returns: () => CenturyCheckOdds,
  }),
  openQuery('centuryPurchaseOdds', purchaseOdds, {
    cost: COSTS.odds,
    description:
      "The odds of a purchase at one of the game's tiers, or at a Tycoon's price. It needs no token.",
    args: PurchaseOddsArgs,
    returns: () => CenturyPurchaseOdds,
  }),
  query(nextCheckOdds, {
    cost: COSTS.odds,
    description:
      "The odds of a character's next check or con, with their stat, knacks, luck and the house rules. Null for an unknown id.",
    args: NextCheckArgs,
    returns: () => CenturyCheckOdds,
    nullable: true,
  }),
  query(nextPurchaseOdds, {
    cost: COSTS.odds,
    description:
      "The odds of a character's next purchase, with their windfalls and all else that would apply. One that they cannot afford is refused. Null for an unknown id.",
    args: NextPurchaseArgs,
    returns: () => CenturyPurchaseOdds,
    nullable: true,
  }),
];
