import { type CharacterRef, refTo } from '../../../kernel/campaign/characters';
import { defineEvent } from '../../../kernel/campaign/journal';
import { about, commandInput, int, record } from '../../../kernel/input/shapes';
import { defineCommand } from '../../../kernel/referee/command';
import { defineQuery } from '../../../kernel/referee/query';
import { INVALID_INPUT } from '../../../kernel/rules/refusals';
import { ended, listed } from '../../../kernel/text/phrases';
import { CAMPAIGN_YEAR, LAST_YEAR } from '../content/ages';
import { GROWTH_RULES } from '../content/rules/growth';
import { Calendars, presentAge, yearOf } from './calendar';
import { Characters } from './character';
import { inStage } from './generation/family';

export const YearAdvanced = defineEvent<{ year: number; ages: { character: CharacterRef; age: number }[] }>(
  'fate.year.advanced',
  ({ year, ages }) =>
    [`It is now ${year}`, listed(ages.map(({ character, age }) => `${character.name} is ${age}`))]
      .filter(Boolean)
      .map(ended)
      .join(' '),
);

export const year = defineQuery({
  name: 'fateYear',
  args: record({}),
  answer: (_, picture) => yearOf(picture),
});

export const yearAdvance = defineCommand({
  name: 'fateYearAdvance',
  by: 'GM',
  input: commandInput('The year to move on to.', {
    year: about(
      int(CAMPAIGN_YEAR, LAST_YEAR),
      'To the year',
      `Later than the present one, and at most ${LAST_YEAR}.`,
    ),
  }),
  decide(input, scene) {
    const generation = inStage(scene, 'move the year on', 'DONE');
    const present = yearOf(scene.state);
    if (input.year <= present)
      scene.refuse(
        INVALID_INPUT(`It is already ${present}. Give a later year.`, {
          field: 'year',
          rule: GROWTH_RULES.year,
        }),
      );
    if (!generation) return undefined;
    return (turn) => {
      turn.put(Calendars, { id: Calendars.name, year: input.year });
      const ages = turn.state
        .requireMany(Characters, generation.childIds)
        .map((child) => ({ character: refTo(child), age: presentAge(turn.state, child) }));
      turn.emit(YearAdvanced, { year: input.year, ages });
      return { year: input.year };
    };
  },
});
