import * as v from 'valibot';
import { VERSION } from '../../config/version';
import type { Posted } from '../../database/entities/webhook-card';
import { embedsOf } from '../cards/embeds';
import { judgeDiscord, judgeDiscordRedraw } from './discord-replies';
import { type Format, mentionsIn, type Message, readJson } from './format';

const USER_ID = /^\d{17,20}$/;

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

const embedsFor = ({ event, campaign }: Message) => embedsOf(event, campaign.name);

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
        embeds: embedsFor(message),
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
      body: JSON.stringify({ embeds: embedsFor(message), allowed_mentions: { parse: [] } }),
    }),
    delete: (about, posted) => ({
      method: 'DELETE',
      url: addressOfMessage(about.endpoint.url, posted),
      headers: headersOf(about),
    }),
    judge: judgeDiscordRedraw,
  },
};
