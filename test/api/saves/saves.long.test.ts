import { century } from '../../../src/games/century/game';
import { fate } from '../../../src/games/fate/game';
import { Table } from '../../../src/kernel/table/table';
import { REQUEST_LIMITS } from '../../../src/platform/config/limits';
import { centuryTable, makeCharacter } from '../../support/century';
import { Client } from '../../support/client';
import { eventsIn, exportOf, must, provablePlay, savedAgain, smallTable } from '../../support/saves';
import { useApi } from '../../support/server';

const OPERATOR_KEY = 'the-operator-key-of-these-tests-0123456789';
const api = useApi({ realDice: true, env: { OPERATOR_KEY } });

const operator = () => new Client(api.server, OPERATOR_KEY);
const download = async (seat) => (await seat.query('{ campaignExport }')).campaignExport;
const campaignCount = async () =>
  (await operator().query('{ campaigns(first: 200) { nodes { id } } }')).campaigns.nodes.length;
const upload = (text, options = undefined) =>
  operator().try(
    'campaignImport',
    { export: text },
    'campaign { id } token tokens { seat { id name } token }',
    options,
  );
const EVENT = 'id type cursor summary undone secret occurredAt actor { id } rolls { text }';

async function played() {
  const table = await centuryTable(api);
  const rex = await makeCharacter(table.ann, { name: 'Rex' });
  await table.ann.do('centuryCheckRoll', { characterId: rex, stat: 'AGILE' });
  await table.gm.do('commandUndo', { reason: 'Too soon' });
  await table.gm.do('seatRevoke', { seatId: table.spectator.id });
  return { ...table, rex };
}

describe('import', () => {
  test('makes a new campaign with the same history, where new tokens play on', async () => {
    const { gm, ann, rex } = await played();
    const text = await download(gm);
    expect(text).not.toContain('rk_');
    const { refusals, campaign, token, tokens, events } = await upload(savedAgain(text));
    expect(refusals).toEqual([]);
    expect(campaign.id).not.toBe(gm.campaignId);
    expect(events.map(({ type }) => type)).toEqual(['campaign.imported']);
    expect(tokens.map(({ seat }) => seat.name)).toEqual(['GM', 'Ann', 'Bob']);

    const [newGm, newAnn] = [token, tokens[1].token].map((given) => new Client(api.server, given));
    expect((await newAnn.events(EVENT)).slice(0, -1)).toEqual(await ann.events(EVENT));
    const [before, after] = [text, await download(newGm)].map((json) => JSON.parse(json));
    expect([after.documents, after.ledger]).toEqual([before.documents, before.ledger]);
    expect(after.campaign.dice.seedHash).not.toBe(before.campaign.dice.seedHash);

    expect(await newGm.refusals('commandUndo', { reason: 'Rex too' })).toEqual(['NOTHING_TO_UNDO']);
    await newAnn.do('characterRename', { characterId: rex, name: 'King' });
    await newGm.do('commandUndo', { reason: 'No kings' });
    expect(await download(gm)).toBe(text);
  });

  test('carries a campaign from the library to the server and back', async () => {
    const { table, gm, rex, check } = smallTable();
    check();
    const { token } = await upload(table.save());
    const back = Table.open(century, await download(new Client(api.server, token)));
    expect(back.gm.query('character', { id: rex })).toEqual(gm.query('character', { id: rex }));
    expect(back.gm.query('events').nodes.slice(0, -2)).toEqual(gm.query('events').nodes);
  });

  test.each([century, fate])('takes random play of $title, and gives it back unchanged', async (game) => {
    const { gm } = provablePlay(game, 1939, 150).bot.table;
    const sent = exportOf(gm);
    const { refusals, token } = await upload(JSON.stringify(sent));
    expect(refusals).toEqual([]);
    const { documents, ledger, journal } = JSON.parse(await download(new Client(api.server, token)));
    expect([documents, ledger, journal.slice(0, -1)]).toEqual([sent.documents, sent.ledger, sent.journal]);
  });

  test('stores nothing for a stranger, in a dry run, or when an event is malformed', async () => {
    const { gm } = await played();
    const text = await download(gm);
    const count = await campaignCount();
    expect(await gm.refusals('campaignImport', { export: text })).toEqual(['FORBIDDEN']);
    expect(await upload(text, { dryRun: true })).toEqual({
      refusals: [],
      events: [],
      campaign: null,
      token: null,
      tokens: null,
    });

    for (const [change, place] of [
      [(event) => (event.data.roll.dice[1].face = 'six'), 'data.roll.dice.1.face'],
      [(event) => (event.data.roll.total = 2 ** 31), 'data.roll.total'],
      [(event) => delete event.data.outcome, 'data.outcome'],
      [(event) => (event.type = 'century.dragon.slain'), 'type'],
      [(event) => (event.summary = '\0'), 'summary'],
    ]) {
      const file = JSON.parse(text);
      change(eventsIn(file, 'century.check.rolled')[0]);
      expect((await upload(JSON.stringify(file))).refusals).toMatchObject([
        { code: 'INVALID_INPUT', field: `input.export.journal.5.events.0.${place}`.split('.') },
      ]);
    }
    expect(await campaignCount()).toBe(count);
  });
});

test('a long campaign is imported in a process of its own, and streamed back whole', async () => {
  const { gm, rex } = smallTable();
  for (let turn = 0; turn < 700; turn++) {
    must(gm, 'centuryCashAdjust', {
      characterId: rex,
      cents: 1,
      reason: `"${turn}" 🎲 ${'\\é'.repeat(250)}`,
    });
    if (turn % 10 === 0) must(gm, 'centuryNpcCreate', { name: `Extra ${turn}` });
  }
  const sent = exportOf(gm);
  const moved = new Client(api.server, (await upload(JSON.stringify(sent))).token);
  const { body, headers } = await moved.post(
    'query ($rex: ID!) { file: campaignExport campaign { name } ledgerCsv(characterId: $rex) }',
    { rex },
  );
  expect([headers['transfer-encoding'], body.data.campaign.name]).toEqual(['chunked', 'Harbour lights']);
  const { documents, ledger, journal } = JSON.parse(body.data.file);
  expect([documents, ledger, journal.slice(0, -1)]).toEqual([sent.documents, sent.ledger, sent.journal]);
  const entries = sent.ledger.filter(({ characterId }) => characterId === rex);
  expect(body.data.ledgerCsv.match(/^\d+/gm).map(Number)).toEqual(entries.map(({ revision }) => revision));

  const [{ stored_bytes: counted }] = await api.server.platform.database.source.query(
    'SELECT stored_bytes FROM campaign WHERE id = $1',
    [moved.token.split('_')[1]],
  );
  // The cap on a campaign's storage counts what an import brought.
  expect(Number(counted)).toBeGreaterThan(JSON.stringify(sent.journal).length * 0.9);

  sent.ledger[3].balance++;
  expect((await upload(JSON.stringify(sent))).refusals).toMatchObject([
    { code: 'INVALID_INPUT', field: ['input', 'export', 'ledger', '3', 'balance'] },
  ]);
});

test('a ledger as CSV keeps formulas as text and negative numbers as numbers', async () => {
  const { gm, ann, bob, rex } = await played();
  const csv = async (seat) =>
    (await seat.query('query ($rex: ID!) { ledgerCsv(characterId: $rex) }', { rex })).ledgerCsv;
  const opening = await csv(ann);
  expect(opening).toMatch(/^revision,account,change,balance,reason,undone\r\n5,/);
  await gm.do('centuryHealthAdjust', { characterId: rex, change: -1, reason: ' =SUM(1,"2")\nagain' });
  await gm.do('commandUndo', { reason: 'Missed' });
  expect((await csv(ann)).slice(opening.length)).toMatch(
    /^9,HEALTH,-1,\d+,"'=SUM\(1,""2""\)\nagain",true\r\n10,HEALTH,1,\d+,"Undone: [^]*",false\r\n$/,
  );
  expect(await csv(bob)).toBeNull();
  const { marked } = await ann.query(`{ marked: ledgerCsv(characterId: "${rex}", byteOrderMark: true) }`);
  expect(marked).toBe(`\uFEFF${await csv(ann)}`);
});

test('an export past the limit is refused by name', async () => {
  const { gm } = await centuryTable(api);
  const limit = jest.replaceProperty(REQUEST_LIMITS.exportSize, 'max', 100_000);
  await api.server.platform.database.source.query(
    `UPDATE journal SET record = (record::text || repeat(' ', 30000))::json WHERE campaign_id = $1`,
    [gm.campaignId],
  );
  const { body } = await gm.post('{ campaignExport }');
  limit.restore();
  expect(body.errors[0].extensions).toMatchObject({ code: 'LIMIT_EXCEEDED', limit: 'exportSize' });
});

test('an export made before an event gained a nullable field still imports', async () => {
  const file = JSON.parse(await download((await played()).gm));
  const rolled = file.journal
    .flatMap(({ events }) => events)
    .find(({ type }) => type === 'century.check.rolled');
  delete rolled.data.missingKnack;
  expect((await upload(JSON.stringify(file))).refusals).toEqual([]);
  delete rolled.data.outcome;
  expect((await upload(JSON.stringify(file))).refusals).toMatchObject([
    { message: expect.stringContaining('outcome is missing') },
  ]);
});
