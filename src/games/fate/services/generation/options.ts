import { sameName } from '../../../../kernel/text/names';
import { STANDARD_SKILLS, standardSkill } from '../../content/skills';
import {
  type NearestSpending,
  nearestSpending,
  type Placing,
  type Spending,
  suggestSpendings,
} from '../pyramid/advice';
import { countsOf, TOP_RANK } from '../pyramid/pyramid';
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
  const held = raised(child.skills, directed ?? []);
  // An amendment can leave a skill off the pyramid's rungs, where the search cannot follow it.
  const skills = (directed ? held : child.skills).map(({ name, rank }) => ({
    name,
    rank: Math.max(0, Math.min(rank, TOP_RANK)),
  }));
  const locked = [
    ...STANDARD_SKILLS.filter(({ name }) => !isOpenTo(child, phase, name)),
    ...held.filter(({ rank }) => rank < 0),
  ].map(({ name }) => name);
  if (directed) return { skills, points: budget.points - ranksIn(directed), locked };
  const points = Math.min(budget.directedMax, Math.max(budget.directed, wanted));
  const only = trainer && lessonsFor(child, trainer, phase).map(({ name }) => name);
  return { skills, points, pointsLeft: budget.points - points, locked, only };
}

function optionFrom({ purse, directed }: PointsToPlace, found: Spending, asked: readonly Raise[]): Option {
  const held = raised(purse.child.skills, directed ?? []);
  const styleFor = (skill: string) => {
    const given = asked.find((raise) => raise.style !== null && sameName(raise.skill, skill))?.style;
    if (given) return given;
    if (!standardSkill(skill)?.needsStyle || held.some(({ name, style }) => name === skill && style !== null))
      return null;
    return purse.trainer?.skills.find(({ name }) => name === skill)?.style?.split(', ')[0] ?? USUAL_STYLE;
  };
  return {
    raises: found.raises.map(({ skill, ranks }) => ({ skill, ranks, style: styleFor(skill) })),
    skillCounts: found.counts,
  };
}

/** Best first. There are none only when a sibling has no lesson that fits, or an amendment has upset the pyramid. */
export function optionsFor(
  toPlace: PointsToPlace,
  hopes: readonly string[],
  count: number,
  points = 0,
): Option[] {
  const { child, budget } = toPlace.purse;
  if (budget.points === 0)
    return [{ raises: [], skillCounts: countsOf(child.skills.map(({ rank }) => rank)) }];
  return suggestSpendings(placingFor(toPlace, points), hopes, count).map((found) =>
    optionFrom(toPlace, found, []),
  );
}

export function nearestOption(
  toPlace: PointsToPlace,
  asked: readonly Raise[],
): (Option & Pick<NearestSpending, 'added' | 'removed'>) | null {
  const found = nearestSpending(placingFor(toPlace, ranksIn(asked)), asked);
  return found && { ...optionFrom(toPlace, found, asked), added: found.added, removed: found.removed };
}
