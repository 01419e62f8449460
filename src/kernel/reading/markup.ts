import { withoutReordering } from '../text/direction';
import { linesOf } from '../text/phrases';
import { about, oneOf, or } from '../input/shapes';

export const MARKUPS = ['MARKDOWN', 'BBCODE'] as const;
export type MarkupName = (typeof MARKUPS)[number];

export const markupName = about(or(oneOf(MARKUPS, 'Markup'), 'MARKDOWN'), 'Format', 'How to format it.');

/** One line of a list. All of it is plain text. */
export interface Line {
  label: string | null;
  value: string;
  /** Listed under it. */
  details?: string[];
  /** Such as `undone`. They stand before the label, where no user's text can imitate them. */
  marks?: string[];
}

/** Each takes plain text and escapes it. */
export interface Markup {
  title(text: string): string;
  heading(text: string): string;
  list(lines: Line[]): string;
  /** Someone's words, with their line breaks, set off from the lists around them. */
  speech(said: Line): string;
}

const WORD_JOINER = '\u2060';

/** Sites find links and mentions after they have undone escapes, so an invisible character has to part them. */
const LINK_OR_MENTION = /\/(?=\/)|@(?=\S)|(?<=mailto):|(?<=www)\.|(?<=[\p{L}\p{N}])\.(?=\p{L}{2})/giu;

/** On one line, so that it cannot start a block or pass for another entry. */
const inert = (text: string) =>
  withoutReordering(text)
    .replace(/[\s\u0085]+/g, ' ')
    .trim()
    .replace(LINK_OR_MENTION, `$&${WORD_JOINER}`);

// Older dialects do not take a backslash before `<`, and would let the HTML through.
const inMarkdown = (text: string) =>
  inert(text)
    .replace(/[\\`*_[\]{}>&~|#$^]/g, '\\$&')
    .replaceAll('<', '&lt;');

/**
 * Forums share no escape: one has [noparse], another [plain], many neither. So brackets become their
 * full-width twins, except around a list of dice, which is no tag.
 */
const inBbcode = (text: string) =>
  inert(text).replace(/\[-?\d+(?:, -?\d+)*\]|[[\]]/g, (found) => ({ '[': '［', ']': '］' })[found] ?? found);

/** At the start of a line, these would begin a list or underline the line before. */
const atLineStart = (escaped: string) => escaped.replace(/^(\d*)([-+=]|(?<=\d)[.)])/, '$1\\$2');

const marked = ({ marks = [] }: Line, open: string, close: string) =>
  marks.length > 0 ? `${open}(${marks.join(', ')})${close} ` : '';

const markdownLine = (line: Line) =>
  marked(line, '*', '*') +
  (line.label === null
    ? atLineStart(inMarkdown(line.value))
    : `**${inMarkdown(line.label)}:** ${inMarkdown(line.value)}`);

const bbcodeLine = (line: Line) =>
  marked(line, '[i]', '[/i]') +
  (line.label === null ? '' : `[b]${inBbcode(line.label)}:[/b] `) +
  inBbcode(line.value);

const bbcodeList = (items: string[]) =>
  ['[list]', ...items.map((item) => `[*]${item}`), '[/list]'].join('\n');

/** The lines of a speech, with an empty one between paragraphs. Only the first has its speaker. */
const spoken = (said: Line): Line[] =>
  said.value
    .trim()
    .split(/\n\s*\n/)
    .flatMap((paragraph) => ['', ...linesOf(paragraph)])
    .slice(1)
    .map((value, index) => (index === 0 ? { ...said, value } : { label: null, value }));

export const MARKUP: Record<MarkupName, Markup> = {
  MARKDOWN: {
    title: (text) => `# ${inMarkdown(text)}`,
    heading: (text) => `## ${inMarkdown(text)}`,
    list: (lines) =>
      lines
        .flatMap((line) => [
          `- ${markdownLine(line)}`,
          ...(line.details ?? []).map((value) => `  - ${markdownLine({ label: null, value })}`),
        ])
        .join('\n'),
    // Two spaces at its end keep a line's break.
    speech: (said) =>
      spoken(said)
        .map((line) => `> ${markdownLine(line)}`)
        .join('  \n'),
  },
  BBCODE: {
    title: (text) => `[b][u]${inBbcode(text)}[/u][/b]`,
    heading: (text) => `[b]${inBbcode(text)}[/b]`,
    list: (lines) =>
      bbcodeList(
        lines.map((line) => {
          const details = (line.details ?? []).map(inBbcode);
          return details.length > 0 ? `${bbcodeLine(line)}\n${bbcodeList(details)}` : bbcodeLine(line);
        }),
      ),
    speech: (said) => spoken(said).map(bbcodeLine).join('\n'),
  },
};
