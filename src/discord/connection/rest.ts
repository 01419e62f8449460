import { API, RESTJSONErrorCodes } from '@discordjs/core';
import { DiscordAPIError, REST } from '@discordjs/rest';
import type { Settings } from '../../platform/config/settings';
import { withoutLastSlash } from '../../platform/web/addresses';

const TIMEOUT_MS = 10_000;
const SWEEP_MS = 60_000;

/** Discord will not take the bot's token, so trying again could only get the server's address banned. */
export class BadToken extends Error {}

export const isBadToken = (error: unknown): boolean =>
  error instanceof BadToken || (error instanceof DiscordAPIError && error.status === 401);

/** Discord's own number for an error, such as 10003 for an unknown channel. */
export const codeOf = (error: unknown): number | undefined =>
  error instanceof DiscordAPIError ? Number(error.code) : undefined;

export const hasCode = (error: unknown, ...codes: number[]): boolean => codes.includes(codeOf(error) ?? NaN);

/** Discord will not do this, as against being busy or away, or refusing the bot altogether. */
export const isRefusal = (error: unknown): boolean =>
  error instanceof DiscordAPIError &&
  (error.status !== 401 || hasCode(error, RESTJSONErrorCodes.InvalidWebhookToken));

export const isAlreadyGone = (error: unknown): boolean =>
  hasCode(error, RESTJSONErrorCodes.UnknownMessage, RESTJSONErrorCodes.UnknownChannel);

/** The token, without the quotes or the word "Bot" that are often pasted with it. */
export function tokenIn({ DISCORD_TOKEN = '' }: Settings): string {
  const token = DISCORD_TOKEN.replace(/^["']|["']$/g, '').replace(/^Bot\s+/i, '');
  if (!/^[!-~]+$/.test(token)) throw new BadToken();
  return token;
}

export interface Rest {
  /** For what the bot does unasked. A rate limit throws, so that nothing waits with words that may be struck. */
  discord: API;
  /** For answering interactions, which the bot's own limits do not count. A rate limit is waited out. */
  replies: API;
  close(): void;
}

export function connectRest({ DISCORD_API_URL }: Settings, token: string): Rest {
  const shared = {
    api: withoutLastSlash(DISCORD_API_URL).replace(/\/v\d+$/, ''),
    timeout: TIMEOUT_MS,
    // The library keeps a queue for each interaction that was edited, until it next sweeps.
    handlerSweepInterval: SWEEP_MS,
  };
  const own = new REST({ ...shared, retries: 0, rejectOnRateLimit: () => true }).setToken(token);
  const replies = new REST({ ...shared, globalRequestsPerSecond: Infinity });
  return {
    discord: new API(own),
    replies: new API(replies),
    close() {
      for (const rest of [own, replies]) {
        rest.clearHashSweeper();
        rest.clearHandlerSweeper();
      }
    },
  };
}
