import { character } from '../queries/characters';
import { pageOfEvents } from '../queries/events';
import { type Page, pageArgs } from '../queries/paging';
import { defineQuery } from '../query';
import { flag, id, oneOf, or, record } from '../shapes';
import { MARKUP, MARKUPS } from './markup';

const format = or(oneOf(MARKUPS), 'MARKDOWN');

export const characterSheet = defineQuery({
  name: 'characterSheet',
  args: record({ characterId: id, format }),
  answer(args, picture, context): string | null {
    const sheet = character.answer({ id: args.characterId }, picture, context);
    if (!sheet) return null;
    const markup = MARKUP[args.format];
    const sections = context.game
      .outline(sheet)
      .filter(({ lines }) => lines.length > 0)
      .flatMap(({ heading, lines }) => [markup.heading(heading), markup.list(lines)]);
    const title = markup.title(sheet.retired ? `${sheet.name} (retired)` : sheet.name);
    return `${[title, ...sections].join('\n\n')}\n`;
  },
});

export interface LogPage extends Pick<Page<never>, 'pageInfo'> {
  text: string;
}

export const campaignLog = defineQuery({
  name: 'campaignLog',
  // A log is made to be posted, so secrets are left out unless they are asked for.
  args: record({ ...pageArgs, format, includeSecrets: flag() }),
  answer(args, picture): LogPage {
    const { nodes, pageInfo } = pageOfEvents(picture, args);
    const lines = nodes
      .filter(({ secret }) => args.includeSecrets || !secret)
      .map(({ revision, summary, undone, secret }) => ({
        label: `${revision}`,
        value: summary,
        marks: [...(undone ? ['undone'] : []), ...(secret ? ['secret'] : [])],
      }));
    return { text: lines.length > 0 ? `${MARKUP[args.format].list(lines)}\n` : '', pageInfo };
  },
});
