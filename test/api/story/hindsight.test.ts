import { centuryTable, makeCharacter } from '../../support/century';
import { eventually } from '../../support/outage';
import { useApi } from '../../support/server';
import { connect } from '../../support/socket';

const api = useApi();

const EVENTS = 'type summary lines caption reason struck ... on NarrationPostedEvent { text }';
const say = async (seat, text, more = {}) => (await seat.do('narrationPost', { text, ...more })).events[0];

test('withdrawn words leave every exit of the server', async () => {
  const { gm, ann, bob } = await centuryTable(api);
  const characterId = await makeCharacter(bob);
  const after = `${await gm.revision()}`;
  await gm.do('eventStrike', { eventId: (await say(ann, 'The RING')).id });
  await say(ann, 'The RING again');
  await gm.do('commandUndo', { reason: 'A RING' });
  const { note } = await gm.do('noteCreate', { title: 'RING', text: 'RING', public: true }, 'note { id }');
  await gm.do('noteDelete', { noteId: note.id });
  const paid = await gm.do('centuryCashAdjust', { characterId, cents: 5, reason: 'For the RING' });
  const books = `{ ledgerCsv(characterId: "${characterId}") }`;
  expect((await bob.query(books)).ledgerCsv).toContain('RING');
  await gm.do('eventStrike', { eventId: paid.events[0].id });
  await gm.do('commandUndo', { reason: 'No' });
  await say(gm, 'The end');

  const socket = await connect(bob);
  const replay = socket.start(`subscription { events(after: "${after}") { ${EVENTS} } }`);
  await eventually(() => replay.results().at(-1)?.data.events.text === 'The end');
  const read = await bob.query(`{
    campaignExport campaignLog(includeSecrets: true) { text } campaign { events { nodes { ${EVENTS} } } }
  }`);
  expect(JSON.stringify([read, replay.results(), await bob.query(books)])).not.toContain('RING');
  expect(replay.results()[0].data.events).toMatchObject({ struck: true, text: '[struck]' });
  expect((await gm.query('{ campaignExport }')).campaignExport).toContain('For the RING');
  await socket.close();
});

test('a live reader is not sent the title of the note that they are losing', async () => {
  const { gm, bob } = await centuryTable(api);
  const { note } = await gm.do('noteCreate', { title: 'RING', text: 'RING', public: true }, 'note { id }');
  const socket = await connect(bob);
  const live = socket.start(`subscription { events { ${EVENTS} ... on NoteUnsharedEvent { title } } }`);
  await socket.ask('{ __typename }');
  await gm.do('noteUpdate', { noteId: note.id, public: false });
  await say(gm, 'The end');
  await eventually(() => live.results().length === 2);
  expect(live.results().map(({ data }) => data.events)).toMatchObject([
    { type: 'note.unshared', title: '[struck]', struck: true },
    { text: 'The end' },
  ]);
  await socket.close();
});

test('a retry does not bring back words that have since been taken from its sender', async () => {
  const { gm, ann, bob } = await centuryTable(api);
  const { note } = await gm.do(
    'noteCreate',
    { title: 'RING', text: 'RING', seatIds: [ann.id] },
    'note { id }',
  );
  const passOn = () =>
    ann.do('notePassOn', { noteId: note.id, seatIds: [bob.id] }, 'note { title }', {
      idempotencyKey: 'once',
    });
  expect(await passOn()).toEqual(await passOn());
  await gm.do('noteUpdate', { noteId: note.id, seatIds: [] });
  expect(JSON.stringify(await passOn())).not.toContain('RING');
});

test('the database finds parts of words as they are typed, and says when a seat last acted', async () => {
  const { gm, ann, bob } = await centuryTable(api);
  for (const text of ['100% at the Café', '1000 at the cafe', '東京の灯台守']) await say(ann, text);
  await say(bob, 'A secret café', { seatIds: [] });
  const found = async (seat, search) => {
    const { campaign } = await seat.query(
      'query ($search: String) { campaign { events(search: $search) { nodes { summary } } } }',
      { search },
    );
    return campaign.events.nodes.map(({ summary }) => summary);
  };
  expect(await found(ann, 'CAFE 0%')).toEqual(['Ann: 100% at the Café']);
  expect(await found(ann, '灯台')).toEqual(['Ann: 東京の灯台守']);
  expect([(await found(ann, 'café')).length, (await found(gm, 'café')).length]).toEqual([2, 3]);

  const acted = async (seat) =>
    (await seat.query('{ campaign { seats { nodes { name lastActedAt } } } }')).campaign.seats.nodes
      .filter(({ lastActedAt }) => lastActedAt)
      .map(({ name }) => name);
  expect([await acted(gm), await acted(ann)]).toEqual([
    ['GM', 'Ann', 'Bob'],
    ['GM', 'Ann'],
  ]);
});
