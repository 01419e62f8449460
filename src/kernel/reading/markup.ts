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
/** In someone's own words, an address is meant as one. Only a mention, which would notify a stranger, is parted. */
const MENTION = /(?<![\p{L}\p{N}])@(?=\S)/gu;

/** On one line, so that it cannot start a block or pass for another entry. */
const oneLine = (text: string) =>
  withoutReordering(text)
    .replace(/[\s\u0085]+/g, ' ')
    .trim();

const parted = (text: string, pattern: RegExp) => text.replace(pattern, `$&${WORD_JOINER}`);

/** It holds nothing that could end a link early, takes brackets only in pairs, and leaves the sentence its stop. */
const WEB_ADDRESS =
  /((?<![\p{L}\p{N}])(?:https?:\/\/|www\.)(?:[^\s<>[\]()"`\\]|\([^\s<>[\]()"`\\]*\))+(?<![.,;:!?'*”’»…。，]))/iu;

/** Escapes a line of someone's own words, and makes a link of each web address in it. A link shows where it leads. */
const withLinks = (text: string, escape: (text: string) => string, link: (address: string) => string) =>
  oneLine(text)
    .split(WEB_ADDRESS)
    .map((part, index) =>
      index % 2 === 0 ? escape(parted(part, MENTION)) : link(part.replace(/^www\./i, 'https://$&')),
    )
    .join('');

// Older dialects do not take a backslash before `<`, and would let the HTML through.
const escapeMarkdown = (text: string) => text.replace(/[\\`*_[\]{}>&~|#$^]/g, '\\$&').replaceAll('<', '&lt;');

const inMarkdown = (text: string) => escapeMarkdown(parted(oneLine(text), LINK_OR_MENTION));

const saidInMarkdown = (text: string) => withLinks(text, escapeMarkdown, (address) => `<${address}>`);

/**
 * Forums share no escape: one has [noparse], another [plain], many neither. So brackets become their
 * full-width twins, except around a list of dice, which is no tag.
 */
const escapeBbcode = (text: string) =>
  text.replace(/\[-?\d+(?:, -?\d+)*\]|[[\]]/g, (found) => ({ '[': '［', ']': '］' })[found] ?? found);

const inBbcode = (text: string) => escapeBbcode(parted(oneLine(text), LINK_OR_MENTION));

const saidInBbcode = (text: string) => withLinks(text, escapeBbcode, (address) => `[url]${address}[/url]`);

/** At the start of a line, these would begin a list or underline the line before. */
const atLineStart = (escaped: string) => escaped.replace(/^(\d*)([-+=]|(?<=\d)[.)])/, '$1\\$2');

const marked = ({ marks = [] }: Line, open: string, close: string) =>
  marks.length > 0 ? `${open}(${marks.join(', ')})${close} ` : '';

const markdownLine = (line: Line, escape = inMarkdown) =>
  marked(line, '*', '*') +
  (line.label === null
    ? atLineStart(escape(line.value))
    : `**${inMarkdown(line.label)}:** ${escape(line.value)}`);

const bbcodeLine = (line: Line, escape = inBbcode) =>
  marked(line, '[i]', '[/i]') +
  (line.label === null ? '' : `[b]${inBbcode(line.label)}:[/b] `) +
  escape(line.value);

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
        .map((line) => `> ${markdownLine(line, saidInMarkdown)}`)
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
    speech: (said) =>
      spoken(said)
        .map((line) => bbcodeLine(line, saidInBbcode))
        .join('\n'),
  },
};
