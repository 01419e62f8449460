import { distance } from 'fastest-levenshtein';
import { type Field, SIMILAR_NAME, type Warning } from '../../../kernel/rules/refusals';
import { nameKey, nearestName, sameName } from '../../../kernel/text/names';
import { SKILL_RULES } from '../content/rules/skills';
import { STANDARD_SKILLS, standardSkill } from '../content/skills';

interface Named {
  name: string;
}

interface Styled extends Named {
  style: string | null;
}

/** A name with its punctuation, unlike `nameKey`. Aspects' keys are made of it, so it must never change. */
export const spellingOf = (name: string): string =>
  // Lower case first, so that ẞ, ß and SS all meet.
  name.normalize('NFKC').toLowerCase().toUpperCase().normalize('NFKC').trim().replace(/\s+/g, ' ');

/** A sheet may hold two spellings of one name, and then the one that was typed comes first. */
export function findNamed<Entry extends Named>(entries: readonly Entry[], typed: string): Entry | undefined {
  const key = nameKey(typed);
  const matches = entries.filter(({ name }) => nameKey(name) === key);
  return matches.find(({ name }) => spellingOf(name) === spellingOf(typed)) ?? matches[0];
}

/** A skill in the sheet's spelling, or else the catalog's, or else as typed. */
export const spelled = (skills: readonly Named[], typed: string): string =>
  findNamed(skills, typed)?.name ?? standardSkill(typed)?.name ?? typed.trim();

const stylesOf = ({ style }: Styled): string[] => style?.split(',').map((each) => each.trim()) ?? [];

/** As a sheet prints it, too: `Unarmed (boxing)`. */
const wordingsOf = (skill: Styled): string[] =>
  [...stylesOf(skill), skill.style ?? []].flat().flatMap((style) => [style, `${skill.name} ${style}`]);

/** The skill that a roll uses. The name of a style, such as boxing, stands for the skill that has it. */
export function skillRolled(skills: readonly Styled[], typed: string): string {
  const known = findNamed(skills, typed) ?? standardSkill(typed);
  const styled = skills.find((skill) => wordingsOf(skill).some((wording) => sameName(wording, typed)));
  return (known ?? styled)?.name ?? typed.trim();
}

const lettersOf = (name: string) => nameKey(name).replace(/\d+/g, '');

export const didYouMean = (noun: string, typed: string, meant: string, field: Field): Warning =>
  SIMILAR_NAME(`"${typed.trim()}" would be a new ${noun}. Did you mean ${meant}?`, {
    field,
    rule: SKILL_RULES.names,
  });

/** Drawing is no slip for Brawling: a wrong first letter on top of another slip makes a different word. */
function isAnotherWord(typed: string, known: string): boolean {
  const [a, b] = [nameKey(typed), nameKey(known)];
  return !a.slice(0, 2).includes(b.charAt(0)) && distance(a, b) > 1;
}

/** A warning if the name is none of the known ones, but nearly is. Names that differ in a number are not slips. */
export function nearMiss(noun: string, typed: string, known: readonly string[], field: Field): Warning[] {
  if (known.some((name) => nameKey(name) === nameKey(typed))) return [];
  const near = nearestName(
    typed,
    known.filter((name) => lettersOf(name) !== lettersOf(typed) && !isAnotherWord(typed, name)),
  );
  return near === undefined ? [] : [didYouMean(noun, typed, near, field)];
}

export const namesIn = (entries: readonly Named[]): string[] => entries.map(({ name }) => name);

/** `Firearms (pistol)` is far from any name, but surely means Firearms. */
function slipsInNewSkill(typed: string, known: readonly string[], field: Field): Warning[] {
  if (known.some((name) => sameName(name, typed))) return [];
  const [beforeAside = ''] = typed.split(/[(:,]/);
  const meant = known.find((name) => sameName(name, beforeAside));
  return meant === undefined
    ? nearMiss('skill', typed, known, field)
    : [didYouMean('skill', typed, meant, field)];
}

/** For a skill that is being rolled. */
export const slipsInRoll = (skills: readonly Styled[], typed: string, field: Field): Warning[] =>
  slipsInNewSkill(
    skillRolled(skills, typed),
    [...namesIn([...skills, ...STANDARD_SKILLS]), ...skills.flatMap(stylesOf)],
    field,
  );

/** For a skill that is being bought or given. */
export function slipsInSkill(skills: readonly Styled[], typed: string, field: Field): Warning[] {
  const styled = skillRolled(skills, typed);
  if (styled === spelled(skills, typed)) {
    return slipsInNewSkill(typed, namesIn([...skills, ...STANDARD_SKILLS]), field);
  }
  return [didYouMean('skill', typed, `${styled}, which has that style`, field)];
}
