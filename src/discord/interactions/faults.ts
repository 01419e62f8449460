import { RESTJSONErrorCodes } from '@discordjs/core';
import { isOutage } from '../../platform/errors/api-errors';
import { describeFault } from '../../platform/errors/faults';
import { ApiError } from '../api';
import { hasCode } from '../connection/rest';
import { type Part, text } from '../screens/parts';
import { problem, quoted } from '../screens/words';
import { Notice, type Visit } from './visit';

const AWAY = 'The referee cannot reach its records just now. Try again in a moment.';
const FAILED = "Something went wrong, and the server's log has the details. Try again in a moment.";

/** Discord no longer takes an answer: its time ran out, or another replica gave one. */
export const isTooLate = (error: unknown): boolean =>
  hasCode(
    error,
    RESTJSONErrorCodes.UnknownInteraction,
    RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged,
  );

/** Discord forgets what was typed once it is sent, so words that came to nothing are handed back to be copied. */
export function typedBack({ typed }: Visit, limit = 3_000) {
  const longest = Object.values(typed).reduce<string>(
    (best, each = '') => (each.length > best.length ? each : best),
    '',
  );
  const worthKeeping = /\S\s+\S/.test(longest) && !longest.includes('rk_');
  return worthKeeping ? [text('-# What you wrote', quoted(longest, limit))] : [];
}

/** What to tell the user of an error. One that is a fault is logged. */
export function explain(visit: Visit, error: unknown): Part[] {
  if (error instanceof Notice) return [...error.parts, ...typedBack(visit)];
  let words = isOutage(error) ? AWAY : FAILED;
  if (error instanceof ApiError) {
    if (error.code === 'UNAVAILABLE') words = AWAY;
    else if (error.code !== 'INTERNAL_SERVER_ERROR') words = error.message;
  } else if (!isOutage(error)) {
    visit.bot.platform.log.error({ fault: describeFault(error) }, 'a Discord interaction failed');
  }
  return [text(problem(words)), ...typedBack(visit)];
}

/** Ends the interaction with these sentences, which may hold users' words. */
export function refuse(...messages: string[]): never {
  throw new Notice([text(...[...new Set(messages)].slice(0, 3).map((message) => problem(message)))]);
}
