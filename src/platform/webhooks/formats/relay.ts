import * as v from 'valibot';
import { cardOf } from '../cards/card';
import { htmlOf } from '../cards/html';
import type { Outgoing, Reply } from '../http-client';
import { type Format, judgeStatus, type Message, readJson, type Verdict } from './format';

const UNREACHED =
  'The relay has not found the Foundry world for a long time. If the world has been open, clientId is probably wrong. ' +
  'Its events are kept.';
const QUOTA_SPENT =
  "The relay's quota of requests for this month is spent. Its events are kept until the quota is renewed or raised.";
const REFUSED =
  'Foundry refuses a card. Check that relay.whisperTo holds the ids of users in that world. Its events are kept.';

const resultShape = v.partial(v.object({ success: v.boolean(), error: v.string() }));
const messageShape = v.object({ data: v.object({ id: v.pipe(v.string(), v.regex(/^[a-zA-Z\d]{16}$/)) }) });

function settingsOf({ relay }: Message['endpoint']) {
  if (!relay) throw new Error('A relay webhook has no relay settings.');
  return relay;
}

function requestTo(endpoint: Message['endpoint'], path: string): Outgoing {
  const { apiKey, clientId } = settingsOf(endpoint);
  const url = new URL(endpoint.url);
  url.pathname = url.pathname.replace(/(\/chat)?\/?$/, path);
  url.searchParams.set('clientId', clientId);
  return { url, headers: { 'x-api-key': apiKey } };
}

/** The relay passes on Foundry's own failures, which are told only in the body. */
const isRefusal = (reply: Reply) => reply.status === 400 || readJson(resultShape, reply)?.success === false;

function judge(reply: Reply): Verdict {
  const { status } = reply;
  const usual = judgeStatus(reply);
  const answered = `The relay answered ${status}`;
  if (status === 404) {
    const problem = `${answered}: the Foundry world is offline, or clientId is wrong.`;
    return { kind: 'away', problem, warning: UNREACHED };
  }
  if (status === 429) {
    return /monthly/i.test(reply.body)
      ? { kind: 'exhausted', problem: `${answered}: the month's quota is spent.`, warning: QUOTA_SPENT }
      : { ...usual, kind: 'throttled', problem: `${answered}: too many requests.` };
  }
  if (status === 401 || status === 403) {
    return { kind: 'gone', problem: `${answered}: its key is wrong, or may not write to that world's chat.` };
  }
  return isRefusal(reply)
    ? { kind: 'failed', problem: `${answered}: Foundry refused the request.`, warning: REFUSED }
    : usual;
}

const senderId = (endpoint: Message['endpoint']) => settingsOf(endpoint).clientId;

export const relay: Format = {
  write: ({ endpoint, event }) => ({
    ...requestTo(endpoint, '/chat'),
    body: JSON.stringify({
      content: htmlOf(cardOf(event)),
      alias: 'Rulekeeper',
      whisper: event.secret ? settingsOf(endpoint).whisperTo : undefined,
    }),
  }),

  judge,

  // Its chat routes cannot edit a message.
  redrawing: {
    senderId,
    posted(reply, endpoint) {
      const message = readJson(messageShape, reply)?.data;
      return message && { messageId: message.id, senderId: senderId(endpoint), threadId: null };
    },
    delete: ({ endpoint }, { messageId }) => ({
      ...requestTo(endpoint, `/chat/${messageId}`),
      method: 'DELETE',
    }),
    judge(reply) {
      if (/message not found/i.test(readJson(resultShape, reply)?.error ?? '')) {
        return { kind: 'delivered', problem: null };
      }
      const verdict = judge(reply);
      return isRefusal(reply) ? { kind: 'rejected', problem: verdict.problem } : verdict;
    },
  },
};
