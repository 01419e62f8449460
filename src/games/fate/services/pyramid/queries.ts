import type * as v from 'valibot';
import { parseArgs } from '../../../../kernel/referee/query';
import { INVALID_INPUT, type Refusal, refuseQuery } from '../../../../kernel/rules/refusals';
import { int, list, maybe, name, or, record } from '../../../../kernel/input/shapes';
import { spellingOf } from '../names';
import {
  type NearestSpending,
  nearestSpending,
  type Placing,
  type Spending,
  suggestSpendings,
} from './advice';
import { pointsIn, pointsToBalance, type ShortRung, shortRungs, TOP_RANK } from './pyramid';

/** Each is above anything that generation can produce, under any house rule. */
export const PYRAMID_LIMITS = { skillsOnRung: 1000, skills: 60, points: 60, directed: 4, suggestions: 20 };

export interface Pyramid {
  balanced: boolean;
  points: number;
  shortRungs: ShortRung[];
  pointsToBalance: number;
}

const pyramidArgs = record({ counts: list(int(0, PYRAMID_LIMITS.skillsOnRung), TOP_RANK) });

export function fatePyramid(args: v.InferInput<typeof pyramidArgs>): Pyramid {
  const { counts } = parseArgs(pyramidArgs, args);
  const short = shortRungs(counts);
  return {
    balanced: short.length === 0,
    points: pointsIn(counts),
    shortRungs: short,
    pointsToBalance: pointsToBalance(counts),
  };
}

const names = list(name, PYRAMID_LIMITS.skills);

const placingEntries = {
  skills: or(list(record({ name, rank: int(0, TOP_RANK) }), PYRAMID_LIMITS.skills), []),
  points: int(0, PYRAMID_LIMITS.points),
  directed: maybe(int(1, PYRAMID_LIMITS.directed)),
  locked: or(names, []),
  only: maybe(names),
};

function placingOf(args: v.InferOutput<ReturnType<typeof record<typeof placingEntries>>>): Placing {
  const { skills, points, directed, locked, only } = args;
  const keys = skills.map((skill) => spellingOf(skill.name));
  const faults: Refusal[] = skills.flatMap((skill, index) =>
    keys.indexOf(spellingOf(skill.name)) < index
      ? [INVALID_INPUT(`${skill.name.trim()} is on the sheet twice.`, { field: `skills.${index}.name` })]
      : [],
  );
  if (directed !== null && directed > points) {
    faults.push(INVALID_INPUT(`directed must be at most points, which is ${points}.`, { field: 'directed' }));
  }
  if (faults.length > 0) refuseQuery(...faults);
  return { skills, locked, only, points: directed ?? points, pointsLeft: points - (directed ?? points) };
}

const suggestionArgs = record({
  ...placingEntries,
  hopes: or(names, []),
  first: or(int(1, PYRAMID_LIMITS.suggestions), 5),
});

export function fatePyramidSuggestions(given: v.InferInput<typeof suggestionArgs>): Spending[] {
  const args = parseArgs(suggestionArgs, given);
  return suggestSpendings(placingOf(args), args.hopes, args.first);
}

const nearestArgs = record({
  ...placingEntries,
  raises: list(record({ skill: name, ranks: or(int(1, PYRAMID_LIMITS.points), 1) }), PYRAMID_LIMITS.skills),
});

export function fatePyramidNearest(given: v.InferInput<typeof nearestArgs>): NearestSpending | null {
  const args = parseArgs(nearestArgs, given);
  return nearestSpending(placingOf(args), args.raises);
}
