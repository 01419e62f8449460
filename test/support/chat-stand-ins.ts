// What Discord, Slack and the Foundry relay document that they refuse. Each is an `answer` for `startReceiver`.

const within = (text, limit) =>
  typeof text === 'string' && text.trim() !== '' && text.length <= limit && text.isWellFormed();
const optionally = (text, limit) => text === undefined || within(text, limit);
const json = (status, body, headers = {}) => ({ status, headers, body: JSON.stringify(body) });

export const DISCORD_PATH = '/api/webhooks/1939/discord-token';
/** A second webhook, whose channel is a forum. */
export const DISCORD_FORUM_PATH = '/api/webhooks/1940/discord-token';
export const THREADS = { open: '1100000000000000001', locked: '1100000000000000002' };

/** Without a version in its path Discord answers as version 6, whose complaints about a field have no code. */
export function discord({ url, headers, json: { content, embeds = [], allowed_mentions } }) {
  const [, version = 6, id, token] =
    /^\/api(?:\/v(\d+))?\/webhooks\/(\d+)\/([^/]+)$/.exec(url.pathname) ?? [];
  const invalid = (field) =>
    Number(version) < 8
      ? json(400, { [field]: ['0'] })
      : json(400, { message: 'Invalid Form Body', code: 50035, errors: { [field]: {} } });
  if (!/^DiscordBot \(\S+, \S+\)$/.test(headers['user-agent'])) return json(403, { code: 40333 });
  if (!['1939', '1940'].includes(id)) return json(404, { message: 'Unknown Webhook', code: 10015 });
  if (token !== 'discord-token') return json(401, { message: 'Invalid Webhook Token', code: 50027 });

  const thread = url.searchParams.get('thread_id');
  if (thread === null) {
    if (id === '1940') return json(400, { code: 220001 });
  } else if (!/^\d+$/.test(thread)) return invalid('thread_id');
  else if (thread === THREADS.locked) return json(403, { code: 160005 });
  else if (thread !== THREADS.open) return json(400, { message: 'Unknown Channel', code: 10003 });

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
  return url.searchParams.get('wait') === 'true' ? json(200, { id: '1' }) : 204;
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

export const RELAY = { apiKey: 'relay-key-0123', clientId: 'world one' };

export function relay({ url, headers, json: { content, whisper = [], chatType } }) {
  if (headers['x-api-key'] !== RELAY.apiKey) return json(401, { error: 'Invalid API key' });
  if (url.pathname !== '/chat') return json(404, { error: 'Not found' });
  if (url.searchParams.get('clientId') !== RELAY.clientId) return json(404, { error: 'Invalid client ID' });
  const valid = within(content, Infinity) && Array.isArray(whisper) && chatType === undefined;
  return valid ? json(200, { success: true }) : json(400, { error: 'Bad request' });
}
