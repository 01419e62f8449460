import { once } from 'node:events';
import { request } from 'node:http';
import { centuryTable, makeCharacter, sheet } from '../../support/century';
import { Client } from '../../support/client';
import { until } from '../../support/receiver';
import { useApi } from '../../support/server';

const api = useApi();
const WHO = '{ campaign { viewer { name role } } }';
const errorFor = async (client) => {
  const { status, body } = await client.post(WHO);
  return [status, body.errors?.[0].extensions.code];
};

test('seats are listed in the order they were added, a page at a time', async () => {
  const { spectator } = await centuryTable(api);
  const page = async (after) =>
    (
      await spectator.query(
        'query ($after: String) { campaign { seats(first: 3, after: $after) { nodes { name role } pageInfo { hasNextPage endCursor } } } }',
        { after },
      )
    ).campaign.seats;
  const first = await page(null);
  expect(first).toMatchObject({
    nodes: [{ name: 'GM', role: 'GM' }, { name: 'Ann', role: 'PLAYER' }, { name: 'Bob' }],
    pageInfo: { hasNextPage: true },
  });
  expect(await page(first.pageInfo.endCursor)).toMatchObject({
    nodes: [{ role: 'SPECTATOR' }],
    pageInfo: { hasNextPage: false },
  });
});

test('no token, a made-up one and a damaged one are all turned away', async () => {
  const gm = await api.campaign('TWENTIETH_CENTURY');
  const damaged = gm.token.replace(/.$/, (last) => (last === '0' ? '1' : '0'));
  for (const token of [undefined, 'nonsense', damaged]) {
    expect(await errorFor(new Client(api.server, token))).toEqual([401, 'UNAUTHENTICATED']);
  }
});

test('a token works however the header is spaced or cased', async () => {
  const gm = await api.campaign('TWENTIETH_CENTURY');
  expect(
    await errorFor(new Client(api.server, undefined, { authorization: `bearer   ${gm.token} ` })),
  ).toEqual([200, undefined]);
});

test('no table holds a token', async () => {
  const gm = await api.campaign('TWENTIETH_CENTURY');
  const { token } = await gm.do('seatCreate', { name: 'Ann' }, 'token', { idempotencyKey: 'k' });
  const { source } = api.server.platform.database;
  let stored = '';
  for (const { tableName } of source.entityMetadatas)
    stored += JSON.stringify(await source.query(`SELECT * FROM ${tableName}`));
  expect(stored).toContain(gm.campaignId);
  for (const secret of [gm.token, token])
    expect(stored + JSON.stringify(api.server.logs)).not.toContain(secret.slice(-64));
});

test('a revoked seat is shut out, and its character waits for a new player', async () => {
  const { gm, ann, bob } = await centuryTable(api);
  const characterId = await makeCharacter(ann);
  await gm.do('seatRevoke', { seatId: ann.id });
  expect(await errorFor(ann)).toEqual([401, 'UNAUTHENTICATED']);
  expect(await gm.refusals('seatTokenReissue', { seatId: ann.id })).toEqual(['INVALID_INPUT']);
  await gm.do('characterReassign', { characterId, ownerId: bob.id });
  await bob.do('characterRename', { characterId, name: 'Samuel' });
  expect(await sheet(bob, characterId, 'name owner { name }')).toEqual({
    name: 'Samuel',
    owner: { name: 'Bob' },
  });
});

test('a character cannot be given to a spectator', async () => {
  const { gm, ann, spectator } = await centuryTable(api);
  expect(
    await gm.refusals('characterReassign', { characterId: await makeCharacter(ann), ownerId: spectator.id }),
  ).toEqual(['INVALID_INPUT']);
});

test('the last GM cannot be revoked', async () => {
  const gm = await api.campaign('TWENTIETH_CENTURY');
  expect(await gm.refusals('seatRevoke', { seatId: gm.id })).toEqual(['LAST_GM']);
  const second = await gm.addSeat('Second', 'GM');
  await second.do('seatRevoke', { seatId: gm.id });
});

test.each([
  ['seatRevoke', 401],
  ['seatTokenReissue', 401],
  ['seatCreate', 200],
])('a request whose body comes only after %s is answered with %i', async (mutation, status) => {
  const { gm, ann } = await centuryTable(api);
  const statements = jest.spyOn(api.server.platform.database.source.logger, 'logQuery');
  const held = request(`${api.server.url}/graphql`, {
    method: 'POST',
    headers: { authorization: `Bearer ${ann.token}`, 'content-type': 'application/json' },
  });
  held.flushHeaders();
  await until(() => statements.mock.calls.some(([text]) => text.includes('"token"')));
  statements.mockRestore();

  await gm.do(mutation, mutation === 'seatCreate' ? { name: 'Cy' } : { seatId: ann.id });
  const [response] = await once(held.end(JSON.stringify({ query: WHO })), 'response');
  expect(response.resume().statusCode).toBe(status);
});

test('a reissued token replaces the old one, and the whole table is told', async () => {
  const { gm, ann, bob, spectator } = await centuryTable(api);
  expect(await bob.refusals('seatTokenReissue', { seatId: ann.id })).toEqual(['FORBIDDEN']);
  const { token } = await gm.do('seatTokenReissue', { seatId: ann.id }, 'token');
  expect(await errorFor(ann)).toEqual([401, 'UNAUTHENTICATED']);
  expect((await new Client(api.server, token).query(WHO)).campaign.viewer.name).toBe('Ann');
  expect((await spectator.events('type actor { name }')).at(-1)).toEqual({
    type: 'seat.token.reissued',
    actor: { name: 'GM' },
  });
});

describe('an integration', () => {
  async function botTable() {
    const gm = await api.campaign('TWENTIETH_CENTURY');
    return {
      gm,
      ann: await gm.addSeat('Ann', 'PLAYER', 'chat:17'),
      bot: await gm.addSeat('Bot', 'INTEGRATION'),
    };
  }

  test('only watches by itself', async () => {
    const { ann, bot } = await botTable();
    const characterId = await makeCharacter(ann);
    expect(await bot.refusals('characterRename', { characterId, name: 'X' })).toEqual(['FORBIDDEN']);
    expect(await sheet(bot, characterId, 'name ledger { nodes { account } }')).toEqual({
      name: 'Sam',
      ledger: null,
    });
  });

  test('is exactly the seat that it names, by id or externalId', async () => {
    const { ann, bot } = await botTable();
    for (const named of [ann.id, 'chat:17']) {
      const characterId = await makeCharacter(bot.actingAs(named));
      expect(await sheet(ann, characterId, 'owner { name }')).toEqual({ owner: { name: 'Ann' } });
      expect(await bot.actingAs(named).refusals('seatCreate', { name: 'X' })).toEqual(['FORBIDDEN']);
    }
    expect((await ann.events('actor { name } via { name }')).at(-1)).toEqual({
      actor: { name: 'Ann' },
      via: { name: 'Bot' },
    });
  });

  test('cannot name a stranger or a revoked seat, and no other role may name anyone', async () => {
    const { gm, ann, bot } = await botTable();
    const stranger = await api.campaign('TWENTIETH_CENTURY');
    expect(await errorFor(gm.actingAs(ann.id))).toEqual([403, 'FORBIDDEN']);
    expect(await errorFor(bot.actingAs(stranger.id))).toEqual([403, 'FORBIDDEN']);
    await gm.do('seatRevoke', { seatId: ann.id });
    expect(await errorFor(bot.actingAs('chat:17'))).toEqual([403, 'FORBIDDEN']);
  });

  test('never has two seats to choose between', async () => {
    const { gm } = await botTable();
    for (const externalId of ['chat:17', gm.id]) {
      expect(await gm.refusals('seatCreate', { name: 'Twin', externalId })).toEqual(['INVALID_INPUT']);
    }
  });
});
