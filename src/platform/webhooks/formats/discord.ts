import * as v from 'valibot';
import { VERSION } from '../../config/version';
import { cardOf, fit, moreRolls } from './card';
import { type Format, judgeStatus, seconds } from './format';

const MOST = { title: 256, description: 4_096, fields: 25, name: 256, value: 1_024, footer: 256, all: 6_000 };
// Empty, malformed, or blocked by moderation or the link filter: a player's choice of name must not end the webhook.
const BAD_MESSAGE_CODES = [50_006, 50_035, 200_000, 240_000];

// Inline marks and mentions; a colon that would make a link or an emoji; and what starts a heading, quote or list.
const MARKUP = /[\\*_~`|<>[\]@]|:(?=\S)|[#+-](?<=^\s*.)|\.(?<=^\s*\d+\.)/gm;

const escape = (text: string) => text.replace(MARKUP, '\\$&');

const complaint = v.fallback(
  v.pipe(
    v.string(),
    v.parseJson(),
    v.partial(v.object({ code: v.number(), retry_after: v.number(), global: v.boolean() })),
  ),
  {},
);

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

    const url = new URL(message.endpoint.url);
    // Without this Discord answers 204 even for a message that it loses.
    url.searchParams.set('wait', 'true');
    const embed = {
      title,
      description,
      fields,
      footer: { text: footer },
      timestamp: message.event.occurredAt,
    };
    return {
      url,
      headers: {
        'user-agent': `DiscordBot (${new URL(message.serverUrl ?? 'http://localhost').origin}, ${VERSION})`,
      },
      body: JSON.stringify({ embeds: [embed], allowed_mentions: { parse: [] } }),
    };
  },

  judge(reply) {
    const { status, headers } = reply;
    const usual = judgeStatus(reply);
    const { code, retry_after, global } = v.parse(complaint, reply.body);
    const answered = `Discord answered ${status}${code === undefined ? '' : ` with error code ${code}`}`;
    const untilReset =
      headers['x-ratelimit-remaining'] === '0' ? seconds(headers['x-ratelimit-reset-after']) : undefined;

    if (status === 429) {
      const waitSeconds = seconds(retry_after) ?? usual.waitSeconds ?? untilReset;
      return { kind: 'throttled', problem: `${answered}: too many messages.`, waitSeconds, global };
    }
    if (code !== undefined && usual.kind === 'failed' && BAD_MESSAGE_CODES.includes(code)) {
      return { kind: 'rejected', problem: `${answered}: it cannot show this.`, waitSeconds: untilReset };
    }
    if (status === 400) {
      return { kind: 'gone', problem: `${answered}. A forum channel needs ?thread_id= in the URL.` };
    }
    if ([401, 403, 404].includes(status)) {
      return { kind: 'gone', problem: `${answered}: the webhook was deleted there, or its URL is wrong.` };
    }
    return { ...usual, waitSeconds: usual.waitSeconds ?? untilReset };
  },
};
