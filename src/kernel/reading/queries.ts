import type { Sheet } from '../campaign/characters';
import type { SheetSection } from '../game';
import { character } from '../queries/characters';
import { defineQuery } from '../referee/query';
import { about, flag, id, record } from '../input/shapes';
import { outlineOfTallies } from '../tallies/views';
import { MARKUP, markupName } from './markup';

function outlineOfMask({ pronouns, description }: Sheet): SheetSection[] {
  const lines = Object.entries({ Pronouns: pronouns, Description: description }).flatMap(([label, value]) =>
    value === null ? [] : [{ label, value }],
  );
  return [{ heading: 'About', lines }];
}

export const characterSheet = defineQuery({
  name: 'characterSheet',
  args: record({
    characterId: about(id, 'Character', "The character's id."),
    format: markupName,
    includeSecrets: about(
      flag(),
      'With my secrets',
      'Adds the secrets that you may see. Without it, the text is safe to post.',
    ),
  }),
  answer(args, picture, context): string | null {
    // A sheet as text is made to be posted, so it is the table's view unless secrets are asked for.
    const shown = args.includeSecrets ? picture : picture.forTheTable;
    const sheet = character.answer({ id: args.characterId }, shown, context);
    if (!sheet) return null;
    const markup = MARKUP[args.format];
    const outline = sheet.masked ? outlineOfMask(sheet) : context.game.outline(sheet);
    const sections = [...outline, outlineOfTallies(context.game, shown, sheet.id)]
      .filter(({ lines }) => lines.length > 0)
      .flatMap(({ heading, lines }) => [markup.heading(heading), markup.list(lines)]);
    const title = markup.title(sheet.retired ? `${sheet.name} (retired)` : sheet.name);
    return `${[title, ...sections].join('\n\n')}\n`;
  },
});
