import { type CardEvent, cardOf } from '../../platform/webhooks/cards/card';
import { escapeForDiscord } from '../../platform/webhooks/cards/embeds';
import { fit } from '../../platform/webhooks/cards/fit';

// Whatever the API gives may hold a user's words, so it reaches a message only through this file.

/** Plain text as markdown on one line, no longer than the limit. */
export const plain = (words: string, limit = 200): string =>
  fit(words.replace(/\s+/g, ' ').trim(), limit, escapeForDiscord);

export const bold = (words: string, limit = 200): string => `**${plain(words, limit)}**`;

/** Discord's small print. */
export const small = (words: string | null | undefined, limit = 300): string | null =>
  words ? `-# ${plain(words, limit)}` : null;

export const problem = (words: string, limit = 300): string => `⚠️ ${plain(words, limit)}`;

/** Plain text with its line breaks, set off as a quotation. */
export const quoted = (words: string, limit: number): string =>
  fit(words.trim(), limit, (cut) => escapeForDiscord(cut.replace(/\r\n?/g, '\n')).replace(/^/gm, '> '));

/** Each reader sees these in their own time zone. */
export const moment = (time: string, style: 'f' | 'R'): string =>
  `<t:${Math.floor(Date.parse(time) / 1_000)}:${style}>`;

export const due = (deadline: string): string => `Due ${moment(deadline, 'R')}, on ${moment(deadline, 'f')}`;

/** An event's card, as text. */
export function eventText(event: CardEvent): string {
  const { headline, lines, caption, marks } = cardOf(event);
  const aside = [caption, ...marks].filter(Boolean).join(' · ');
  return [headline && bold(headline), ...lines.map(escapeForDiscord), small(aside)]
    .filter(Boolean)
    .join('\n');
}

/** The API's Markdown, with smaller headings, and the one HTML entity that Discord would show as it stands. */
export const fromMarkdown = (markdown: string): string =>
  markdown
    .replace(/\\.|&lt;|:(?=\w+:)/g, (found) => ({ '&lt;': '\\<', ':': '\\:' })[found] ?? found)
    .replace(/^## (.*)\n\n?/gm, '**$1**\n')
    .replace(/^# (.*)\n\n?/gm, '### $1\n')
    .trim();
