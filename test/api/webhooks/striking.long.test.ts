import { centuryTable, makeCharacter } from '../../support/century';
import {
  discord,
  DISCORD_PATH,
  FOUNDRY_USER,
  relay,
  RELAY,
  slack,
  SLACK_PATH,
  THREADS,
  useSlackWithoutPauses,
  withChat,
} from '../../support/chat-stand-ins';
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

const api = useApi({ env: { ...LOOPBACK, WEBHOOK_RETRY_SECONDS: '0.05,0.05,3600' } });
const listen = useReceivers(api);
useSlackWithoutPauses();

const SLIP = 'The butler did it';

let gm, ann;
beforeEach(async () => ({ gm, ann } = await centuryTable(api)));

const post = async (text = SLIP) => (await ann.do('narrationPost', { text })).events[0].id;
const strike = (eventId) => gm.do('eventStrike', { eventId });
const note = async () =>
  (await gm.do('noteCreate', { title: SLIP, text: SLIP, public: true }, 'note { id }')).note.id;

async function connect(format, input = {}, query = '') {
  const chat = withChat(format === 'DISCORD' ? discord : relay);
  const receiver = await listen(chat);
  const url = receiver.origin + (format === 'DISCORD' ? DISCORD_PATH : '') + query;
  const settings = format === 'DISCORD' ? {} : { relay: { ...RELAY, whisperTo: [FOUNDRY_USER] } };
  const webhook = await addWebhook(gm, { url }, { format, ...settings, ...input });
  return {
    chat,
    receiver,
    webhook,
    url,
    methods: () => receiver.requests.map(({ method }) => method),
    /** All that the chat shows to everyone, once the webhook has caught up. */
    async shown() {
      await caughtUp(gm, webhook);
      return JSON.stringify([...chat.messages.values()].filter(({ whisper }) => !whisper));
    },
  };
}

// Each lets the slip out, and returns what takes it back.
const SLIPS = {
  'a struck post': async () => {
    const eventId = await post();
    return () => strike(eventId);
  },
  'an undone post': async () => {
    await post();
    return () => gm.do('commandUndo', { reason: 'Oops' });
  },
  'a struck caption': async () => {
    const roll = { characterId: await makeCharacter(ann), stat: 'AGILE', faces: [3, 4] };
    const { events } = await gm.do('centuryCheckRoll', roll, '', { caption: SLIP });
    return () => strike(events[0].id);
  },
  'an unshared note': async () => {
    const noteId = await note();
    await gm.do('noteUpdate', { noteId, text: `${SLIP}, twice` });
    return () => gm.do('noteUpdate', { noteId, public: false });
  },
  'a deleted note': async () => {
    const noteId = await note();
    return () => gm.do('noteDelete', { noteId });
  },
  'an undone note': async () => {
    await note();
    return () => gm.do('commandUndo', { reason: 'Oops' });
  },
};

test.each(Object.keys(SLIPS))('%s leaves every chat, and is in no later delivery', async (kind) => {
  const chats = [
    await connect('DISCORD', { storyOnly: true }),
    await connect('FOUNDRY_RELAY'),
    await connect('FOUNDRY_RELAY', { seatId: gm.id }),
  ];
  const [replayed, waiting] = [await listen(), await listen()];
  const [first, paused] = [await addWebhook(gm, replayed), await addWebhook(gm, waiting)];
  await gm.do('webhookUpdate', { ...paused.target, enabled: false });
  await post('An innocent line');
  const takeBack = await SLIPS[kind]();
  for (const { shown } of chats) expect(await shown()).toContain(SLIP);
  await caughtUp(gm, first);
  replayed.requests.length = 0;

  await takeBack();
  await gm.do('webhookUpdate', { ...paused.target, enabled: true });
  await gm.do('webhookReplay', { ...first.target, after: '0' });
  for (const webhook of [first, paused]) await caughtUp(gm, webhook);
  const sent = [replayed, waiting].map((receiver) => JSON.stringify(receiver.events()));
  for (const text of [...sent, ...(await Promise.all(chats.map(({ shown }) => shown())))]) {
    expect(text).toContain('An innocent line');
    expect(text).not.toContain(SLIP);
  }
  expect(await warnings(gm)).toEqual([]);
});

test('a strike reaches a retry, and an event that was read before it and waits in line', async () => {
  const receiver = await listen();
  const webhook = await addWebhook(gm, receiver, { storyOnly: true });
  await gm.do('webhookUpdate', { ...webhook.target, enabled: false });
  const ids = [await post('First'), await post(), await post(), await post()];
  // While each of the first two is in flight, the one after or the same one is struck.
  receiver.answer = async () => {
    if (receiver.requests.length === 1) await strike(ids[1]);
    if (receiver.requests.length === 3) await strike(ids[2]);
    return receiver.requests.length === 3 ? 500 : 204;
  };
  await gm.do('webhookUpdate', { ...webhook.target, enabled: true });
  await until(() => receiver.taken().length === 6);
  expect(receiver.taken().map(({ body }) => body.includes(SLIP))).toEqual([
    false,
    false,
    false,
    true,
    false,
    false,
  ]);
  expect(receiver.events().slice(-2)).toMatchObject([
    { type: 'event.struck', struckEventId: ids[1] },
    { type: 'event.struck', struckEventId: ids[2] },
  ]);
});

test('an edited post leaves each chat with one card, which has its new words', async () => {
  const chats = [
    await connect('DISCORD', { storyOnly: true }),
    await connect('FOUNDRY_RELAY', { storyOnly: true }),
  ];
  const program = await listen();
  const standard = await addWebhook(gm, program, { storyOnly: true });
  const eventId = await post();
  for (const { shown } of chats) await shown();
  for (const text of ['The cook did it', 'Nobody did it']) {
    await ann.do('narrationEdit', { eventId, text });
    for (const { shown } of chats)
      expect(JSON.parse(await shown()).map((card) => JSON.stringify(card))).toEqual([
        expect.stringContaining(text),
      ]);
  }
  expect(chats.map(({ methods }) => methods().join())).toEqual([
    'POST,PATCH,PATCH',
    'POST,POST,DELETE,POST,DELETE',
  ]);
  await caughtUp(gm, standard);
  expect(program.events().at(-1)).toMatchObject({ type: 'narration.edited', editedEventId: eventId });
});

test("a replay in a seat's view holds no reason or struck words from before the seat agreed", async () => {
  const characterId = await makeCharacter(ann);
  async function undoFor(reason) {
    await ann.do('characterRename', { characterId, name: 'Max' });
    await gm.do('commandUndo', { reason });
  }
  await undoFor(SLIP);
  await strike(await post());
  const receiver = await listen();
  const webhook = await addWebhook(gm, receiver, { seatId: ann.id });
  await ann.do('webhookConsentGive', { ...webhook.target, url: receiver.url });
  await undoFor('A fall');
  await gm.do('webhookReplay', { ...webhook.target, after: '0' });
  await caughtUp(ann, webhook);
  expect(receiver.events()).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ type: 'narration.posted', struck: true }),
      expect.objectContaining({ reason: 'A fall' }),
    ]),
  );
  expect(JSON.stringify(receiver.events())).not.toContain(SLIP);
});

describe('Discord', () => {
  test('edits both cards of a replayed event, in their own threads, whatever the filter or a skipped backlog', async () => {
    const only = { eventTypes: ['narration.*'] };
    const { webhook, url, shown, chat, methods } = await connect(
      'DISCORD',
      only,
      `?thread_id=${THREADS.open}`,
    );
    const after = `${await gm.revision()}`;
    const eventId = await post();
    await shown();
    await gm.do('webhookUpdate', { ...webhook.target, url: url.replace(THREADS.open, THREADS.other) });
    await gm.do('webhookReplay', { ...webhook.target, after });
    await shown();

    await gm.do('webhookUpdate', { ...webhook.target, enabled: false });
    await strike(eventId);
    await gm.do('webhookReplay', { ...webhook.target, after: `${await gm.revision()}` });
    await gm.do('webhookUpdate', { ...webhook.target, enabled: true });
    expect(await shown()).not.toContain(SLIP);
    expect(methods()).toEqual(['POST', 'POST', 'PATCH', 'PATCH']);
    expect([...chat.messages.values()].map(({ thread }) => thread)).toEqual([THREADS.open, THREADS.other]);
  });

  test('edits a card whose event was struck while it was being posted', async () => {
    const { receiver, chat, shown } = await connect('DISCORD');
    receiver.answer = async (request) => {
      if (receiver.requests.length === 1) await strike((await gm.events('id')).at(-1).id);
      return chat(request);
    };
    await post();
    await until(() => receiver.taken().length > 0);
    expect(await shown()).not.toContain(SLIP);
  });

  test('stays on when the card has been deleted by hand', async () => {
    const { webhook, chat, shown } = await connect('DISCORD', { eventTypes: ['narration.*'] });
    const eventId = await post();
    await shown();
    chat.messages.clear();
    await strike(eventId);
    await post('Later');
    expect(await shown()).toContain('Later');
    expect((await deliveryLog(gm, webhook)).map(({ httpStatus }) => httpStatus)).toContain(404);
    expect(await readWebhook(gm, webhook)).toMatchObject({ enabled: true, warning: null });
  });

  test('tries an edit again after a failure, and deletes the card if the edit is refused', async () => {
    const { receiver, chat, shown, methods } = await connect('DISCORD', { eventTypes: ['narration.*'] });
    const eventId = await post();
    await shown();
    const answers = [502, { status: 400, body: '{"code":50083}' }];
    receiver.answer = (request) => answers.shift() ?? chat(request);
    await strike(eventId);
    expect([await shown(), await warnings(gm)]).toEqual(['[]', []]);
    expect(methods()).toEqual(['POST', 'PATCH', 'PATCH', 'DELETE']);
  });

  test('leaves the card of an undone roll alone', async () => {
    const characterId = await makeCharacter(ann);
    const { shown, methods } = await connect('DISCORD');
    await gm.do('centuryCheckRoll', { characterId, stat: 'AGILE', faces: [3, 4] });
    await shown();
    await gm.do('commandUndo', { reason: 'A cocked die' });
    await shown();
    expect(methods()).toEqual(['POST', 'POST']);
  });
});

describe('the GM is told which card to delete, and the webhook stays on,', () => {
  async function expectTold(webhook, meanwhile) {
    const eventId = await post();
    await caughtUp(gm, webhook);
    await meanwhile?.();
    await strike(eventId);
    await caughtUp(gm, webhook);
    const told = expect.stringMatching(/^The card posted at .* UTC holds words .* Delete it by hand\.$/);
    expect(await warnings(gm)).toEqual([told]);
    expect(await readWebhook(gm, webhook)).toMatchObject({ enabled: true, warning: told });
  }

  test('in Slack', async () => {
    const { origin } = await listen(slack);
    await expectTold(await addWebhook(gm, { url: origin + SLACK_PATH }, { format: 'SLACK' }));
  });

  test('when the URL now names another Discord webhook', async () => {
    const { webhook, url, methods } = await connect('DISCORD');
    const moved = `${url.replace('/1939/', '/1940/')}?thread_id=${THREADS.open}`;
    await expectTold(webhook, () => gm.do('webhookUpdate', { ...webhook.target, url: moved }));
    expect(new Set(methods())).toEqual(new Set(['POST']));
  });

  test('when its thread has been locked', async () => {
    const { webhook, receiver, chat } = await connect('DISCORD');
    receiver.answer = (request) =>
      request.method === 'POST' ? chat(request) : { status: 403, body: '{"code":160005}' };
    await expectTold(webhook);
  });
});
