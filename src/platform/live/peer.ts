import { randomUUID } from 'node:crypto';
import { WebSocket } from 'ws';
import { past, REQUEST_LIMITS } from '../config/limits';

export const CLOSE = {
  goingAway: 1001,
  tooLarge: 1009,
  tryLater: 1013,
  badRequest: 4400,
  forbidden: 4403,
  fault: 4500,
} as const;

/** What a close frame has room for. The protocol quotes ids in some reasons, so they are made ASCII first. */
const REASON_LENGTH = 123;

/** A WebSocket that is dropped when its other end stops reading. */
export class Peer extends WebSocket {
  #unanswered: string | undefined;

  /** Resolves once the message has left, so a subscription never runs ahead of its reader. It never rejects. */
  deliver(message: string): Promise<void> {
    this.dropIfStalled();
    if (this.readyState !== this.OPEN) return Promise.resolve();
    return new Promise((sent) => this.send(message, () => sent()));
  }

  dropIfStalled(): void {
    if (this.bufferedAmount > REQUEST_LIMITS.unreadBytes.max) this.terminate();
  }

  /** A ping waits behind all that is unread, and its answer cannot be guessed, so only a live reader passes. */
  checkPulse(): void {
    if (this.#unanswered !== undefined) return this.terminate();
    this.ping((this.#unanswered = randomUUID()));
  }

  takePong(payload: Buffer): void {
    if (payload.toString() === this.#unanswered) this.#unanswered = undefined;
  }

  override close(code?: number, reason?: string | Buffer): void {
    // ws refuses an oversized message itself, and gives no reason.
    const given = reason ?? (code === CLOSE.tooLarge ? past('bodySize').message : undefined);
    super.close(
      code,
      typeof given === 'string' ? given.replace(/[^ -~]/g, '?').slice(0, REASON_LENGTH) : given,
    );
  }
}
