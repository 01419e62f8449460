import { ID, Int } from 'type-graphql';
import {
  args,
  Chance,
  COSTS,
  defaulted,
  field,
  input,
  Modifier,
  object,
  openQuery,
  optional,
  query,
} from '../../../../platform/graphql';
import {
  fateCheckOdds,
  fateOpposedOdds,
  nextCheckOdds,
  type NextCheckOdds,
  type Odds,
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

@args()
class RankArgs {
  @field(() => Int, 'The skill with all that is added to it, from -100 to 100.')
  rank!: number;
}

@args()
class CheckOddsArgs extends RankArgs {
  @field(() => Int, 'The rank to reach.')
  difficulty!: number;
}

@args()
class OpposedOddsArgs extends RankArgs {
  @field(() => Int, 'The same for the opponent.')
  opposingRank!: number;

  @defaulted(() => Boolean, false, 'Also gives the wounds, as between two unhurt fighters.')
  exchange!: boolean;
}

@input('An opponent to weigh up.')
class FateOddsOpponentInput {
  @field(() => ID, 'Who they are.')
  characterId!: string;

  @field(() => String, 'What they would answer with.')
  skill!: string;

  @defaulted(() => Int, 0, 'Anything else that they would add.')
  modifier!: number;

  @optional(() => Boolean, 'Whether they would only dodge. Left out, only Athletics does.')
  dodge?: boolean | null;
}

@args()
class NextCheckArgs {
  @field(() => ID, 'Who would roll.')
  characterId!: string;

  @field(() => String, 'The skill that they would use.')
  skill!: string;

  @defaulted(() => Int, 0, "Anything else that they would add, such as the GM's modifier or a fate point.")
  modifier!: number;

  @defaulted(() => Boolean, false, 'Adds age steps, on both sides.')
  ageMatters!: boolean;

  @optional(() => Boolean, 'Whether they would only dodge. Left out, only Athletics does.')
  dodge?: boolean | null;

  @optional(() => Int, 'The rank to reach. Give this or an opponent.')
  difficulty?: number | null;

  @optional(() => FateOddsOpponentInput, 'Who it would be against.')
  opponent?: FateOddsOpponentInput | null;

  @defaulted(() => Boolean, false, 'Also gives the wounds, allowing for those that each already carries.')
  exchange!: boolean;
}

export const oddsResolvers = [
  openQuery('fateCheckOdds', fateCheckOdds, {
    cost: COSTS.odds,
    description: 'The exact chance of reaching a difficulty. Needs no token.',
    args: CheckOddsArgs,
    returns: () => Chance,
  }),
  openQuery('fateOpposedOdds', fateOpposedOdds, {
    cost: COSTS.odds,
    description: 'The exact odds of one rank against another. Needs no token.',
    args: OpposedOddsArgs,
    returns: () => FateOdds,
  }),
  query(nextCheckOdds, {
    cost: COSTS.odds,
    description:
      "The exact odds of a character's next check or exchange, with skill, age and wounds counted on both sides. It is refused for a sheet that is closed to you.",
    args: NextCheckArgs,
    returns: () => FateNextCheckOdds,
  }),
];
