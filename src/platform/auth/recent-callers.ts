import type { Caller, Credentials, SeatCaller } from './callers';
import { hashToken } from './tokens';

const MOST_REMEMBERED = 5_000;

/** `X-Act-As` may come to name another seat, so a caller who sends it is always looked up. */
const keyOf = ({ authorization, actAs }: Credentials) =>
  authorization && !actAs ? hashToken(authorization) : undefined;

/**
 * Whose tokens were good when last checked. A command, or a query that reads ahead, checks its token anyway, so
 * this spares it a look-up. It proves nothing: it only says whose allowance and queue are used until that check.
 */
export class RecentCallers {
  /** Oldest first. */
  readonly #callers = new Map<string, SeatCaller>();

  remember(credentials: Credentials, caller: Caller): void {
    const key = keyOf(credentials);
    if (key === undefined || caller.kind !== 'seat') return;
    this.#callers.set(key, caller);
    if (this.#callers.size > MOST_REMEMBERED)
      this.#callers.delete(this.#callers.keys().next().value as string);
  }

  /** Forgets the caller until they are checked again, so a dead token counts against its seat only once. */
  take(credentials: Credentials): SeatCaller | undefined {
    const key = keyOf(credentials);
    if (key === undefined) return undefined;
    const caller = this.#callers.get(key);
    this.#callers.delete(key);
    return caller;
  }
}
