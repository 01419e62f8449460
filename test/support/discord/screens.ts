import { embedText, flatten } from './limits';

/** Text as Discord shows it, less the backslashes that keep it plain. */
export const unescaped = (markdown) => markdown.replace(/\\(\W|_)/g, '$1').replaceAll('\u2060', '');

function linesOf(part) {
  if (part.type === 10) return [unescaped(part.content)];
  if (part.type === 14) return ['───'];
  if (part.type === 2) return [`[${part.label}]`];
  if (part.type === 3) {
    const chosen = part.options.filter((option) => option.default).map(({ label }) => label);
    return [
      `⌄ ${chosen.join(', ') || part.placeholder} {${part.options.map(({ label }) => label).join(' | ')}}`,
    ];
  }
  const inner = [...part.components, ...(part.accessory ? [part.accessory] : [])].flatMap(linesOf);
  return part.type === 1 ? [inner.join(' ')] : inner;
}

/** A message as plain text, with `[buttons]` and `⌄ selects {and their options}`. */
export const textOf = ({ content, embeds, components }) =>
  [
    ...[content, ...(embeds ?? []).flatMap(embedText)].filter(Boolean).map(unescaped),
    ...(components ?? []).flatMap(linesOf),
  ].join('\n');

export const buttonsIn = (components) => flatten(components).filter(({ type }) => type === 2);

export const selectsIn = (components) => flatten(components).filter(({ type }) => type === 3);

export const labelOf = ({ label }) => label.replace(/^✓ /, '');

export const matches = (wanted, label) => (wanted instanceof RegExp ? wanted.test(label) : wanted === label);

/** A form's questions on the page that is shown: each starts with its label in bold, and owns what follows. */
export function questionsIn(message) {
  const questions = [];
  for (const part of message.components[0].components) {
    if (part.type === 14) break;
    const words = unescaped((part.type === 9 ? part.components[0] : part).content ?? '');
    const label = /^\*\*(.*?)\*\*/.exec(words)?.[1];
    if (label) questions.push({ label, words, needed: /^.* · needed|⚠️/.test(words), parts: [] });
    questions.at(-1)?.parts.push(part);
  }
  return questions;
}
