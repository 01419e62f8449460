import * as v from 'valibot';
import { VERSION } from '../../config/version';
import type { Posted } from '../../database/entities/webhook-card';
import { cardOf } from '../cards/card';
import { fit, pack } from '../cards/fit';
import { judgeDiscord, judgeDiscordRedraw } from './discord-replies';
import { type Format, mentionsIn, type Message, readJson } from './format';

const MOST = { title: 256, description: 4_096, value: 1_024, footer: 256, all: 6_000 };
const CAPTION = 'About';
const USER_ID = /^\d{17,20}$/;

// Inline marks and mentions; a colon that would make a link or an emoji; and what starts a heading, quote or list.
const MARKUP = /[\\*_~`|<>[\]@]|:(?=\S)|[#+-](?<=^\s*.)|\.(?<=^\s*\d+\.)/gm;

const escape = (text: string) => text.replace(MARKUP, '\\$&');

/** The address that Discord hands out names no version, and so reaches a deprecated one whose errors have no code. */
function addressOf(given: string): URL {
  const url = new URL(given);
  url.pathname = url.pathname.replace(/\/api(\/v\d+)?\/webhooks\//, '/api/v10/webhooks/');
  // Discord's former domain does not serve this version.
  url.hostname = url.hostname.replace(/(^|\.)discordapp\.com$/, '$1discord.com');
  return url;
}

/** A message is reached through the thread that it is in, which the URL may no longer name. */
function addressOfMessage(given: string, { messageId, threadId }: Posted): URL {
  const url = addressOf(given);
  url.pathname = url.pathname.replace(/\/*$/, `/messages/${messageId}`);
  url.search = threadId === null ? '' : new URLSearchParams({ thread_id: threadId }).toString();
  return url;
}

const headersOf = ({ serverUrl }: Pick<Message, 'serverUrl'>) => ({
  'user-agent': `DiscordBot (${new URL(serverUrl ?? 'http://localhost').origin}, ${VERSION})`,
});

function embedsOf(message: Message): object[] {
  const { headline, lines, caption, marks } = cardOf(message.event);
  const title = headline === null ? undefined : fit(headline, MOST.title, escape);
  // A footer shows no markup, so it would show the backslashes.
  const footer = fit([...marks, message.campaign.name].join(' · '), MOST.footer);
  const fields = caption === null ? [] : [{ name: CAPTION, value: fit(caption, MOST.value, escape) }];

  // A long card runs on into a second embed, within the limit that all share.
  const room = MOST.all - [title, footer, CAPTION, fields[0]?.value].join('').length;
  const [description, runOn] = pack(lines, [MOST.description, room - MOST.description], escape);
  const ending = { fields, footer: { text: footer }, timestamp: message.event.occurredAt };
  return runOn
    ? [
        { title, description },
        { description: runOn, ...ending },
      ]
    : [{ title, description, ...ending }];
}

const messageShape = v.object({ id: v.pipe(v.string(), v.digits()) });

const senderId = ({ url }: Message['endpoint']) => /\/webhooks\/(\d+)\//.exec(url)?.[1] ?? '';

export const discord: Format = {
  write(message) {
    // A mention inside an embed notifies nobody.
    const users = mentionsIn(message, USER_ID);
    const mentioning = users.length > 0;
    const url = addressOf(message.endpoint.url);
    // Without this Discord answers 204 even for a message that it loses, and never gives the message's id.
    url.searchParams.set('wait', 'true');
    return {
      url,
      headers: headersOf(message),
      body: JSON.stringify({
        content: mentioning ? users.map((id) => `<@${id}>`).join(' ') : undefined,
        embeds: embedsOf(message),
        allowed_mentions: { parse: [], ...(mentioning && { users }) },
      }),
    };
  },

  judge: judgeDiscord,

  redrawing: {
    senderId,
    posted(reply, endpoint) {
      const message = readJson(messageShape, reply);
      const threadId = new URL(endpoint.url).searchParams.get('thread_id');
      return message && { messageId: message.id, senderId: senderId(endpoint), threadId };
    },
    edit: (message, posted) => ({
      method: 'PATCH',
      url: addressOfMessage(message.endpoint.url, posted),
      headers: headersOf(message),
      body: JSON.stringify({ embeds: embedsOf(message), allowed_mentions: { parse: [] } }),
    }),
    delete: (about, posted) => ({
      method: 'DELETE',
      url: addressOfMessage(about.endpoint.url, posted),
      headers: headersOf(about),
    }),
    judge: judgeDiscordRedraw,
  },
};
