import type * as v from 'valibot';
import { about, inputType, int, list, maybe, name, or, record } from '../../../../kernel/input/shapes';
import { parseArgs } from '../../../../kernel/referee/query';
import { INVALID_INPUT, type Refusal, refuseQuery } from '../../../../kernel/rules/refusals';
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

export const pyramidArgs = record({
  counts: about(
    list(int(0, PYRAMID_LIMITS.skillsOnRung), TOP_RANK),
    'Counts',
    'How many skills are on each rung, from Fair up to Superb; at most 1000 each.',
  ),
});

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

const heldSkill = inputType('FateHeldSkillInput', 'A skill on a sheet.', {
  name: about(name, 'Skill', 'Its name.'),
  rank: about(int(0, TOP_RANK), 'Rank', 'From Average, 0, to Superb, 4.'),
});

const placingEntries = {
  skills: about(
    or(list(heldSkill, PYRAMID_LIMITS.skills), []),
    'Skills',
    'The sheet so far: at most 60 skills.',
  ),
  points: about(
    int(0, PYRAMID_LIMITS.points),
    'Points',
    'All the points that are still to be placed this phase, at most 60.',
  ),
  directed: about(
    maybe(int(1, PYRAMID_LIMITS.directed)),
    'Directed',
    'For a GM or a training sibling: how many of the points they place, 1 to 4. The answer places only those, and leaves the player a way to spend the rest.',
  ),
  locked: about(or(names, []), 'Locked', 'Skills that may not be raised.'),
  only: about(maybe(names), 'Only', 'If given, no other skill may be raised.'),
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

export const suggestionArgs = record({
  ...placingEntries,
  hopes: about(or(names, []), 'Hopes', 'The skills hoped for, dearest first. A locked one is passed over.'),
  first: about(
    or(int(1, PYRAMID_LIMITS.suggestions), 5),
    'How many',
    'The most spendings to offer, up to 20.',
  ),
});

export function fatePyramidSuggestions(given: v.InferInput<typeof suggestionArgs>): Spending[] {
  const args = parseArgs(suggestionArgs, given);
  return suggestSpendings(placingOf(args), args.hopes, args.first);
}

const wish = inputType('FateWishInput', 'Points that someone would like to put into a skill.', {
  skill: about(name, 'Skill', 'Its name.'),
  ranks: about(or(int(1, PYRAMID_LIMITS.points), 1), 'Points', 'How many.'),
});

export const nearestArgs = record({
  ...placingEntries,
  raises: about(list(wish, PYRAMID_LIMITS.skills), 'Points', 'The spending that was wanted, legal or not.'),
});

export function fatePyramidNearest(given: v.InferInput<typeof nearestArgs>): NearestSpending | null {
  const args = parseArgs(nearestArgs, given);
  return nearestSpending(placingOf(args), args.raises);
}
