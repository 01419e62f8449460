import { Int } from 'type-graphql';
import { argsClass, COSTS, field, object, openQuery } from '../../../platform/graphql';
import type { NearestSpending, Spending } from '../services/pyramid/advice';
import type { ShortRung } from '../services/pyramid/pyramid';
import {
  fatePyramid,
  fatePyramidNearest,
  fatePyramidSuggestions,
  nearestArgs,
  type Pyramid,
  pyramidArgs,
  suggestionArgs,
} from '../services/pyramid/queries';

@object('A rung with too few skills to hold up the one above it.')
export class FateShortRung implements ShortRung {
  @field(() => Int, 'Its place on the ladder: Fair is 1.')
  rank!: number;

  @field(() => String, 'The word for that rank.')
  label!: string;

  @field(() => Int, 'The skills on it.')
  has!: number;

  @field(() => Int, 'One more than the rung above has.')
  needs!: number;

  @field(() => Int, 'How many it lacks.')
  short!: number;
}

@object('Whether a set of skills stands as a pyramid.')
class FatePyramid implements Pyramid {
  @field(() => Boolean, 'True if each occupied rung above Fair has more skills directly below it.')
  balanced!: boolean;

  @field(() => Int, 'The skill points that it took, at one a rank.')
  points!: number;

  @field(() => [FateShortRung], 'What is wrong with it, lowest first.')
  shortRungs!: ShortRung[];

  @field(() => Int, 'The fewest further points that would balance it.')
  pointsToBalance!: number;
}

@object('One skill going up, in a suggested spending.')
class FateSuggestedRaise {
  @field(() => String, 'Its name. Where any new skill would do, rename it as you like.')
  skill!: string;

  @field(() => Int, 'The points put into it.')
  ranks!: number;

  @field(() => Int, 'The rank that it reaches.')
  to!: number;

  @field(() => String, 'The word for that rank.')
  label!: string;
}

@object('A legal way to place skill points.')
export class FateSuggestion implements Spending {
  @field(() => [FateSuggestedRaise], 'Where the points go.')
  raises!: Spending['raises'];

  @field(() => [Int], 'How many skills are then Fair, Good, Great and Superb.')
  counts!: number[];
}

@object('The legal spending that is closest to one that was asked for.')
export class FateNearestSuggestion extends FateSuggestion implements NearestSpending {
  @field(() => Int, 'How many of the points asked for were taken back.')
  removed!: number;

  @field(() => Int, 'How many points went elsewhere. Both are 0 if the spending was legal as it stood.')
  added!: number;
}

export const pyramidResolvers = [
  openQuery('fatePyramid', fatePyramid, {
    description: 'Checks a pyramid of skills. Needs no token.',
    args: argsClass(pyramidArgs),
    returns: () => FatePyramid,
  }),
  openQuery('fatePyramidSuggestions', fatePyramidSuggestions, {
    cost: COSTS.search,
    description:
      'Legal ways to spend skill points on any sheet; empty if there are none. The first takes the dearest hope as high as it can go, then the next. Needs no token.',
    args: argsClass(suggestionArgs),
    returns: () => [FateSuggestion],
  }),
  openQuery('fatePyramidNearest', fatePyramidNearest, {
    cost: COSTS.search,
    description:
      'The legal spending that leaves the most points where they were wanted; null if none is legal. Needs no token.',
    args: argsClass(nearestArgs),
    returns: () => FateNearestSuggestion,
    nullable: true,
  }),
];
