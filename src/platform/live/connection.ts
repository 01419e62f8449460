import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import type { Logger } from 'pino';
import { type Credentials, identify, type SeatCaller } from '../auth/callers';
import { overLimit } from '../errors/api-errors';
import { formatError, logFaults } from '../graphql/format-error';
import { allowanceOf, campaignOf, type Gate } from '../http/gate';
import type { Metrics } from '../http/metrics';
import { requestIdOf } from '../http/request-log';
import type { MemoryAllowance, Counter } from '../events/allowance';
import { credentialsOf } from './credentials';
import type { Feed, Listener } from '../events/feed';
import type { Feeds } from '../events/feeds';
import { CLOSE, type Peer } from './peer';
import type { Results } from './results';

/** What a service's connections share. */
export interface SharedBySockets {
  gate: Gate;
  metrics: Metrics;
  feeds: Feeds;
  /** By seat, or by address. */
  sockets: Counter<string>;
  memory: MemoryAllowance;
}

const CLOSE_CODES: Record<string, number> = {
  UNAUTHENTICATED: CLOSE.forbidden,
  FORBIDDEN: CLOSE.forbidden,
  INTERNAL_SERVER_ERROR: CLOSE.fault,
};

/** One socket: whose it is, and what it has open. */
export class Connection {
  readonly log: Logger;
  readonly address: string;
  readonly subscriptions = new Set<Results>();
  credentials: Credentials = {};
  feed: Feed | undefined;
  /** Why it is closing, once its seat has gone. */
  dismissal: string | undefined;
  /** The operations that are waiting to be admitted or being executed. */
  pending = 0;
  /** Settles when every operation so far has been admitted or refused. */
  queue: Promise<unknown> = Promise.resolve();
  readonly #headers: IncomingHttpHeaders;
  #countedAs: string | undefined;
  #campaign: string;
  #listener: Listener | undefined;

  constructor(
    readonly shared: SharedBySockets,
    readonly peer: Peer,
    request: IncomingMessage,
  ) {
    this.log = shared.gate.platform.log.child({ requestId: requestIdOf(request) });
    this.address = shared.gate.addressOf(request);
    this.#campaign = this.address;
    this.#headers = request.headers;
    // Each pending operation listens too.
    peer.setMaxListeners(0);
    peer.once('close', (code) => this.#closed(code));
    try {
      this.#countAs(this.address);
    } catch (error) {
      this.fail(error);
    }
  }

  get live(): boolean {
    return this.peer.readyState === this.peer.OPEN && this.dismissal === undefined;
  }

  /** Checks the credentials that came with `connection_init`. */
  async open(params: unknown): Promise<boolean> {
    const { gate } = this.shared;
    this.credentials = credentialsOf(params, this.#headers);
    try {
      await gate.track(async () => {
        const caller = await gate.admit(this.credentials, this.address);
        if (!this.live) return;
        this.#countAs(allowanceOf(caller, this.address));
        this.#campaign = campaignOf(caller, this.address);
        if (caller.kind === 'seat') await this.#listen(caller);
      });
    } catch (error) {
      this.fail(error);
    }
    return this.live;
  }

  /** Resolves once the message has left. Until then it counts among the replica's unread replies. */
  send(message: string): Promise<void> {
    const { peer, shared } = this;
    const sent = peer.deliver(message);
    if (peer.bufferedAmount === 0) return sent;
    const reply = { bytes: message.length, drop: () => peer.terminate() };
    return sent.then(shared.gate.shares.unreadReplies.hold(this.#campaign, reply));
  }

  fail(error: unknown): void {
    logFaults(this.log, [error]);
    const { message, extensions } = formatError(error);
    this.peer.close(CLOSE_CODES[String(extensions?.code)] ?? CLOSE.tryLater, message);
  }

  /** The answer to a pending operation still goes out first: it may hold the seat's new token. */
  closeIfDismissed(): void {
    if (this.dismissal !== undefined && this.pending === 0)
      setImmediate(() => this.peer.close(CLOSE.forbidden, this.dismissal));
  }

  async #listen({ head, seat, via }: SeatCaller): Promise<void> {
    this.#listener = {
      seatIds: via ? [seat.id, via.id] : [seat.id],
      since: head.revision,
      outlasts: (updated) => {
        if (!via) return true;
        if (updated.id === via.id) return updated.role === 'INTEGRATION';
        return this.credentials.actAs?.trim() === seat.id || updated.externalId === seat.externalId;
      },
      dismiss: (reason) => {
        this.dismissal ??= reason;
        // Halted and not ended: a client takes `complete` to mean that there is nothing to come back for.
        for (const results of this.subscriptions) results.halt();
        this.closeIfDismissed();
      },
    };
    this.feed = this.shared.feeds.join(head.id, this.#listener);
    // The feed may have passed a revocation between the token's check and now.
    if (this.feed.revision > head.revision) await identify(this.shared.gate.platform, this.credentials);
  }

  #countAs(key: string): void {
    const { sockets, gate } = this.shared;
    const max = gate.platform.settings.SOCKET_LIMIT_PER_SEAT;
    if (key === this.#countedAs) return;
    if (sockets.of(key) >= max) {
      const message = `Past the socketsPerSeat limit: at most ${max} for a seat, or for an address with no token.`;
      throw overLimit('socketsPerSeat', max, message);
    }
    if (this.#countedAs !== undefined) sockets.add(this.#countedAs, -1);
    sockets.add((this.#countedAs = key), 1);
  }

  #closed(code: number): void {
    const { sockets, feeds } = this.shared;
    if (this.#countedAs !== undefined) sockets.add(this.#countedAs, -1);
    if (this.feed && this.#listener) feeds.leave(this.feed, this.#listener);
    for (const results of this.subscriptions) void results.return();
    this.log.debug({ code, campaignId: this.feed?.campaignId }, 'a socket closed');
  }
}
