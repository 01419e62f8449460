import { defineQuery } from '../../../../kernel/referee/query';
import { nameKey } from '../../../../kernel/text/names';
import { counted } from '../../../../kernel/text/phrases';
import { STANDARD_SKILLS, standardSkill } from '../../content/skills';
import type { Skill } from '../character';
import { namesIn } from '../names';
import { canSpend, shortRungs } from '../pyramid/pyramid';
import { viewSkills } from '../sheet';
import { findPoints, wishedPlacing } from './advice';
import type { PointsToPlace } from './options';
import {
  canTeach,
  describeShortfall,
  faultsInDirection,
  faultsInSkills,
  faultsInSpending,
  raised,
  ranksIn,
  rungsOf,
} from './raises';

// A placing that is made a point at a time, as on a drawn pyramid.

/** Stands for any skill that a player might invent. */
export const ANY_NEW_SKILL: Skill = { name: 'a new skill', rank: 0, style: null };

/** The fewest and the most points that this party places. */
export function shareIn({ purse: { budget }, directed }: PointsToPlace) {
  if (!directed) return { fewest: budget.directed, most: budget.directedMax };
  const own = budget.points - ranksIn(directed);
  return { fewest: own, most: own };
}

/** The sheet's skills, and then every other that has a name already, at Average. */
export function skillsToRaise({ purse, directed }: PointsToPlace, held: readonly Skill[]): Skill[] {
  const others = new Set(namesIn([...STANDARD_SKILLS, ...(directed ? [] : (purse.trainer?.skills ?? []))]));
  const taken = new Set(namesIn(held).map(nameKey));
  const unbought = [...others].filter((name) => !taken.has(nameKey(name)));
  return [...held, ...unbought.map((name) => ({ name, rank: 0, style: null }))];
}

/**
 * Why the next point cannot go on the skill, or null if the placing could still be finished after it.
 * `held` is the sheet with every point so far, and `placed` is how many of those this party has placed.
 */
export function barTo(
  toPlace: PointsToPlace,
  held: readonly Skill[],
  placed: number,
  skill: Skill,
): string | null {
  const { purse, directed } = toPlace;
  const { child, budget, trainer } = purse;
  const { name } = skill;
  if (placed >= shareIn(toPlace).most) return 'Every point is placed.';
  if (!directed && trainer && !canTeach(trainer, child, name))
    return `${trainer.name} is not far enough ahead in ${name} to teach it.`;
  // A style can be named later, so the lack of one bars nothing.
  const risen = { name, rank: skill.rank + 1, style: 'any' };
  const [fault] = faultsInSkills(purse, [{ skill: name, ranks: 1, style: null }], [risen]);
  if (fault) return fault.message;
  const after = [...held.filter((other) => other !== skill), risen];
  const left = budget.points - ranksIn(directed ?? []) - placed - 1;
  if (canSpend(rungsOf(after), left)) return null;
  return `With a point on ${name}, ${describeShortfall(after)}, and ${counted(left, 'point')} cannot mend that.`;
}

export const spendingDraft = defineQuery({
  name: 'fateSpendingDraft',
  args: wishedPlacing,
  answer({ raises, ...asked }, picture) {
    const toPlace = findPoints(picture, asked);
    if (!toPlace) return null;
    const { purse, directed } = toPlace;
    const skills = raised(purse.child.skills, [...(directed ?? []), ...raises]);
    const barOn = (skill: Skill) => barTo(toPlace, skills, ranksIn(raises), skill);
    return {
      ...shareIn(toPlace),
      skills: viewSkills(skills),
      shortRungs: shortRungs(rungsOf(skills)),
      nextPoints: skillsToRaise(toPlace, skills).map((skill) => ({
        skill: skill.name,
        bar: barOn(skill),
        takesStyle: standardSkill(skill.name)?.needsStyle ?? false,
      })),
      newSkillBar: barOn(ANY_NEW_SKILL),
      refusals: directed ? faultsInSpending(purse, directed, raises) : faultsInDirection(purse, raises),
    };
  },
});
