import { sameName, STANDARD_SKILLS, standardSkill } from '../../content/skills';
import {
  type NearestSpending,
  nearestSpending,
  type Placing,
  type Spending,
  suggestSpendings,
} from '../pyramid/advice';
import { PYRAMID_LIMITS } from '../pyramid/queries';
import type { Raise } from './documents';
import { lessonsFor } from './plans';
import { isOpenTo, type Purse, raised, ranksIn } from './raises';

// The pyramid search, fitted to a real child: their gates, their styles and what their trainer can teach.

/** Points to place: the player's own if `directed` is given, and otherwise the director's. */
export interface PointsToPlace {
  purse: Purse;
  directed: readonly Raise[] | null;
}

export interface Option {
  raises: Raise[];
  skillCounts: number[];
}

const USUAL_STYLE = 'Boxing';

/** `wanted` is how many points a director would like to place, where they have the choice. */
function placingFor({ purse, directed }: PointsToPlace, wanted: number): Placing {
  const { child, phase, budget, trainer } = purse;
  // Only an edited save has so many, and the search would not end.
  if (budget.points > PYRAMID_LIMITS.points) return { skills: [], points: 1, only: [] };
  const locked = STANDARD_SKILLS.map(({ name }) => name).filter((name) => !isOpenTo(child, phase, name));
  if (directed)
    return { skills: raised(child.skills, directed), points: budget.points - ranksIn(directed), locked };
  const points = Math.min(budget.directedMax, Math.max(budget.directed, wanted));
  const only = trainer && lessonsFor(child, trainer, phase).map(({ name }) => name);
  return { skills: child.skills, points, pointsLeft: budget.points - points, locked, only };
}

function optionFrom({ purse, directed }: PointsToPlace, found: Spending, asked: readonly Raise[]): Option {
  const held = raised(purse.child.skills, directed ?? []);
  const styleFor = (skill: string) => {
    const given = asked.find((raise) => raise.style !== null && sameName(raise.skill, skill))?.style;
    if (given) return given;
    if (!standardSkill(skill)?.needsStyle || held.some(({ name }) => name === skill)) return null;
    return purse.trainer?.skills.find(({ name }) => name === skill)?.style?.split(', ')[0] ?? USUAL_STYLE;
  };
  return {
    raises: found.raises.map(({ skill, ranks }) => ({ skill, ranks, style: styleFor(skill) })),
    skillCounts: found.counts,
  };
}

/** Best first. In play there are none only when a sibling has no lesson that fits. */
export const optionsFor = (
  toPlace: PointsToPlace,
  hopes: readonly string[],
  count: number,
  points = 0,
): Option[] =>
  suggestSpendings(placingFor(toPlace, points), hopes, count).map((found) => optionFrom(toPlace, found, []));

export function nearestOption(
  toPlace: PointsToPlace,
  asked: readonly Raise[],
): (Option & Pick<NearestSpending, 'added' | 'removed'>) | null {
  const found = nearestSpending(placingFor(toPlace, ranksIn(asked)), asked);
  return found && { ...optionFrom(toPlace, found, asked), added: found.added, removed: found.removed };
}
