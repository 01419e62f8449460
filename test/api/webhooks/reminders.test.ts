import { centuryTable, makeCharacter } from '../../support/century';
import {
  discord,
  DISCORD_PATH,
  relay,
  RELAY,
  RELAY_LIMITS,
  slack,
  SLACK_PATH,
} from '../../support/chat-stand-ins';
import {
  addWebhook,
  caughtUp,
  LOOPBACK,
  readWebhook,
  until,
  useReceivers,
  verifiedIds,
} from '../../support/receiver';
import { useApi } from '../../support/server';

let ahead = 0;
const now = () => new Date(Date.now() + ahead);
const api = useApi({ env: { ...LOOPBACK, WEBHOOK_RETRY_SECONDS: '0.05,0.05' }, now });
const listen = useReceivers(api);

const ON_DISCORD = '80351110224678912';
const ON_SLACK = 'U012AB3CD';
const ONLY_REMINDERS = { excludedEventTypes: ['*'], reminders: {} };
const HOUR = 3_600_000;

let gm, players;
beforeEach(async () => {
  ahead = 0;
  ({ gm } = await centuryTable(api));
  players = [];
  for (const [name, externalId] of [
    ['Dot', ON_DISCORD],
    ['Sal', ON_SLACK],
    ['@everyone', '!channel> <@&1'],
  ]) {
    const { seat } = await gm.do('seatCreate', { name, externalId }, 'seat { id }');
    players.push(await makeCharacter(gm, { name: `${name}'s own`, ownerId: seat.id }));
  }
});

async function startFight() {
  const combatants = players.map((characterId, side) => ({ characterId, side: `${side}` }));
  const { encounter } = await gm.do('centuryEncounterStart', { combatants }, 'encounter { id }');
  const declare = (characterId) =>
    gm.do('centuryActionDeclare', { encounterId: encounter.id, characterId, action: 'OTHER' });
  return { encounterId: encounter.id, declare };
}

/** Waits until the webhook has caught up, and has nothing to remind of at present. */
async function settled(webhook) {
  await caughtUp(gm, webhook);
  await until(async () => {
    const [{ remind_at }] = await api.server.platform.database.source.query(
      'SELECT remind_at FROM webhook WHERE id = $1',
      [webhook.id],
    );
    return remind_at === null || remind_at > now();
  });
}

const told = (receiver) =>
  receiver.events().map(({ type, waits }) => [type, ...waits.map(({ seat }) => seat.name)].join(' '));

test('a wait is announced once when it begins, and once more before its deadline', async () => {
  const receiver = await listen();
  const webhook = await addWebhook(gm, receiver, ONLY_REMINDERS);
  const { encounterId, declare } = await startFight();
  await settled(webhook);
  await gm.do('centuryDeadlineSet', { encounterId, roundSeconds: 86_400 });
  await gm.do('characterRename', { characterId: players[1], name: 'Renamed' });
  await declare(players[0]);
  const revision = await gm.revision();
  await settled(webhook);
  ahead = 22.9 * HOUR;
  await settled(webhook);
  expect(told(receiver)).toEqual(['reminder.wait.begun Dot Sal @everyone']);

  ahead = 23.1 * HOUR;
  await settled(webhook);
  expect(await gm.revision()).toBe(revision);
  const [{ deadline }] = (await gm.query('{ campaign { waitingOn { deadline } } }')).campaign.waitingOn;
  expect(receiver.events()[1].waits[0]).toMatchObject({ deadline, character: { name: 'Renamed' } });

  await declare(players[1]);
  await settled(webhook);
  await declare(players[2]);
  await settled(webhook);
  expect(told(receiver).slice(1)).toEqual([
    'reminder.deadline.near Sal @everyone',
    'reminder.wait.begun Dot Sal @everyone',
  ]);
  expect(receiver.events()[2].lines.slice(0, 2)).toEqual([
    expect.stringMatching(/^The table is waiting\. Due by .* UTC\.$/),
    "Dot: Dot's own has yet to declare for round 2.",
  ]);
  expect(new Set(receiver.events().map(({ id }) => id)).size).toBe(3);
});

test('each of two like calls for a roll is announced, and recalled before it is played for the absent', async () => {
  const receiver = await listen();
  const webhook = await addWebhook(gm, receiver, ONLY_REMINDERS);
  const request = { deadline: new Date(now().getTime() + 24 * HOUR).toISOString() };
  for (let calls = 0; calls < 2; calls++) {
    await gm.do('centuryCheckRoll', { stat: 'AGILE', characterId: players[0] }, '', { request });
    await settled(webhook);
  }
  ahead = 23.1 * HOUR;
  await settled(webhook);
  expect(told(receiver)).toEqual([
    'reminder.wait.begun Dot',
    'reminder.wait.begun Dot',
    'reminder.deadline.near Dot Dot',
  ]);
});

test("a tally that falls due is told to the GM, and to the table's channel only if the table can see it", async () => {
  const [table, own] = [await listen(), await listen()];
  const webhooks = [
    await addWebhook(gm, table, ONLY_REMINDERS),
    await addWebhook(gm, own, { ...ONLY_REMINDERS, seatId: gm.id }),
  ];
  await gm.do('tallySet', { name: 'The rent', dueIn: 30, visibility: 'PUBLIC' });
  await gm.do('tallySet', { name: 'The bomb', dueIn: 30 });
  for (const webhook of webhooks) await settled(webhook);
  expect(own.events()).toEqual([]);

  await gm.do('centuryClockAdvance', { minutes: 30 });
  for (const webhook of webhooks) await settled(webhook);
  const titles = (receiver) =>
    receiver.events().map(({ summary, secret }) => [summary.match(/The (rent|bomb)/g), secret]);
  expect(titles(table)).toEqual([[['The rent'], false]]);
  expect(titles(own)).toEqual([
    [['The rent'], false],
    [['The bomb'], true],
  ]);
});

test('a short wait is recalled halfway, and a reminder that failed comes again under the same id', async () => {
  const { encounterId } = await startFight();
  await gm.do('centuryDeadlineSet', { encounterId, roundSeconds: 600 });
  const receiver = await listen(() => (receiver.requests.length === 1 ? 500 : 204));
  const webhook = await addWebhook(gm, receiver, ONLY_REMINDERS);
  await settled(webhook);
  const [failed, ...again] = receiver.requests.map(({ headers }) => headers['webhook-id']);
  expect([again, verifiedIds(receiver, webhook.secret)]).toEqual([[failed], [failed]]);
  ahead = 310_000;
  await settled(webhook);
  expect(told(receiver).at(-1)).toMatch(/^reminder.deadline.near/);
});

test('only a webhook that opts in mentions anyone, and only awaited users of its own service', async () => {
  const connect = async (format, answer, path, mention) => {
    const receiver = await listen(answer);
    const input = { format, ...ONLY_REMINDERS, reminders: { mention } };
    return { receiver, webhook: await addWebhook(gm, { url: receiver.origin + path }, input) };
  };
  await gm.do('seatCreate', { name: 'Not awaited', externalId: '80351110224678999' });
  const all = [
    await connect('DISCORD', discord, DISCORD_PATH, true),
    await connect('DISCORD', discord, DISCORD_PATH, false),
    await connect('SLACK', slack, SLACK_PATH, true),
    await connect('SLACK', slack, SLACK_PATH, false),
  ];
  await startFight();
  await until(() => all.every(({ receiver }) => receiver.taken().length > 0));
  const sent = all.map(({ receiver }) => receiver.taken()[0]);
  expect(sent.map(({ body }) => body.match(/<[@!][^>]*>/g))).toEqual([
    [`<@${ON_DISCORD}>`],
    null,
    [`<@${ON_SLACK}>`],
    null,
  ]);
  expect(sent.slice(0, 2).map(({ json }) => json.allowed_mentions)).toEqual([
    { parse: [], users: [ON_DISCORD] },
    { parse: [] },
  ]);
  const input = { url: all[0].receiver.url, reminders: { mention: true } };
  expect(await gm.refusals('webhookCreate', input)).toEqual(['INVALID_INPUT']);
});

test("a wait behind the GM's screen reaches only a webhook with the GM's view, marked as secret", async () => {
  gm = await api.campaign('FATE_CHILDREN');
  const [table, screen] = [await listen(), await listen()];
  const webhooks = [
    await addWebhook(gm, table, ONLY_REMINDERS),
    await addWebhook(gm, screen, { ...ONLY_REMINDERS, seatId: gm.id }),
  ];
  const spy = { name: 'The spy', aspects: [{ name: 'Vain' }], fatePoints: 1 };
  const characterId = (await gm.do('fateNpcCreate', spy, 'character { id }')).character.id;
  await gm.do('characterVisibilitySet', { characterId, visibility: 'HIDDEN' });
  await gm.do('fateInvocationMake', { characterId, aspect: 'Vain', demand: 'Boast' });
  for (const webhook of webhooks) await settled(webhook);
  expect(table.requests).toEqual([]);
  expect(screen.events()).toMatchObject([{ secret: true, waits: [{ character: { name: 'The spy' } }] }]);
});

test('a webhook can leave out types, or all the bookkeeping, and turn its reminders off', async () => {
  const [story, picky] = [await listen(), await listen()];
  const storyHook = await addWebhook(gm, story, { storyOnly: true, reminders: {} });
  const pickyHook = await addWebhook(gm, picky, { excludedEventTypes: ['century.encounter.*'] });
  await gm.do('webhookUpdate', { ...storyHook.target, reminders: null });
  const since = await gm.revision();
  const { declare } = await startFight();
  for (const characterId of players) await declare(characterId);
  await gm.addSeat('Latecomer');
  for (const webhook of [storyHook, pickyHook]) await caughtUp(gm, webhook);

  const all = (await gm.events('type revision secret bookkeeping')).filter(
    ({ revision, secret }) => revision > since && !secret,
  );
  const types = (events) => events.map(({ type }) => type);
  expect(types(story.events())).toEqual(types(all.filter(({ bookkeeping }) => !bookkeeping)));
  expect(types(all)).toContain('seat.created');
  expect(types(story.events())).not.toContain('seat.created');
  expect(types(picky.events())).toEqual(types(all.slice(1)));
  const input = { ...pickyHook.target, excludedEventTypes: ['century.nonsense'] };
  expect(await gm.refusals('webhookUpdate', input)).toEqual(['INVALID_INPUT']);
});

describe('the GM is warned once, and nothing is lost,', () => {
  test.each([
    ["when the relay's quota is spent", RELAY_LIMITS.account, /quota/],
    ['when its world stays unreachable', 404, /clientId is probably wrong/],
  ])('%s', async (_when, answer, reason) => {
    const receiver = await listen(() => answer);
    const webhook = await addWebhook(gm, { url: receiver.origin }, { format: 'FOUNDRY_RELAY', relay: RELAY });
    await gm.do('campaignUpdate', { name: 'Kept' });
    expect(await until(async () => (await readWebhook(gm, webhook)).warning)).toMatch(reason);
    const tried = receiver.requests.length;
    await until(() => receiver.requests.length > tried + 3);
    expect((await gm.events('type summary')).filter(({ type }) => type === 'webhook.warned')).toEqual([
      { type: 'webhook.warned', summary: expect.stringMatching(reason) },
    ]);

    receiver.answer = relay;
    await caughtUp(gm, webhook);
    expect(receiver.taken().map(({ json }) => json.content)).toEqual([expect.stringContaining('Kept')]);
    expect(await readWebhook(gm, webhook)).toMatchObject({ enabled: true, warning: null });
  });
});
