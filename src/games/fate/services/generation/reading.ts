import { about, flag, id, oneOf, or, record } from '../../../../kernel/input/shapes';
import { type Line, MARKUP, type MarkupName, MARKUPS } from '../../../../kernel/reading/markup';
import { defineQuery } from '../../../../kernel/referee/query';
import { aspectTitle } from '../aspects';
import { Characters } from '../character';
import { houseRulesOf } from '../house-rule-book';
import { describeSkills, type ToldChapter } from './chapters';
import { familyTies, lifeStory } from './looking';
import { describeRaises, describeSlip, describeTies } from './naming';

// Life stories and the family's ties, ready to post. Secrets are left out unless they are asked for.

const reading = {
  format: about(or(oneOf(MARKUPS, 'Markup'), 'MARKDOWN'), 'Markup', 'The markup to write.'),
  includeSecrets: about(flag(), 'With secrets', 'Adds the secrets that you may see, marked as such.'),
};

function page(format: MarkupName, title: string, sections: { heading: string; lines: Line[] }[]): string {
  const markup = MARKUP[format];
  const body = sections
    .filter(({ lines }) => lines.length > 0)
    .flatMap(({ heading, lines }) => [markup.heading(heading), markup.list(lines)]);
  return `${[markup.title(title), ...body].join('\n\n')}\n`;
}

function secretLines({ character, skillGains, secrets }: ToldChapter, openSheets: boolean): Line[] {
  if (!secrets) return [];
  const { slip, directedRaises, tieChanges } = secrets;
  return [
    { label: 'Skills', value: openSheets ? '' : describeSkills(skillGains ?? []) },
    { label: 'Slip', value: slip ? `${character.name} ${describeSlip(slip)}` : '' },
    { label: 'Made to learn', value: directedRaises.length > 0 ? describeRaises(directedRaises) : '' },
    { label: 'Ties', value: describeTies(tieChanges).join('; ') },
  ]
    .filter(({ value }) => value !== '')
    .map((line) => ({ ...line, marks: ['secret'] }));
}

export const lifeStoryText = defineQuery({
  name: 'fateLifeStoryText',
  args: record({
    ...reading,
    characterId: about(id, 'Child', 'The child.'),
  }),
  answer({ characterId, format, includeSecrets }, picture, context): string | null {
    const chapters = lifeStory.answer({ characterId }, picture, context);
    if (!chapters) return null;
    const sections = chapters.map((chapter) => ({
      heading: `Phase ${chapter.phase}, ${chapter.firstYear} to ${chapter.lastYear}`,
      lines: [
        { label: chapter.born ? 'Born' : 'Growing up', value: chapter.summary },
        ...chapter.adjustments.map((value) => ({ label: 'Meanwhile', value })),
        ...(includeSecrets ? secretLines(chapter, houseRulesOf(picture).openSheets) : []),
      ],
    }));
    return page(format, `The life of ${picture.require(Characters, characterId).name}`, sections);
  },
});

export const familyTiesText = defineQuery({
  name: 'fateFamilyTiesText',
  args: record(reading),
  answer({ format, includeSecrets }, picture, context): string {
    const ties = familyTies
      .answer({}, picture, context)
      .filter(({ publicLevel }) => includeSecrets || publicLevel > 0);
    const children = new Map(ties.map(({ character }) => [character.id, character.name]));
    const sections = [...children].map(([childId, heading]) => ({
      heading,
      lines: ties
        .filter(({ character }) => character.id === childId)
        .map((tie): Line => {
          const label = aspectTitle(tie);
          if (!includeSecrets || !tie.secret) return { label, value: `${tie.publicLevel}` };
          return { label, value: `${tie.level} (the table sees ${tie.publicLevel})`, marks: ['secret'] };
        }),
    }));
    return page(format, "The family's ties", sections);
  },
});
