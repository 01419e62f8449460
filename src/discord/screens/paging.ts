import { ComponentType } from '@discordjs/core';
import { type Button, button, type Part, rows, text } from './parts';

/** Discord's limits for one message, less the box that holds the parts. */
const ROOM = { components: 39, characters: 4_000 };
const TEXT_PER_PAGE = 3_000;

/** Parts that stay together. */
export type Block = Part[];

function weigh(parts: readonly Part[]): typeof ROOM {
  const weight = { components: 0, characters: 0 };
  for (const part of parts) {
    const inner = 'components' in part ? part.components : [];
    weight.components += 1 + inner.length + Number(part.type === ComponentType.Section);
    for (const each of [part, ...inner]) weight.characters += 'content' in each ? each.content.length : 0;
  }
  return weight;
}

export function fits(parts: readonly Part[]): boolean {
  const { components, characters } = weigh(parts);
  return components <= ROOM.components && characters <= ROOM.characters;
}

/** Deals items onto as few pages as will hold them, beside the parts that every page has. There is always one. */
export function paginate<Item>(
  items: readonly Item[],
  blockOf: (item: Item) => Block,
  frame: readonly Part[],
  most = Infinity,
): Item[][] {
  let [page, parts]: [Item[], Part[]] = [[], [...frame]];
  const pages = [page];
  for (const item of items) {
    const block = blockOf(item);
    if (page.length >= most || (page.length > 0 && !fits([...parts, ...block]))) {
      [page, parts] = [[], [...frame]];
      pages.push(page);
    }
    page.push(item);
    parts.push(...block);
  }
  return pages;
}

export const withinPages = (page: number, count: number): number =>
  Math.min(Math.max(Math.trunc(page) || 0, 0), count - 1);

/** The buttons that turn a page, where there is one to turn to. */
export const pageButtons = (page: number, count: number, idOf: (page: number) => string): Button[] => [
  ...(page > 0 ? [button('‹ Previous', idOf(page - 1))] : []),
  ...(page < count - 1 ? [button(`Next (${page + 2} of ${count}) ›`, idOf(page + 1))] : []),
];

/** Cuts markdown between lines if it can, or else between words, and never inside an escape or a character. */
export function pagesOfText(markdown: string): string[] {
  const pages: string[] = [];
  let rest = markdown;
  while (rest.length > TEXT_PER_PAGE) {
    const start = rest.slice(0, TEXT_PER_PAGE);
    const gap = ['\n', ' '].map((mark) => start.lastIndexOf(mark)).find((at) => at > TEXT_PER_PAGE / 2);
    const end = gap ?? start.replace(/(\\+|\p{Cs})$/u, '').length;
    pages.push(rest.slice(0, end || TEXT_PER_PAGE));
    rest = rest.slice(end || TEXT_PER_PAGE).replace(/^\n+/, '');
  }
  return [...pages, rest];
}

/** One page of a long text. */
export function reading(
  markdown: string,
  wanted: number,
  idOf: (page: number) => string,
  ...more: (Button | false | null | undefined)[]
): Part[] {
  const pages = pagesOfText(markdown);
  const page = withinPages(wanted, pages.length);
  return [text(pages[page]), ...rows(...pageButtons(page, pages.length, idOf), ...more)];
}
