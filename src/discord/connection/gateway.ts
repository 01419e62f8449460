import { setTimeout as sleep } from 'node:timers/promises';
import {
  type APIInteraction,
  type APIGatewaySessionStartLimit,
  GatewayCloseCodes,
  GatewayDispatchEvents,
} from '@discordjs/core';
import { type SessionInfo, WebSocketManager, WebSocketShardEvents } from '@discordjs/ws';
import { describeFault } from '../../platform/errors/faults';
import type { Bot } from '../bot';
import { backOff, pause } from './pauses';
import { BadToken, isBadToken } from './rest';

/** Interactions need none. */
const NO_INTENTS = 0;
const HANDSHAKE_MS = 10_000;
const CLOSE_MS = 2_000;
/** A session that lasted this long was no part of a run of failures. */
const STEADY_MS = 60_000;
/** Discord allows one log-in every five seconds. */
const BETWEEN_LOGINS_MS = 5_000;
const FREE_LOGINS = 100;
const SPARE_LOGINS = 50;

type Receiver = (interaction: APIInteraction) => void;

/**
 * Discord resets the token of a bot that uses up its day's log-ins. Once many are gone, the rest are spread over
 * what is left of the day. Discord keeps the count, so this also holds back a process that keeps crashing.
 */
export function pauseBeforeLogin({ total, remaining, reset_after }: APIGatewaySessionStartLimit): number {
  return total - remaining < FREE_LOGINS ? 0 : reset_after / Math.max(remaining - SPARE_LOGINS, 1);
}

/** Stays on the gateway until the signal aborts. */
export async function holdGateway(bot: Bot, signal: AbortSignal, receive: Receiver): Promise<void> {
  const { log } = bot.platform;
  for (let failures = 0; !signal.aborted; failures++) {
    const began = performance.now();
    const error: unknown = await holdSession(bot, signal, receive).catch((thrown: unknown) => thrown);
    if (isBadToken(error)) throw new BadToken();
    if (signal.aborted as boolean) return;
    const lasted = performance.now() - began;
    if (lasted > STEADY_MS) failures = 0;
    log.warn({ cause: describeFault(error).message }, "lost Discord's gateway, and will connect again");
    await pause(Math.max(backOff(failures, error), BETWEEN_LOGINS_MS - lasted), signal);
  }
}

const forever = () => new Promise<never>(() => undefined);

/**
 * One log-in. The library resumes it after a drop. It would also log in again without any pause, and go on
 * reconnecting after it is destroyed, so the two hooks that it awaits first never return once the session is over.
 */
async function holdSession(bot: Bot, signal: AbortSignal, receive: Receiver): Promise<void> {
  let session: SessionInfo | null = null;
  const state = { loggedIn: false, greeted: false, over: false };
  let end: (error?: unknown) => void = () => undefined;
  const ended = new Promise<unknown>((resolve) => (end = resolve));

  const manager = new WebSocketManager({
    token: bot.token,
    rest: bot.discord.rest,
    intents: NO_INTENTS,
    shardCount: 1,
    handshakeTimeout: HANDSHAKE_MS,
    retrieveSessionInfo: () => (state.over ? forever() : session),
    updateSessionInfo: (_shard, info) => void (session = info),
    buildIdentifyThrottler: () => ({
      async waitForIdentify() {
        if (state.loggedIn) end(new Error('The session could not be resumed.'));
        if (state.loggedIn || state.over) await forever();
        state.loggedIn = true;
      },
    }),
  });
  manager.on(WebSocketShardEvents.Hello, () => {
    state.greeted = true;
    if (state.over) setImmediate(() => void manager.destroy());
  });
  manager.on(WebSocketShardEvents.Closed, (code: GatewayCloseCodes) => {
    state.greeted = false;
    if (code === GatewayCloseCodes.AuthenticationFailed) end(new BadToken());
  });
  manager.on(WebSocketShardEvents.Error, end).on(WebSocketShardEvents.SocketError, end);
  manager.on(WebSocketShardEvents.Dispatch, (dispatch) => {
    if (dispatch.t === GatewayDispatchEvents.InteractionCreate && !state.over) receive(dispatch.d);
  });

  const wait = pauseBeforeLogin((await manager.fetchGatewayInformation()).session_start_limit);
  if (wait > 0) {
    bot.print(
      `The Discord bot has logged in many times today, so it waits ${Math.ceil(wait / 1_000)} seconds.`,
    );
    await pause(wait, signal);
  }
  if (signal.aborted) return;

  const stop = () => end();
  signal.addEventListener('abort', stop);
  manager.connect().catch(end);
  const error = await ended;
  signal.removeEventListener('abort', stop);
  state.over = true;
  // Destroying a socket that is still connecting would leave its errors unhandled. Its Hello destroys it instead.
  if (state.greeted) await Promise.race([manager.destroy(), sleep(CLOSE_MS, undefined, { ref: false })]);
  if (error instanceof Error) throw error;
}
