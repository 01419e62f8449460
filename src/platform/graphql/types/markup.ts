import type { MarkupName } from '../../../kernel/reading/markup';
import { enumOf } from '../decorators';

export const Markup = enumOf<MarkupName>('Markup', 'A way to format text for posting.', {
  MARKDOWN: 'CommonMark, for wikis, chat and newer forums.',
  BBCODE: 'For forums. It uses only the tags b, i, u, url and list.',
});
