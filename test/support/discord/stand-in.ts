import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Gateway } from './gateway';
import { COMPONENTS_V2, EPHEMERAL, faultsIn } from './limits';

const ANSWER_MS = 3_000;
const TOKEN_MS = 15 * 60_000;
const NONCE_MS = 3 * 60_000;
const DAILY_LOGINS = 1_000;

/** The callbacks that each type of interaction may be answered with. */
const CALLBACKS = { 2: [4, 5, 9], 3: [4, 5, 6, 7, 9], 4: [8], 5: [4, 5, 6, 7] };

export const refusal = (status, code, message) => ({ status, body: { code, message } });

export const rateLimit = (seconds) => ({
  status: 429,
  headers: { 'retry-after': `${seconds}`, 'x-ratelimit-scope': 'shared' },
  body: { message: 'You are being rate limited.', retry_after: seconds, global: false },
});

const UNKNOWN_MESSAGE = refusal(404, 10008, 'Unknown Message');

/**
 * Discord's REST API and gateway, on loopback. It emits `change` after each request.
 * A message has `to` if only that user sees it, and keeps its place in `messages` until it is deleted.
 */
export class DiscordStandIn extends EventEmitter {
  token = 'MTAwMDAwMDAwMDAwMDAwMDAw.stand-in.a-token-that-must-never-be-logged';
  #lastId = 1_100_000_000_000_000_000n;
  applicationId = this.newId();
  guildId = this.newId();
  commands = [];
  /** By id: `{ type, permissions, refuses, recipient }`. `refuses` is the reply to every write. */
  channels = new Map();
  /** The users who take no DMs. */
  closedDms = new Set();
  messages = new Map();
  /** By token. */
  interactions = new Map();
  /** Every request, with its `status`, and its `reader`: a user's id, or a channel's. */
  requests = [];
  /** Why each request that broke one of Discord's rules was refused. */
  faults = [];
  /** How long an interaction waits for its first answer. */
  answerMs = ANSWER_MS;
  /** May give a reply in place of the usual one. It can call `carryOut`, to lose only the reply. */
  interfere = undefined;
  #nonces = new Map();
  #server = createServer((request, response) => void this.#serve(request, response));
  gateway = new Gateway(this.#server, this);

  static async start() {
    const discord = new DiscordStandIn().setMaxListeners(0);
    await once(discord.#server.listen(0, '127.0.0.1'), 'listening');
    return discord;
  }

  get gatewayUrl() {
    return `ws://127.0.0.1:${this.#server.address().port}`;
  }

  /** The settings that point a server here. */
  get env() {
    const DISCORD_API_URL = `${this.gatewayUrl.replace('ws', 'http')}/api`;
    return { DISCORD_TOKEN: this.token, DISCORD_GUILDS: this.guildId, DISCORD_API_URL };
  }

  newId() {
    return `${++this.#lastId}`;
  }

  close() {
    this.gateway.drop();
    this.#server.close().closeAllConnections();
  }

  async #serve(incoming, response) {
    const raw = await text(incoming);
    const path = decodeURIComponent(new URL(incoming.url, 'http://localhost').pathname);
    const request = {
      method: incoming.method,
      path: path.replace('/api/v10', ''),
      body: raw ? JSON.parse(raw) : undefined,
    };
    const carryOut = () => this.#route(request, incoming.headers);
    const { status = 200, headers = {}, body } = (await this.interfere?.(request, carryOut)) ?? carryOut();
    this.requests.push(Object.assign(request, { status }));
    response.writeHead(status, { ...(body && { 'content-type': 'application/json' }), ...headers });
    response.end(body && JSON.stringify(body));
    this.emit('change');
  }

  #broken(request, reply, why = reply.body.message) {
    this.faults.push(`${request.method} ${request.path}: ${why}`);
    return reply;
  }

  #check(request, kind, body = request.body) {
    const faults = faultsIn(kind, body);
    return faults.length > 0
      ? this.#broken(request, refusal(400, 50035, 'Invalid Form Body'), faults.join('; '))
      : undefined;
  }

  #route(request, headers) {
    const { method, path } = request;
    const [, root, first, second, third, fourth] = path.split('/');
    if (!headers['user-agent']?.startsWith('DiscordBot ('))
      return this.#broken(request, refusal(403, 40333, 'Blocked'));
    if (root === 'interactions') return this.#callback(request, this.interactions.get(second));
    if (root === 'webhooks') return this.#followUp(request, this.interactions.get(second), fourth);
    if (headers.authorization !== `Bot ${this.token}`) return refusal(401, 0, '401: Unauthorized');
    if (root === 'channels' && second === 'messages') return this.#inChannel(request, first, third);

    const route = `${method} ${path}`;
    if (route === 'GET /applications/@me') return { body: { id: this.applicationId } };
    if (route === 'GET /gateway/bot') {
      const remaining = DAILY_LOGINS - this.gateway.logins.length;
      const limit = { total: DAILY_LOGINS, remaining, reset_after: 86_400_000, max_concurrency: 1 };
      return { body: { url: this.gatewayUrl, shards: 1, session_start_limit: limit } };
    }
    if (route === `PUT /applications/${this.applicationId}/commands`) {
      return this.#check(request, 'commands') ?? { body: (this.commands = request.body) };
    }
    if (route === 'POST /users/@me/channels') {
      const id = this.dmChannelOf(request.body.recipient_id);
      return this.#check(request, 'dm') ?? { body: { id, type: 1 } };
    }
    return this.#broken(request, refusal(404, 0, '404: Not Found'));
  }

  dmChannelOf(recipient) {
    const id = [...this.channels].find(([, channel]) => channel.recipient === recipient)?.[0] ?? this.newId();
    this.channels.set(id, { type: 1, recipient });
    return id;
  }

  #create(channelId, body, more = {}) {
    const message = { flags: 0, ...body, id: this.newId(), channel_id: channelId, ...more };
    this.messages.set(message.id, message);
    return message;
  }

  /** A message that has components v2 keeps them, and whether it is ephemeral never changes. */
  #edit(request, message, body) {
    if (!message) return UNKNOWN_MESSAGE;
    const flags = (message.flags & (EPHEMERAL | COMPONENTS_V2)) | (body.flags & COMPONENTS_V2);
    return (
      this.#check(request, 'message', { ...body, flags }) ?? { body: Object.assign(message, body, { flags }) }
    );
  }

  #delete(message) {
    return this.messages.delete(message?.id) ? { status: 204 } : UNKNOWN_MESSAGE;
  }

  #inChannel(request, channelId, messageId) {
    const { method, body } = request;
    const channel = this.channels.get(channelId);
    if (!channel) return refusal(404, 10003, 'Unknown Channel');
    request.reader = channel.recipient ?? channelId;
    if (channel.refuses) return channel.refuses;
    const found = this.messages.get(messageId);
    const message = found?.channel_id === channelId && !found.to ? found : undefined;
    if (method === 'PATCH') return this.#edit(request, message, body);
    if (method === 'DELETE') return this.#delete(message);

    if (this.closedDms.has(channel.recipient))
      return refusal(403, 50007, 'Cannot send messages to this user');
    const fault = this.#check(request, 'channelMessage');
    if (fault) return fault;
    const twin = body.enforce_nonce && this.#nonces.get(body.nonce);
    if (twin && performance.now() - twin.at < NONCE_MS) return { body: twin.message };
    const created = this.#create(channelId, { ...body, flags: body.flags & ~EPHEMERAL });
    this.#nonces.set(body.nonce, { message: created, at: performance.now() });
    return { body: created };
  }

  #reply(request, interaction, body) {
    const to = body.flags & EPHEMERAL ? interaction.userId : undefined;
    request.reader = to ?? interaction.channelId;
    return this.#create(interaction.channelId, body, { to });
  }

  #callback(request, interaction) {
    const { type, data = {} } = request.body;
    if (!interaction || performance.now() - interaction.sentAt > this.answerMs) {
      return this.#broken(request, refusal(404, 10062, 'Unknown interaction'));
    }
    if (interaction.callback)
      return this.#broken(request, refusal(400, 40060, 'Interaction has already been acknowledged.'));
    const updates = type === 6 || type === 7;
    if (!CALLBACKS[interaction.type].includes(type) || (updates && !interaction.message)) {
      return this.#broken(request, refusal(400, 50035, 'That callback does not answer this interaction'));
    }
    const fault = this.#check(request, 'callback');
    if (fault) return fault;

    request.reader = updates ? (interaction.message.to ?? interaction.channelId) : interaction.userId;
    if (type === 7) {
      const edited = this.#edit(request, interaction.message, data);
      if (edited.status) return edited;
    }
    if (updates) interaction.original = interaction.message;
    else if (type === 4 || type === 5) interaction.original = this.#reply(request, interaction, data);
    interaction.callback = request.body;
    if (type === 4 || type === 7) interaction.shown = interaction.original;
    return { status: 204 };
  }

  #followUp(request, interaction, messageId) {
    if (!interaction?.original) return this.#broken(request, refusal(404, 10015, 'Unknown Webhook'));
    if (performance.now() - interaction.sentAt > TOKEN_MS)
      return refusal(401, 50027, 'Invalid Webhook Token');
    if (request.method === 'POST') {
      const fault = this.#check(request, 'message');
      const body = fault ? undefined : this.#reply(request, interaction, request.body);
      interaction.shown ??= body;
      return fault ?? { body };
    }
    const message = messageId === '@original' ? interaction.original : this.messages.get(messageId);
    request.reader = message?.to ?? interaction.channelId;
    if (request.method === 'DELETE') return this.#delete(message);
    const edited = this.#edit(request, message, request.body);
    if (!edited.status) interaction.shown ??= message;
    return edited;
  }
}
