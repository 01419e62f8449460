import { defineQuery } from '../../../../kernel/referee/query';
import { sameName } from '../../../../kernel/text/names';
import { counted } from '../../../../kernel/text/phrases';
import { STANDARD_SKILLS, standardSkill } from '../../content/skills';
import { namesIn } from '../names';
import { canSpend, shortRungs } from '../pyramid/pyramid';
import { viewSkills } from '../sheet';
import { findPoints, wishedPlacing } from './advice';
import type { Raise } from './documents';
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
const ANY_NEW_SKILL = 'a new skill';

/** The fewest and the most points that this party places. */
function shareIn({ purse: { budget }, directed }: PointsToPlace) {
  if (!directed) return { fewest: budget.directed, most: budget.directedMax };
  const own = budget.points - ranksIn(directed);
  return { fewest: own, most: own };
}

/** Why the next point cannot go on the skill, or null if the placing could still be finished after it. */
function barTo(toPlace: PointsToPlace, raises: readonly Raise[], skill: string): string | null {
  const { purse, directed } = toPlace;
  const { child, budget, trainer } = purse;
  if (ranksIn(raises) >= shareIn(toPlace).most) return 'Every point is placed.';
  if (!directed && trainer && !canTeach(trainer, child, skill))
    return `${trainer.name} is not far enough ahead in ${skill} to teach it.`;
  // A style can be named later, so the lack of one bars nothing.
  const next = { skill, ranks: 1, style: 'any' };
  const all = [...(directed ?? []), ...raises, next];
  const after = raised(child.skills, all);
  const [fault] = faultsInSkills(purse, [next], after);
  if (fault) return fault.message;
  const left = budget.points - ranksIn(all);
  if (canSpend(rungsOf(after), left)) return null;
  return `With a point on ${skill}, ${describeShortfall(after)}, and ${counted(left, 'point')} cannot mend that.`;
}

export const spendingDraft = defineQuery({
  name: 'fateSpendingDraft',
  args: wishedPlacing,
  answer({ raises, ...asked }, picture) {
    const toPlace = findPoints(picture, asked);
    if (!toPlace) return null;
    const { purse, directed } = toPlace;
    const skills = raised(purse.child.skills, [...(directed ?? []), ...raises]);
    const known = namesIn([
      ...skills,
      ...STANDARD_SKILLS,
      ...(directed ? [] : (purse.trainer?.skills ?? [])),
    ]);
    return {
      ...shareIn(toPlace),
      skills: viewSkills(skills),
      shortRungs: shortRungs(rungsOf(skills)),
      nextPoints: known
        .filter((skill, index) => known.findIndex((other) => sameName(other, skill)) === index)
        .map((skill) => ({
          skill,
          bar: barTo(toPlace, raises, skill),
          takesStyle: standardSkill(skill)?.needsStyle ?? false,
        })),
      newSkillBar: barTo(toPlace, raises, ANY_NEW_SKILL),
      refusals: directed ? faultsInSpending(purse, directed, raises) : faultsInDirection(purse, raises),
    };
  },
});
