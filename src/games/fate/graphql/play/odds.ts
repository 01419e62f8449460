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
} from '../../../../platform/graphql';
import {
  checkArgs,
  fateCheckOdds,
  fateOpposedOdds,
  nextCheckOdds,
  type NextCheckOdds,
  type Odds,
  opposedArgs,
} from '../../services/play/odds';
import { FateCheckResult } from './check-types';

@object('One way that a check can come out.')
class FateResultChance {
  @field(() => FateCheckResult, 'The margin, and what follows from it.')
  result!: FateCheckResult;

  @field(() => Chance, 'How likely it is.')
  chance!: Chance;
}

@object('The odds for whoever begins a check, before any aspect or fate point is used.')
class FateOdds implements Odds {
  @field(() => Chance, 'Of reaching the difficulty, or beating the opponent.')
  success!: Chance;

  @field(() => Chance, 'Of drawing level with an opponent.')
  tie!: Chance;

  @field(() => Chance, 'Of falling short.')
  failure!: Chance;

  @field(() => [FateResultChance], 'Every margin, from the worst. Their chances add up to 1.')
  results!: FateResultChance[];
}

@object("The odds of a character's next check.")
class FateNextCheckOdds extends FateOdds implements NextCheckOdds {
  @field(() => [Modifier], 'All that would be added to their dice.')
  modifiers!: Modifier[];

  @optional(() => [Modifier], "All that would be added to the opponent's.")
  opposingModifiers!: Modifier[] | null;
}

export const oddsResolvers = [
  openQuery('fateCheckOdds', fateCheckOdds, {
    cost: COSTS.odds,
    description: 'The exact chance of reaching a difficulty. Needs no token.',
    args: argsClass(checkArgs),
    returns: () => Chance,
  }),
  openQuery('fateOpposedOdds', fateOpposedOdds, {
    cost: COSTS.odds,
    description: 'The exact odds of one rank against another. Needs no token.',
    args: argsClass(opposedArgs),
    returns: () => FateOdds,
  }),
  query(nextCheckOdds, {
    cost: COSTS.odds,
    description:
      "The exact odds of a character's next check or exchange, with skill, age and wounds counted on both sides. It is refused for a sheet that is closed to you.",
    returns: () => FateNextCheckOdds,
  }),
];
