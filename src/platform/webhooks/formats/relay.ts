import { cardOf } from '../cards/card';
import { htmlOf } from '../cards/html';
import { type Format, judgeStatus } from './format';

const UNREACHED =
  'The relay has not found the Foundry world for a long time. If the world has been open, clientId is probably wrong. ' +
  'Its events are kept.';
const QUOTA_SPENT =
  "The relay's quota of requests for this month is spent. Its events are kept until the quota is renewed or raised.";

export const relay: Format = {
  write(message) {
    const { endpoint, event } = message;
    if (!endpoint.relay) throw new Error('A relay webhook has no relay settings.');
    const { apiKey, clientId, whisperTo } = endpoint.relay;

    const url = new URL(endpoint.url);
    url.pathname = url.pathname.replace(/(\/chat)?\/?$/, '/chat');
    url.searchParams.set('clientId', clientId);
    return {
      url,
      headers: { 'x-api-key': apiKey },
      body: JSON.stringify({
        content: htmlOf(cardOf(event)),
        alias: 'Rulekeeper',
        whisper: event.secret ? whisperTo : undefined,
      }),
    };
  },

  judge(reply) {
    const { status } = reply;
    const usual = judgeStatus(reply);
    const answered = `The relay answered ${status}`;
    if (status === 404) {
      const problem = `${answered}: the Foundry world is offline, or clientId is wrong.`;
      return { kind: 'away', problem, warning: UNREACHED };
    }
    if (status === 429) {
      return reply.headers['retry-after'] === undefined
        ? { kind: 'exhausted', problem: `${answered}: the month's quota is spent.`, warning: QUOTA_SPENT }
        : { ...usual, kind: 'throttled', problem: `${answered}: too many requests.` };
    }
    if (status === 401 || status === 403) {
      return {
        kind: 'gone',
        problem: `${answered}: its key is wrong, or may not write to that world's chat.`,
      };
    }
    return usual;
  },
};
