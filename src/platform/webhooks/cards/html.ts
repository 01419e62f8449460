import escapeHtml from 'escape-html';
import type { Card } from './card';
import { pack } from './fit';

/** Foundry states no limit. This keeps a card to what a chat log can show. */
const BODY_LENGTH = 20_000;

/**
 * Text as HTML that stays text. Foundry would also roll `[[1d6]]` and link `@Macro[…]`, whatever entities
 * spell them, so an invisible word joiner goes before such a bracket.
 */
export const escapeForFoundry = (text: string): string =>
  escapeHtml(text.replace(/(?<=\S)\[/g, '\u2060[')).replaceAll('\n', '<br>');

/** A card for Foundry's chat. */
export function htmlOf({ headline, lines, caption, marks }: Card): string {
  const body = pack(lines, [BODY_LENGTH], escapeForFoundry).flatMap((box) => box.split('\n'));
  const parts = [
    headline !== null && `<p><strong>${escapeForFoundry(headline)}</strong></p>`,
    ...body.map((line) => line !== '' && `<p>${line}</p>`),
    caption !== null && `<p><em>${escapeForFoundry(caption)}</em></p>`,
    marks.length > 0 && `<p><small>${marks.join(' · ')}</small></p>`,
  ];
  return `<div class="rulekeeper-card">${parts.filter(Boolean).join('')}</div>`;
}
