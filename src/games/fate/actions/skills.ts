import * as v from 'valibot';
import { type Asking, type Choice, type Form, plainChoices } from '../../../kernel/forms';
import { about, name } from '../../../kernel/input/shapes';
import { signed } from '../../../kernel/text/phrases';
import { labelOf } from '../content/ladder';
import { STANDARD_SKILLS, standardSkill } from '../content/skills';
import type { FateCharacter, Skill } from '../services/character';
import { viewSkills } from '../services/sheet';

const ANOTHER = 'ANOTHER';

export const ANOTHER_SKILL: Choice<string> = {
  value: ANOTHER,
  label: 'Another skill…',
  detail: 'Any that you can name',
};

const NEW_NAME = about(name, 'Its name', 'A skill that is not among the choices.');

export const SKILL_SUGGESTIONS: Choice<string>[] = STANDARD_SKILLS.map(({ name, description }) => ({
  value: name,
  label: name,
  detail: description,
}));

export const STYLE_SUGGESTIONS = plainChoices(['Boxing', 'Wrestling', 'Jiu-jitsu']);

export const skillLabel = ({ name, style }: Skill): string => (style === null ? name : `${name} (${style})`);

/** `Good (+2). Going unseen and unheard…` */
export const skillDetail = (name: string, standing: string): string =>
  [`${standing}.`, standardSkill(name)?.description ?? []].flat().join(' ');

/** Every skill that a character can roll: their best first, and then the standard ones at Average. */
export function skillsOf(character: FateCharacter, more?: (skill: string) => string): Choice<string>[] {
  const held = viewSkills(character.skills);
  const unbought = STANDARD_SKILLS.filter(({ name }) => !held.some((skill) => skill.name === name));
  const all = [...held, ...unbought.map(({ name }) => ({ name, rank: 0, style: null }))];
  return [
    ...all.map((skill) => ({
      value: skill.name,
      label: skillLabel(skill),
      detail: () =>
        skillDetail(
          skill.name,
          [`${labelOf(skill.rank)} (${signed(skill.rank)})`, more?.(skill.name) ?? []].flat().join(', '),
        ),
    })),
    ANOTHER_SKILL,
  ];
}

interface SkillAsking extends Pick<Asking<string>, 'default' | 'hint' | 'required'> {
  label: string;
  choices: Choice<string>[];
  /** Who reads a name that is typed. */
  seenBy: string;
  /** Whether a typed name will do. */
  allows?: (typed: string) => boolean;
}

/** Sets `skill` from a choice, or from a typed name where the choice is `ANOTHER_SKILL`. */
export function askSkill(
  form: Pick<Form<{ skill: string }>, 'choose' | 'aside'> & { set(key: 'skill', value: string): void },
  { label, seenBy, allows = () => true, ...asking }: SkillAsking,
): string | null {
  const decides = ['skill'];
  const chosen = form.choose('skill', label, { ...asking, decides });
  const skill =
    chosen === ANOTHER
      ? form.aside('newSkill', v.pipe(NEW_NAME, v.check(allows, 'is a skill that the point cannot go on')), {
          seenBy,
          decides,
        })
      : chosen;
  if (skill !== null) form.set('skill', skill);
  return skill;
}
