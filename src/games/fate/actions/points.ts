import type * as v from 'valibot';
import { type Choice, type Form, SEEN_BY } from '../../../kernel/forms';
import { counted, listed } from '../../../kernel/text/phrases';
import { labelOf } from '../content/ladder';
import { standardSkill } from '../content/skills';
import type { Skill } from '../services/character';
import type { Raise } from '../services/generation/documents';
import { ANY_NEW_SKILL, barTo, shareIn, skillsToRaise } from '../services/generation/draft';
import type { PointsToPlace } from '../services/generation/options';
import { raised, raisesInput } from '../services/generation/raises';
import { findNamed } from '../services/names';
import { viewSkills } from '../services/sheet';
import { ANOTHER_SKILL, askSkill, skillDetail, skillLabel, STYLE_SUGGESTIONS } from './skills';

// Skill points are placed one at a time, each among the skills that still leave a legal pyramid.

type PlacingForm = Pick<Form<{ raises: v.InferInput<typeof raisesInput> }>, 'each' | 'outlook'>;

const pointByPoint = (raises: readonly Raise[]) =>
  raises.flatMap(({ skill, ranks, style }) => Array.from({ length: ranks }, () => ({ skill, style })));

/** `Good: Stealth. Fair: Empathy and Piano.` */
function describePyramid(skills: readonly Skill[]): string[] {
  const held = viewSkills(skills);
  return [...new Set(held.map(({ label }) => label))].map(
    (rung) => `${rung}: ${listed(held.filter(({ label }) => label === rung).map(skillLabel))}.`,
  );
}

/** `earlier` is what this party handed in before, which the form starts from. */
export function askPoints(
  form: PlacingForm,
  toPlace: PointsToPlace,
  earlier: readonly Raise[] | null = null,
): void {
  const { purse, directed } = toPlace;
  const { fewest, most } = shareIn(toPlace);
  const teacher = directed ? null : purse.trainer;
  const defaults = pointByPoint(earlier ?? []);
  const invented = [...new Set(defaults.map(({ skill }) => skill))].filter((skill) => !standardSkill(skill));
  let held = raised(purse.child.skills, directed ?? []);
  let placed = 0;
  let slot = 0;

  const isLegal = (skill: Skill) => barTo(toPlace, held, placed, skill) === null;

  function choices(): Choice<string>[] {
    const known = skillsToRaise(toPlace, held);
    const again = invented
      .filter((name) => !findNamed(known, name))
      .map((name) => ({ name, rank: 0, style: null }));
    const legal = [...known, ...again].filter(isLegal).map((skill) => ({
      value: skill.name,
      label: skillLabel(skill),
      // A teacher may not know the pupil's rank.
      detail: () =>
        skillDetail(
          skill.name,
          teacher ? 'One rank more' : `${labelOf(skill.rank)} to ${labelOf(skill.rank + 1)}`,
        ),
    }));
    return isLegal(ANY_NEW_SKILL) ? [...legal, ANOTHER_SKILL] : legal;
  }

  form.each('raises', { min: fewest, max: most, defaults }, (entry) => {
    const usual = defaults[slot++];
    const skill = askSkill(entry, {
      label: 'Point',
      choices: choices(),
      default: usual?.skill,
      hint:
        slot > 1
          ? null
          : 'A point lifts a skill one rung. Each rung needs more skills than the one above it.',
      seenBy: SEEN_BY.books,
      allows: (typed) => isLegal(findNamed(held, typed) ?? { ...ANY_NEW_SKILL, name: typed }),
    });
    if (skill === null) return;
    const needsStyle = standardSkill(skill)?.needsStyle && !findNamed(held, skill)?.style;
    const style = needsStyle
      ? entry.ask('style', {
          required: true,
          suggestions: STYLE_SUGGESTIONS,
          default: usual?.style ?? findNamed(teacher?.skills ?? [], skill)?.style?.split(', ')[0],
        })
      : null;
    held = raised(held, [{ skill, ranks: 1, style }]);
    placed++;
  });

  form.outlook(
    () =>
      [
        ...(teacher ? [] : describePyramid(held)),
        ...(placed < fewest ? [`${counted(fewest - placed, 'point')} to place.`] : []),
      ].join(' ') || null,
  );
}
