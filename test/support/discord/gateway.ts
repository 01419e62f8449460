import { randomUUID } from 'node:crypto';
import { WebSocketServer } from 'ws';

const [DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK] = [
  0, 1, 2, 6, 9, 10, 11,
];
const AUTHENTICATION_FAILED = 4004;

/** Discord's gateway, as far as a bot with no intents meets it. Every session gets every interaction. */
export class Gateway {
  /** The `d` of each IDENTIFY. */
  logins = [];
  resumes = 0;
  #sessions = new Map();
  #server;

  constructor(
    server,
    readonly discord,
  ) {
    this.#server = new WebSocketServer({ server }).on('connection', (socket) => {
      socket.on('error', () => undefined);
      socket.on('message', (data) => this.#receive(socket, JSON.parse(data)));
      socket.send(JSON.stringify({ op: HELLO, d: { heartbeat_interval: 41_250 } }));
    });
  }

  get connected() {
    return [...this.#sessions.values()].filter(({ socket }) => socket.readyState === socket.OPEN).length;
  }

  /** A session that has been dropped gets it when it resumes. */
  dispatch(type, data) {
    for (const session of this.#sessions.values()) this.#send(session, type, data);
  }

  /** Cuts every connection. With `forget`, their sessions cannot be resumed. */
  drop({ forget = false } = {}) {
    for (const socket of this.#server.clients) socket.terminate();
    if (forget) this.#sessions.clear();
  }

  /** As when the bot's token is reset. */
  dismiss() {
    for (const socket of this.#server.clients) socket.close(AUTHENTICATION_FAILED);
  }

  #send(session, t, d) {
    const payload = JSON.stringify({ op: DISPATCH, t, d, s: session.sent.length + 1 });
    session.sent.push(payload);
    if (session.socket.readyState === session.socket.OPEN) session.socket.send(payload);
  }

  #receive(socket, { op, d }) {
    if (op === HEARTBEAT) return socket.send(JSON.stringify({ op: HEARTBEAT_ACK }));
    if (d.token !== this.discord.token) return socket.close(AUTHENTICATION_FAILED);
    const id = op === IDENTIFY ? randomUUID() : d.session_id;
    if (op === IDENTIFY) {
      this.logins.push(d);
      this.#sessions.set(id, { socket, sent: [] });
      this.#send(this.#sessions.get(id), 'READY', {
        session_id: id,
        resume_gateway_url: this.discord.gatewayUrl,
      });
    } else if (op === RESUME) {
      const session = this.#sessions.get(id);
      if (!session) return socket.send(JSON.stringify({ op: INVALID_SESSION, d: false }));
      this.resumes++;
      session.socket = socket;
      for (const payload of session.sent.slice(d.seq)) socket.send(payload);
      this.#send(session, 'RESUMED', {});
    }
    // A normal close ends the session.
    socket.once('close', (code) => code === 1000 && this.#sessions.delete(id));
  }
}
