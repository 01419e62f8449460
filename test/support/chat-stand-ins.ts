import { slack as slackFormat } from '../../src/platform/webhooks/formats/slack';

// What Discord, Slack and the Foundry relay document that they refuse. Each is an `answer` for `startReceiver`.

const within = (text, limit) =>
  typeof text === 'string' && text.trim() !== '' && text.length <= limit && text.isWellFormed();
const optionally = (text, limit) => text === undefined || within(text, limit);
const json = (status, body, headers = {}) => ({ status, headers, body: JSON.stringify(body) });

export const DISCORD_PATH = '/api/webhooks/1939/discord-token';
/** A second webhook, whose channel is a forum. */
export const DISCORD_FORUM_PATH = '/api/webhooks/1940/discord-token';
export const THREADS = {
  open: '1100000000000000001',
  locked: '1100000000000000002',
  other: '1100000000000000003',
};

let lastId = 0;
const newId = (length) => `${++lastId}`.padStart(length, '1');

/** What Spacebar, a server with Discord's API, answers when a channel's rate is passed. */
export const SPACEBAR_LIMIT = json(400, {
  code: 50035,
  message: 'Invalid Form Body',
  errors: { channel_id: { _errors: [{ code: 'TOO_MANY_MESSAGES', message: 'Too many messages' }] } },
});

/** The relay's 429s, none of which has a Retry-After. */
export const RELAY_LIMITS = {
  account: json(429, { error: 'Monthly API request limit reached', limit: 100 }),
  key: json(429, { error: 'Scoped key monthly request limit exceeded' }),
  rate: json(429, { error: 'Too many requests' }),
};

/** A stand-in that remembers its chat, in `messages`, so that they can be edited and deleted. */
export function withChat(service) {
  const messages = new Map();
  return Object.assign((request) => service(request, undefined, messages), { messages });
}

/** Without a version in its path Discord answers as version 6, whose complaints about a field have no code. */
export function discord({ method, url, headers, json: sent }, _response, messages = new Map()) {
  const { content, embeds = [], allowed_mentions } = sent;
  const [, version = 6, id, token, messageId] =
    /^\/api(?:\/v(\d+))?\/webhooks\/(\d+)\/([^/]+)(?:\/messages\/(\d+))?$/.exec(url.pathname) ?? [];
  const invalid = (field) =>
    Number(version) < 8
      ? json(400, { [field]: ['0'] })
      : json(400, {
          message: 'Invalid Form Body',
          code: 50035,
          errors: { [field]: { _errors: [{ code: 'INVALID' }] } },
        });
  if (!/^DiscordBot \(\S+, \S+\)$/.test(headers['user-agent'])) return json(403, { code: 40333 });
  if (!['1939', '1940'].includes(id)) return json(404, { message: 'Unknown Webhook', code: 10015 });
  if (token !== 'discord-token') return json(401, { message: 'Invalid Webhook Token', code: 50027 });

  const thread = url.searchParams.get('thread_id');
  if (thread === null) {
    if (id === '1940' && !messageId) return json(400, { code: 220001 });
  } else if (!/^\d+$/.test(thread)) return invalid('thread_id');
  else if (thread === THREADS.locked) return json(403, { code: 160005 });
  else if (!Object.values(THREADS).includes(thread))
    return json(400, { message: 'Unknown Channel', code: 10003 });

  if (['PATCH', 'DELETE'].includes(method) !== (messageId !== undefined)) return json(405, { code: 0 });
  if (messageId) {
    const old = messages.get(messageId);
    if (old?.webhookId !== id || old.thread !== thread)
      return json(404, { message: 'Unknown Message', code: 10008 });
    if (method === 'DELETE') return messages.delete(messageId) && 204;
  }

  if (!content && embeds.length === 0) return json(400, { code: 50006 });
  if (!optionally(content, 2000)) return invalid('content');
  const { parse = [], users = [] } = allowed_mentions ?? {};
  if (users.length > 100 || (users.length > 0 && parse.includes('users'))) return invalid('allowed_mentions');
  const valid =
    embeds.length <= 10 &&
    embeds.flatMap(discordTexts).join('').length <= 6000 &&
    embeds.every(
      ({ title, description, footer, fields = [] }) =>
        optionally(title, 256) &&
        optionally(description, 4096) &&
        optionally(footer?.text, 2048) &&
        fields.length <= 25 &&
        fields.every(({ name, value }) => within(name, 256) && within(value, 1024)),
    );
  if (!valid) return invalid('embeds');
  const message = { ...messages.get(messageId), ...sent, id: messageId ?? newId(19), webhookId: id, thread };
  messages.set(message.id, message);
  return messageId || url.searchParams.get('wait') === 'true' ? json(200, message) : 204;
}

/** The parts of an embed in which Discord reads markup. */
export const discordMarkup = ({ title, description, fields = [] }) =>
  [title, description, ...fields.flatMap(({ name, value }) => [name, value])].filter(Boolean);

const discordTexts = (embed) => [...discordMarkup(embed), embed.footer?.text ?? '', embed.author?.name ?? ''];

export const SLACK_PATH = '/services/T0/B0/slack-token';

export const slackTexts = ({ text, fields = [], elements = [] }) =>
  [text, ...fields, ...elements].filter(Boolean);

export function slack({ url, json: { text, blocks = [] } }) {
  if (url.pathname !== SLACK_PATH) return { status: 404, body: 'no_service' };
  const valid =
    typeof text === 'string' &&
    blocks.length <= 50 &&
    blocks.every(
      (block) =>
        slackTexts(block).length > 0 &&
        optionally(block.text?.text, block.type === 'header' ? 150 : 3000) &&
        (block.fields ?? []).length <= 10 &&
        (block.fields ?? []).every((field) => within(field.text, 2000)),
    );
  return valid ? { status: 200, body: 'ok' } : { status: 400, body: 'invalid_payload' };
}

/** For tests that are not about the pace, which would spend a second on each of Slack's cards. */
export function useSlackWithoutPauses() {
  const { judge } = slackFormat;
  beforeEach(() => {
    jest.spyOn(slackFormat, 'judge').mockImplementation((reply) => ({ ...judge(reply), waitSeconds: 0.001 }));
  });
  afterEach(() => jest.restoreAllMocks());
}

export const RELAY = { apiKey: 'relay-key-0123', clientId: 'world one' };

export const FOUNDRY_USER = 'r6bXhB7k9cXa3abc';

export function relay({ method, url, headers, json: sent }, _response, messages = new Map()) {
  const { content, whisper = [], chatType } = sent;
  const [route, messageId] = /^\/chat(?:\/(\w+))?$/.exec(url.pathname) ?? [];
  const failure = (error) => json(400, { success: false, error });
  if (headers['x-api-key'] !== RELAY.apiKey) return json(401, { error: 'Invalid API key' });
  if (!route) return json(404, { error: 'Not found' });
  if (url.searchParams.get('clientId') !== RELAY.clientId) return json(404, { error: 'Invalid client ID' });
  if (method === 'DELETE') {
    // Without an id, this empties the whole chat.
    if (!messageId) messages.clear();
    else if (!messages.delete(messageId)) return failure(`Chat message not found: ${messageId}`);
    return json(200, { success: true, data: { messageId } });
  }
  if (!within(content, Infinity) || chatType !== undefined) return json(400, { error: 'Bad request' });
  if (!whisper.every((id) => /^[a-zA-Z\d]{16}$/.test(id))) return failure('Failed to create chat message');
  const message = { ...sent, id: newId(16) };
  messages.set(message.id, message);
  return json(200, { success: true, data: message });
}
