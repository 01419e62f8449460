import { REQUEST_LIMITS } from '../config/limits';
import type { Release } from './slots';

interface Reply {
  bytes: number;
  /** Closes its connection. */
  drop(): void;
}

/** Bounds the replies that callers have yet to read. The campaign that holds the most loses its oldest. */
export class UnreadReplies {
  readonly #campaigns = new Map<string, { bytes: number; replies: Set<Reply> }>();
  #bytes = 0;

  /** Counts a reply until it is released. */
  hold(campaign: string, reply: Reply): Release {
    const held = this.#campaigns.get(campaign) ?? { bytes: 0, replies: new Set() };
    this.#campaigns.set(campaign, held);
    held.replies.add(reply);
    held.bytes += reply.bytes;
    this.#bytes += reply.bytes;
    while (this.#bytes > REQUEST_LIMITS.unreadReplies.max) this.#dropOne();
    return () => this.#release(campaign, reply);
  }

  #release(campaign: string, reply: Reply): void {
    const held = this.#campaigns.get(campaign);
    if (!held?.replies.delete(reply)) return;
    held.bytes -= reply.bytes;
    this.#bytes -= reply.bytes;
    if (held.replies.size === 0) this.#campaigns.delete(campaign);
  }

  #dropOne(): void {
    const [campaign, { replies }] = [...this.#campaigns].reduce((most, one) =>
      one[1].bytes > most[1].bytes ? one : most,
    );
    const [oldest] = replies;
    if (!oldest) return;
    this.#release(campaign, oldest);
    oldest.drop();
  }
}
