import { handleProtocols } from 'graphql-ws';
import type { Server } from 'node:http';
import { type ServerOptions, WebSocketServer } from 'ws';
import type { Notifier } from '../runtime/notifier';
import type { Gate } from '../http/gate';
import { REQUEST_LIMITS } from '../config/limits';
import { FOREIGN_HOST, mayServe } from '../http/hosts';
import type { Metrics } from '../http/metrics';
import { mayConnect } from '../http/origins';
import { MemoryAllowance, Counter } from '../events/allowance';
import { Connection, type SharedBySockets } from './connection';
import { Feeds } from '../events/feeds';
import { CLOSE, Peer } from './peer';
import { speak } from './protocol';
import { type OnUpgrade, refuseUpgrade, takeUpgrades } from './upgrades';

export const PULSE_MS = 15_000;
/** How long a peer has to answer a close frame. */
const CLOSE_MS = 1_000;

/** Every WebSocket of one service. */
export class Sockets {
  readonly #shared: SharedBySockets;
  readonly #connections = new Set<Connection>();
  readonly #detachments: (() => void)[] = [];
  readonly #server = new WebSocketServer<typeof Peer>({
    noServer: true,
    WebSocket: Peer,
    handleProtocols,
    maxPayload: REQUEST_LIMITS.bodySize.max,
    closeTimeout: CLOSE_MS,
  } as ServerOptions<typeof Peer>);
  readonly #pulse = setInterval(() => {
    for (const { peer } of this.#connections) peer.checkPulse();
  }, PULSE_MS).unref();

  constructor(gate: Gate, metrics: Metrics, notifier: Notifier) {
    const feeds = new Feeds(gate.platform, notifier);
    const memory = new MemoryAllowance('subscriptionMemory');
    this.#shared = { gate, metrics, feeds, memory, sockets: new Counter() };
  }

  attach(server: Server, path: string): void {
    this.#detachments.push(takeUpgrades(server, path, this.#upgrade));
  }

  /** For when the gate has drained. */
  async close(): Promise<void> {
    clearInterval(this.#pulse);
    for (const detach of this.#detachments) detach();
    // The results of the last operations go first.
    await new Promise(setImmediate);
    for (const { peer } of this.#connections) peer.close(CLOSE.goingAway, 'The server is shutting down.');
    await Promise.all([new Promise((closed) => this.#server.close(closed)), this.#shared.feeds.stop()]);
  }

  readonly #upgrade: OnUpgrade = (request, stream, head) => {
    const { gate, metrics } = this.#shared;
    const { settings } = gate.platform;
    if (gate.draining) return refuseUpgrade(stream, 503, 'The server is shutting down.');
    if (!mayServe(settings, request)) return refuseUpgrade(stream, 403, FOREIGN_HOST);
    if (!mayConnect(settings, request))
      return refuseUpgrade(stream, 403, "This page's origin is not in CORS_ORIGINS.");

    this.#server.handleUpgrade(request, stream, head, (peer) => {
      // ws closes the socket after any error, and a peer's bad frame is no fault of the server's.
      peer.on('error', () => undefined);
      // A browser is not shown why an upgrade failed, but it is shown a close frame.
      if (this.#connections.size >= settings.SOCKET_LIMIT)
        return peer.close(CLOSE.tryLater, `Past the sockets limit: at most ${settings.SOCKET_LIMIT}.`);

      const connection = new Connection(this.#shared, peer, request);
      metrics.sockets.set(this.#connections.add(connection).size);
      peer.once('close', () => {
        this.#connections.delete(connection);
        metrics.sockets.set(this.#connections.size);
      });
      speak(connection);
    });
  };
}
