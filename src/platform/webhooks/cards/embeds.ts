import { type CardEvent, cardOf } from './card';
import { fit, pack } from './fit';

const MOST = { title: 256, description: 4_096, value: 1_024, footer: 256, all: 6_000 };
const CAPTION = 'About';

// Inline marks and mentions; a colon that would make a link or an emoji; and what starts a heading, quote or list.
const MARKUP = /[\\*_~`|<>[\]@]|:(?=\S)|[#+-](?<=^\s*.)|\.(?<=^\s*\d+\.)/gm;

/** Text that Discord shows as it was typed. */
export const escapeForDiscord = (text: string): string => text.replace(MARKUP, '\\$&');

export interface Embed {
  title?: string | undefined;
  description?: string | undefined;
  fields?: { name: string; value: string }[];
  footer?: { text: string };
  timestamp?: string;
}

/** An event's card, within the limits of one Discord message. */
export function embedsOf(event: CardEvent & { occurredAt: string }, campaignName: string): Embed[] {
  const { headline, lines, caption, marks } = cardOf(event);
  const title = headline === null ? undefined : fit(headline, MOST.title, escapeForDiscord);
  // A footer shows no markup, so it would show the backslashes.
  const footer = fit([...marks, campaignName].join(' · '), MOST.footer);
  const fields =
    caption === null ? [] : [{ name: CAPTION, value: fit(caption, MOST.value, escapeForDiscord) }];

  // A long card runs on into a second embed, within the limit that all share.
  const room = MOST.all - [title, footer, CAPTION, fields[0]?.value].join('').length;
  const [description, runOn] = pack(lines, [MOST.description, room - MOST.description], escapeForDiscord);
  const ending = { fields, footer: { text: footer }, timestamp: event.occurredAt };
  return runOn
    ? [
        { title, description },
        { description: runOn, ...ending },
      ]
    : [{ title, description, ...ending }];
}
