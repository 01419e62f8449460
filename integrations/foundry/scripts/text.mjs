/* global DOMParser, ui */
import { escapeForFoundry } from '../../../src/platform/webhooks/cards/html.ts';

/**
 * What was typed into chat. Foundry 13 passes it as it is, and 14 as HTML paragraphs.
 * @param {string} message
 */
export function typedIn(message) {
  const text = /^\s*<p[\s>]/i.test(message)
    ? new DOMParser().parseFromString(message.replace(/<(br|\/p)\b/gi, ' $&'), 'text/html').body.textContent
    : message;
  return text.replace(/\s+/g, ' ').trim();
}

/**
 * Shown in this browser only. Even a whisper reaches the others, so nothing about a secret goes to chat.
 * @param {'info' | 'warn' | 'error'} level
 * @param {unknown} what
 * @param {boolean} permanent True keeps it until it is dismissed.
 */
export const notify = (level, what, permanent = false) =>
  ui.notifications[level](escapeForFoundry(`Rulekeeper: ${what instanceof Error ? what.message : what}`), {
    permanent,
  });
