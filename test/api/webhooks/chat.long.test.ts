import { attempt } from '../../../src/platform/webhooks/attempt';
import { HttpClient } from '../../../src/platform/webhooks/http-client';
import { EVENT_TYPES } from '../../../src/platform/events/event-types';
import { centuryTable, makeCharacter } from '../../support/century';
import {
  discord,
  DISCORD_FORUM_PATH,
  DISCORD_PATH,
  discordMarkup,
  FOUNDRY_USER,
  relay,
  RELAY,
  RELAY_LIMITS,
  slack,
  SLACK_PATH,
  slackTexts,
  SPACEBAR_LIMIT,
  THREADS,
  useSlackWithoutPauses,
} from '../../support/chat-stand-ins';
import { everyEvent, longest, NASTY } from '../../support/made-up-events';
import {
  addWebhook,
  caughtUp,
  deliveryLog,
  LOOPBACK,
  readWebhook,
  until,
  useReceivers,
  warnings,
} from '../../support/receiver';
import { useApi } from '../../support/server';

// One long step, so that whatever comes again within a test did not come by the schedule.
const api = useApi({ env: { ...LOOPBACK, WEBHOOK_RETRY_SECONDS: '3600' } });
const listen = useReceivers(api);
useSlackWithoutPauses();

const ENTITIES = { '&lt;': '<', '&gt;': '>', '&amp;': '&', '&quot;': '"', '&#39;': "'" };
const decode = (text) => text.replace(/&#?\w+;/g, (entity) => ENTITIES[entity]);

// `shown` checks that nothing in a message would be acted on, and gives the text that a reader would see.
const SERVICES = {
  DISCORD: {
    answer: discord,
    path: DISCORD_PATH,
    shown({ embeds, allowed_mentions }) {
      expect(allowed_mentions).toEqual({ parse: [] });
      const marked = embeds.flatMap(discordMarkup).join('\n');
      expect(marked.replace(/\\./g, 'e')).not.toMatch(/[\\*_~`|<[@]|^\s*(#|>|-|\d+\.)|:\/\/|:\w+:/m);
      return marked.replace(/\\(.)/g, '$1');
    },
  },
  SLACK: {
    answer: slack,
    path: SLACK_PATH,
    shown({ text, mrkdwn, blocks }) {
      const objects = blocks.flatMap(slackTexts);
      expect([mrkdwn, objects.every(({ type, emoji }) => type === 'plain_text' && !emoji)]).toEqual([
        false,
        true,
      ]);
      const all = [text, ...objects.map((object) => object.text)].join('\n');
      expect(all).not.toMatch(/[<>]|&(?!amp;|lt;|gt;)/);
      return decode(all);
    },
  },
  FOUNDRY_RELAY: {
    answer: relay,
    path: '',
    relay: RELAY,
    shown({ content }) {
      const text = content.replace(/<\/?(div( class="rulekeeper-card")?|p|strong|em|small|br)>/g, '\n');
      expect(text).not.toMatch(/[<>]/);
      expect(decode(text)).not.toMatch(/\[\[|[@&]\w+\[/);
      return decode(text).replaceAll('\u2060', '');
    },
  },
};

let gm, ann;
beforeEach(async () => ({ gm, ann } = await centuryTable(api, { name: longest(NASTY, 200) })));

async function connect(format, input = {}) {
  const { answer, path, relay } = SERVICES[format];
  const receiver = await listen(answer);
  const webhook = await addWebhook(gm, { url: receiver.origin + path }, { format, relay, ...input });
  return { receiver, webhook };
}
const announce = (name) => gm.do('campaignUpdate', { name });
const outcomes = async (webhook, length) => {
  await until(async () => (await deliveryLog(gm, webhook)).length >= length);
  return (await deliveryLog(gm, webhook)).map(({ outcome, httpStatus }) => `${outcome} ${httpStatus}`);
};

describe.each(Object.keys(SERVICES))('%s', (format) => {
  const service = SERVICES[format];

  test('shows a roll with its dice, modifiers and outcome, and a hostile name as it was typed', async () => {
    const name = longest(NASTY, 200).trim();
    const characterId = await makeCharacter(ann, { name });
    const { receiver, webhook } = await connect(format);
    api.dice(3, 2);
    await ann.do('centuryCheckRoll', { characterId, stat: 'FORCEFUL' }, '', { caption: 'Forcing the door' });
    expect(await outcomes(webhook, 1)).toEqual(['DELIVERED 200']);
    const shown = service.shown(receiver.requests[0].json);
    for (const part of [name, 'Forcing the door']) expect(shown).toContain(part);
    // Slack's `text` repeats the card, for a notification.
    expect(shown.split('[3, 2] +2 Forceful = 7')).toHaveLength(format === 'SLACK' ? 3 : 2);
    expect(shown).toMatch(/^\s*Partial/im);
    expect(webhook.secret).toBeNull();
  });

  test.each([
    ['hostile', longest(NASTY, 200), 1],
    ['hostile and long', longest(NASTY, 2000), 4],
    ['all to be escaped', longest('<&*', 200), 12],
    ['all astral', longest('🎲', 2000), 4],
    ['short, with many rolls', '- a', 30],
  ])('takes every kind of event when the names are %s', async (_kind, text, size) => {
    const receiver = await listen(service.answer);
    const httpClient = new HttpClient(['127.0.0.1']);
    const endpoint = {
      format,
      url: receiver.origin + service.path,
      relay: { ...RELAY, whisperTo: [FOUNDRY_USER] },
    };
    const campaign = { name: longest(text, 200) };
    const results = [];
    for (const event of everyEvent(api.server.schema, text, size)) {
      const { kind } = await attempt(api.server.platform, httpClient, { endpoint, campaign, event });
      results.push([event.type, kind]);
      expect(service.shown(receiver.requests.pop().json)).toContain(text.slice(0, 100));
    }
    await httpClient.close();
    expect(results).toEqual([...EVENT_TYPES.keys()].map((type) => [type, 'delivered']));
  });

  test('is tried again when its rate limit says, ahead of the schedule', async () => {
    const { receiver, webhook } = await connect(format);
    receiver.answer = (request) =>
      receiver.requests.length > 2
        ? service.answer(request)
        : { status: 429, headers: { 'retry-after': '0.05' }, body: '{"retry_after":0.05,"global":false}' };
    await announce('A');
    expect(await outcomes(webhook, 3)).toEqual(['FAILED 429', 'FAILED 429', 'DELIVERED 200']);
  });

  test('is never called again once it refuses the credential', async () => {
    const receiver = await listen(service.answer);
    const relay = service.relay && { ...RELAY, apiKey: 'wrong' };
    const webhook = await addWebhook(gm, receiver, { format, relay });
    await announce('A');
    await announce('B');
    expect(await until(async () => (await readWebhook(gm, webhook)).disabledReason)).toMatch(
      /answered 40[14]/,
    );
    expect(receiver.requests).toHaveLength(1);
  });
});

test('the stand-ins do refuse what is too long', () => {
  const sent = (path, json) => ({
    url: new URL(path, 'http://a.invalid'),
    headers: { 'user-agent': 'DiscordBot (a, 1)' },
    json,
  });
  const embed = { description: 'x'.repeat(3001) };
  expect(discord(sent(DISCORD_PATH, { embeds: [embed] }))).toBe(204);
  expect(discord(sent(DISCORD_PATH, { embeds: [embed, embed] })).body).toBe('{"embeds":["0"]}');
  const versioned = DISCORD_PATH.replace('/api', '/api/v10');
  expect(JSON.parse(discord(sent(versioned, { embeds: [embed, embed] })).body).code).toBe(50035);
  expect(slack(sent(SLACK_PATH, { text: '', blocks: [{ text: { text: embed.description } }] })).status).toBe(
    400,
  );
});

test('no kind of event has a field that `campaign` would hide in a STANDARD body', () => {
  expect(everyEvent(api.server.schema, 'a', 1).filter((event) => 'campaign' in event)).toEqual([]);
});

test("Discord is not called while its bucket is empty, and a thread's id is kept", async () => {
  const headers = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset-after': '3600' };
  const receiver = await listen(() => ({ status: 200, headers }));
  const webhook = await addWebhook(gm, { url: `${receiver.url}?thread_id=7` }, { format: 'DISCORD' });
  const witness = await addWebhook(gm, await listen());
  await announce('A');
  await outcomes(webhook, 1);
  await announce('B');
  await caughtUp(gm, witness);
  expect(receiver.requests.map(({ url }) => url.search)).toEqual(['?thread_id=7&wait=true']);
});

test("Discord's global limit holds back every webhook that posts there", async () => {
  const receiver = await listen(() => ({ status: 429, body: '{"retry_after":3600,"global":true}' }));
  const first = await addWebhook(gm, receiver, { format: 'DISCORD' });
  await announce('A');
  await outcomes(first, 1);
  await addWebhook(gm, receiver, { format: 'DISCORD' });
  const witness = await addWebhook(gm, await listen());
  for (const name of ['B', 'C']) {
    await announce(name);
    await caughtUp(gm, witness);
  }
  expect(receiver.requests).toHaveLength(1);
});

test('a message that Discord can never show is skipped, the GM is told, and the next goes on', async () => {
  const { receiver, webhook } = await connect('DISCORD');
  receiver.answer = (request) =>
    receiver.requests.length > 1
      ? discord(request)
      : discord({ ...request, json: { embeds: [{ title: '' }] } });
  await announce('A');
  await announce('B');
  expect(await outcomes(webhook, 2)).toEqual(['SKIPPED 400', 'DELIVERED 200']);
  const reason = /^The event campaign.updated of revision \d+ was skipped.*cannot show this message/;
  expect((await readWebhook(gm, webhook)).warning).toMatch(reason);
  expect(await warnings(gm)).toEqual([expect.stringMatching(reason)]);
  expect(await warnings(ann)).toEqual([]);
  await gm.do('webhookUpdate', { ...webhook.target, enabled: true });
  expect((await readWebhook(gm, webhook)).warning).toBeNull();
});

test('a skip is told though the webhook was changed meanwhile, and a skipped warning makes no other', async () => {
  const { receiver, webhook } = await connect('DISCORD', {
    seatId: gm.id,
    eventTypes: ['campaign.updated', 'webhook.warned'],
  });
  receiver.answer = async () => {
    if (receiver.requests.length === 1) await gm.do('webhookUpdate', { ...webhook.target, name: 'Renamed' });
    return { status: 403, body: '{"code":200000}' };
  };
  await announce('A');
  expect(await outcomes(webhook, 2)).toEqual(['SKIPPED 403', 'SKIPPED 403']);
  await caughtUp(gm, webhook);
  expect(await warnings(gm)).toEqual([expect.stringContaining('campaign.updated')]);
});

test.each([
  ['DISCORD', SPACEBAR_LIMIT],
  ['FOUNDRY_RELAY', RELAY_LIMITS.rate],
])(
  '%s keeps an event that meets a rate limit with no Retry-After, and blames no quota',
  async (format, limit) => {
    const { receiver, webhook } = await connect(format);
    receiver.answer = () => limit;
    await announce('Kept');
    await outcomes(webhook, 1);
    expect(await deliveryLog(gm, webhook)).toMatchObject([
      { outcome: 'FAILED', problem: expect.stringContaining('too many') },
    ]);
    receiver.answer = SERVICES[format].answer;
    await gm.do('webhookUpdate', { ...webhook.target, enabled: true });
    await caughtUp(gm, webhook);
    expect(receiver.taken().map(({ body }) => body)).toEqual([expect.stringContaining('Kept')]);
    expect(await warnings(gm)).toEqual([]);
  },
);

test.each([
  [`${DISCORD_FORUM_PATH}?thread_id=${THREADS.open}`, null],
  [DISCORD_PATH.replace('/api', '/api/v6'), null],
  [DISCORD_FORUM_PATH, /a forum channel needs/],
  [`${DISCORD_PATH}?thread_id=general`, /50035: the URL's thread_id is not a thread/],
  [`${DISCORD_PATH}?thread_id=12`, /10003: the URL's thread_id is not a thread/],
  [`${DISCORD_PATH}?thread_id=${THREADS.locked}`, /403 .* the thread is locked/],
  [`${DISCORD_PATH}x`, /the token at the end of the URL is wrong/],
])('Discord is called in version 10 at %s, and the webhook is stopped by %s', async (path, reason) => {
  const receiver = await listen(discord);
  const webhook = await addWebhook(gm, { url: receiver.origin + path }, { format: 'DISCORD' });
  await announce('A');
  expect(await outcomes(webhook, 1)).toEqual([reason ? expect.stringMatching(/^FAILED/) : 'DELIVERED 200']);
  expect(receiver.requests[0].url.pathname).toMatch(/^\/api\/v10\/webhooks\//);
  if (reason)
    expect(await until(async () => (await readWebhook(gm, webhook)).disabledReason)).toMatch(reason);
});

test('a test that finds a Discord webhook gone is not sent again until the GM enables it', async () => {
  const { receiver, webhook } = await connect('DISCORD');
  const send = async () => (await gm.do('webhookTest', webhook.target, 'delivery { httpStatus }')).delivery;
  receiver.answer = () => ({ status: 404, body: '{"code":10015}' });
  expect(await send()).toEqual({ httpStatus: 404 });
  expect(await readWebhook(gm, webhook)).toMatchObject({
    enabled: false,
    disabledReason: expect.stringContaining('10015'),
  });
  expect(await gm.refusals('webhookTest', webhook.target)).toEqual(['INVALID_INPUT']);
  expect(receiver.requests).toHaveLength(1);

  receiver.answer = discord;
  await gm.do('webhookUpdate', { ...webhook.target, enabled: true });
  expect(await send()).toEqual({ httpStatus: 200 });
});

describe('the relay', () => {
  test('keeps the events of an offline world, and tries again when play resumes', async () => {
    const { receiver, webhook } = await connect('FOUNDRY_RELAY');
    receiver.answer = () => 404;
    for (const [index, name] of ['A', 'B', 'C'].entries()) {
      await announce(name);
      await outcomes(webhook, index + 1);
    }
    receiver.answer = relay;
    await announce('D');
    await caughtUp(gm, webhook);
    expect(receiver.taken().map(({ json }) => /\b[A-D]\b/.exec(json.content)[0])).toEqual([
      'A',
      'B',
      'C',
      'D',
    ]);
  });

  test("whispers a seat's secrets, and must be told to whom", async () => {
    const input = { url: (await listen()).url, format: 'FOUNDRY_RELAY', seatId: gm.id, relay: RELAY };
    expect(await gm.refusals('webhookCreate', input)).toEqual(['INVALID_INPUT']);
    const { receiver, webhook } = await connect('FOUNDRY_RELAY', {
      seatId: gm.id,
      relay: { ...RELAY, whisperTo: [` User.${FOUNDRY_USER}`] },
    });
    await announce('Public');
    await gm.do('webhookUpdate', { ...webhook.target, name: 'Known only to GMs' });
    await caughtUp(gm, webhook);
    expect(receiver.taken().map(({ json }) => json.whisper)).toEqual([undefined, [FOUNDRY_USER]]);
  });

  test("refuses a user's name in whisperTo, and warns at once of one that is already stored", async () => {
    const { receiver, webhook } = await connect('FOUNDRY_RELAY', {
      seatId: gm.id,
      relay: { ...RELAY, whisperTo: [FOUNDRY_USER] },
    });
    const named = { ...RELAY, whisperTo: ['Gamemaster'] };
    for (const [command, input] of [
      ['webhookCreate', { url: receiver.origin, format: 'FOUNDRY_RELAY' }],
      ['webhookUpdate', webhook.target],
    ]) {
      expect((await gm.try(command, { ...input, relay: named })).refusals).toMatchObject([
        { code: 'INVALID_INPUT', field: ['input', 'relay', 'whisperTo', '0'] },
      ]);
    }
    await api.server.platform.database.source.query('UPDATE webhook SET relay = $1', [named]);
    await gm.do('webhookUpdate', { ...webhook.target, name: 'Known only to GMs' });
    expect(await until(async () => (await readWebhook(gm, webhook)).warning)).toContain('relay.whisperTo');
  });

  test('never has its key sent to a new URL', async () => {
    const { webhook } = await connect('FOUNDRY_RELAY');
    expect(await gm.refusals('webhookUpdate', { ...webhook.target, url: (await listen()).url })).toEqual([
      'INVALID_INPUT',
    ]);
  });
});
