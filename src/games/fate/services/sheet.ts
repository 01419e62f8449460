import { balanceOf, type Sheet, sheetHeading } from '../../../kernel/campaign/characters';
import type { SheetSection } from '../../../kernel/game';
import type { Belonging } from '../../../kernel/items/items';
import type { Picture } from '../../../kernel/secrets/picture';
import type { Seen } from '../../../kernel/secrets/veil';
import { readEach } from '../../../kernel/state/source';
import { signed } from '../../../kernel/text/phrases';
import { CAMPAIGN_YEAR } from '../content/ages';
import { labelOf } from '../content/ladder';
import { type Aspect, aspectsOf, aspectTitle } from './aspects';
import { presentAge, yearOf } from './calendar';
import { ageSteps, Characters, type FateCharacter, seesGrowth, type Skill } from './character';
import { type Condition, conditionOf, outlineCondition, viewCondition } from './play/condition-document';
import { countsOf } from './pyramid/pyramid';

export const GAME_KEY = 'FATE_CHILDREN';

export interface SkillView extends Skill {
  label: string;
}

export interface FateSheet extends Sheet {
  age: number;
  ageSteps: number;
  birthYear: number;
  birthPhase: number;
  fatePoints: number;
  /** These four are null for a viewer who may not see them. */
  potential: number | null;
  aspectOnlyPotential: number | null;
  skills: SkillView[] | null;
  skillCounts: number[] | null;
  aspects: Aspect[];
  items: Belonging[];
  condition: Condition;
}

/** Highest first. */
export const viewSkills = (skills: readonly Skill[]): SkillView[] =>
  skills
    .filter(({ rank }) => rank !== 0)
    .map((skill) => ({ ...skill, label: labelOf(skill.rank) }))
    .sort((a, b) => b.rank - a.rank);

export function viewSheet(picture: Picture, character: Seen<FateCharacter>): FateSheet {
  const { age, birthPhase, skills } = character;
  // Both are fetched in one round trip.
  readEach([() => yearOf(picture), () => conditionOf(picture, character.id)], (read) => read());
  const seen = seesGrowth(picture, character);
  return {
    age: presentAge(picture, character),
    ageSteps: ageSteps(picture, character),
    birthYear: CAMPAIGN_YEAR - age,
    birthPhase,
    potential: seen ? balanceOf(character, 'POTENTIAL') : null,
    aspectOnlyPotential: seen ? character.arrears.aspectsOnly : null,
    fatePoints: balanceOf(character, 'FATE_POINTS'),
    skills: seen ? viewSkills(skills) : null,
    skillCounts: seen ? countsOf(skills.map(({ rank }) => rank)) : null,
    aspects: aspectsOf(picture, character),
    items: character.items,
    condition: viewCondition(picture, character),
    ...sheetHeading(GAME_KEY, character),
  };
}

export const sheetOf = (picture: Picture, id: string): FateSheet =>
  viewSheet(picture, picture.require(Characters, id));

function describeLevel({ kind, level, publicLevel, secret }: Aspect): string {
  if (!secret) return `${level}`;
  if (publicLevel > 0) return `${level} (counting secret dots; the table sees ${publicLevel})`;
  return `${level} (${kind === 'PERSONAL' ? 'secret' : 'counting secret dots'})`;
}

export function outline(sheet: FateSheet): SheetSection[] {
  const lines = (entries: Record<string, string | number>) =>
    Object.entries(entries).map(([label, value]) => ({ label, value: `${value}` }));
  const { description, pronouns } = sheet;
  return [
    {
      heading: 'About',
      lines: lines({
        ...(pronouns && { Pronouns: pronouns }),
        ...(description && { Description: description }),
      }),
    },
    {
      heading: `In ${sheet.birthYear + sheet.age}`,
      lines: lines({
        Age: sheet.age,
        Born: sheet.birthYear,
        ...(sheet.potential !== null && { Potential: sheet.potential }),
        'Fate points': sheet.fatePoints,
      }),
    },
    {
      heading: 'Skills',
      lines: (sheet.skills ?? []).map(({ name, style, label, rank }) => ({
        label: style === null ? name : `${name} (${style})`,
        value: `${label} (${signed(rank)})`,
      })),
    },
    {
      heading: 'Aspects',
      lines: sheet.aspects.map((aspect) => ({
        label: aspectTitle(aspect),
        value: describeLevel(aspect),
      })),
    },
    {
      heading: 'Belongings',
      lines: sheet.items.map(({ name, secret }) => ({ label: name, value: secret ? 'secret' : 'carried' })),
    },
    ...outlineCondition(sheet.condition),
  ].filter((section) => section.lines.length > 0);
}
