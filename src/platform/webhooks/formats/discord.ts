import { VERSION } from '../../config/version';
import { cardOf, fit, moreRolls } from './card';
import { judgeDiscord } from './discord-replies';
import type { Format } from './format';

const MOST = { title: 256, description: 4_096, fields: 25, name: 256, value: 1_024, footer: 256, all: 6_000 };

// Inline marks and mentions; a colon that would make a link or an emoji; and what starts a heading, quote or list.
const MARKUP = /[\\*_~`|<>[\]@]|:(?=\S)|[#+-](?<=^\s*.)|\.(?<=^\s*\d+\.)/gm;

const escape = (text: string) => text.replace(MARKUP, '\\$&');

/** The address that Discord hands out names no version, and so reaches a deprecated one whose errors have no code. */
function addressOf(given: string): URL {
  const url = new URL(given);
  url.pathname = url.pathname.replace(/\/api(\/v\d+)?\/webhooks\//, '/api/v10/webhooks/');
  // Discord's former domain does not serve this version.
  url.hostname = url.hostname.replace(/(^|\.)discordapp\.com$/, '$1discord.com');
  // Without this Discord answers 204 even for a message that it loses.
  url.searchParams.set('wait', 'true');
  return url;
}

export const discord: Format = {
  write(message) {
    const card = cardOf(message);
    const title = card.headline === null ? undefined : fit(card.headline, MOST.title, escape);
    // A footer shows no markup, so it would show the backslashes.
    const footer = fit(card.footer, MOST.footer);
    const description = fit(card.summary, MOST.description, escape);

    const rest = (count: number) => ({ name: 'Rolls', value: moreRolls(count) });
    const size = ({ name, value }: { name: string; value: string }) => name.length + value.length;
    let room = MOST.all - [title, footer, description].join('').length - size(rest(card.rolls.length));
    const fields = card.rolls
      .slice(0, MOST.fields - 1)
      .map((roll) => ({
        name: fit(roll.label, MOST.name, escape),
        value: fit(roll.working, MOST.value, escape),
      }))
      .filter((field) => (room -= size(field)) >= 0);
    if (fields.length < card.rolls.length) fields.push(rest(card.rolls.length - fields.length));

    const embed = {
      title,
      description,
      fields,
      footer: { text: footer },
      timestamp: message.event.occurredAt,
    };
    return {
      url: addressOf(message.endpoint.url),
      headers: {
        'user-agent': `DiscordBot (${new URL(message.serverUrl ?? 'http://localhost').origin}, ${VERSION})`,
      },
      body: JSON.stringify({ embeds: [embed], allowed_mentions: { parse: [] } }),
    };
  },

  judge: judgeDiscord,
};
