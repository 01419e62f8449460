import express from 'express';
import { createClient } from 'graphql-ws';
import { once } from 'node:events';
import { createServer, request as httpRequest } from 'node:http';
import pg from 'pg';
import WebSocket, { WebSocketServer } from 'ws';
import { recoverToken } from '../../../src/platform/campaigns/seats';
import { centuryTable } from '../../support/century';
import { Client } from '../../support/client';
import { useApi } from '../../support/server';
import { connect, Socket } from '../../support/socket';

const api = useApi({ env: { CORS_ORIGINS: 'https://vtt.example' } });

const rename = (gm, name) => gm.do('campaignUpdate', { name });
const endpoint = () => `${api.server.url}/graphql`;
const VIEWER = '{ campaign { viewer { name } } }';

describe('the events subscription', () => {
  test('from "0" it gives what the journal gives, while commands keep coming', async () => {
    const gm = await api.campaign('TWENTIETH_CENTURY');
    for (let count = 0; count < 60; count++) await rename(gm, `Before ${count}`);
    const socket = await connect(gm);
    const [events] = await Promise.all([
      socket.follow({ after: '0' }),
      ...Array.from({ length: 60 }, (_, count) => rename(gm, `During ${count}`)),
    ]);
    await rename(gm, 'After');
    expect(await events.take(122)).toEqual(await gm.events('type summary cursor'));
  });

  test("it starts after an event's cursor, or without one from now", async () => {
    const gm = await api.campaign('TWENTIETH_CENTURY');
    const [first] = (await rename(gm, 'One')).events;
    await rename(gm, 'Two');
    const socket = await connect(gm);
    const resumed = await socket.follow({ after: first.cursor }, '... on CampaignUpdatedEvent { name }');
    const fresh = await socket.follow({}, '... on CampaignUpdatedEvent { name }');
    await rename(gm, 'Three');
    expect(await resumed.take(2)).toEqual([{ name: 'Two' }, { name: 'Three' }]);
    expect(await fresh.take(1)).toEqual([{ name: 'Three' }]);
  });

  test('types filters the history and what follows, however it is typed', async () => {
    const gm = await api.campaign('TWENTIETH_CENTURY');
    await gm.addSeat('Ann');
    const events = await (await connect(gm)).follow({ after: '0', types: [' Seat.Created '] }, 'summary');
    await rename(gm, 'Passed over');
    await gm.addSeat('Bob');
    expect(await events.take(2)).toEqual([
      { summary: 'Ann joins as a player.' },
      { summary: 'Bob joins as a player.' },
    ]);
  });

  test.each([
    [{ after: 'yesterday' }, ['after']],
    [{ after: '99' }, ['after']],
    [{ after: '1.nothing' }, ['after']],
    [{ types: ['seat.made'] }, ['types', '0']],
  ])('%j is refused, and the socket stays open', async (variables, field) => {
    const socket = await connect(await api.campaign('TWENTIETH_CENTURY'));
    expect(await (await socket.follow(variables)).end()).toMatchObject({
      type: 'error',
      payload: [{ extensions: { code: 'INVALID_INPUT', field } }],
    });
    expect(await socket.ask(VIEWER)).toHaveProperty('data.campaign.viewer.name', 'GM');
  });

  test('sockets that send the same text with other variables get their own fields', async () => {
    const gm = await api.campaign('TWENTIETH_CENTURY');
    const socket = await connect(gm);
    const query = 'subscription ($long: Boolean!) { events { type revision @include(if: $long) } }';
    const [long, short] = [true, false].map((long) => socket.start(query, { long }));
    await socket.ask(VIEWER);
    await rename(gm, 'New');
    expect(await long.take(1)).toEqual([{ data: { events: { type: 'campaign.updated', revision: 2 } } }]);
    expect(await short.take(1)).toEqual([{ data: { events: { type: 'campaign.updated' } } }]);
  });

  test("a stopped subscription gets nothing more, and no socket gets another campaign's events", async () => {
    const [gm, other] = [await api.campaign('TWENTIETH_CENTURY'), await api.campaign('TWENTIETH_CENTURY')];
    const socket = await connect(gm);
    const stopped = await socket.follow();
    stopped.stop();
    const kept = await socket.follow({}, '... on CampaignUpdatedEvent { name }');
    await rename(other, 'Theirs');
    await rename(gm, 'Ours');
    expect(await kept.take(1)).toEqual([{ name: 'Ours' }]);
    expect(stopped.seen()).toEqual([]);
  });

  test('a commit is read from the journal once, however many follow it', async () => {
    const gm = await api.campaign('TWENTIETH_CENTURY');
    const sockets = await Promise.all(Array.from({ length: 40 }, () => connect(gm)));
    const followers = await Promise.all(sockets.map((socket) => socket.follow()));
    const query = jest.spyOn(pg.Client.prototype, 'query');
    await rename(gm, 'Once');
    await Promise.all(followers.map((events) => events.take(1)));
    const reads = query.mock.calls.filter(([sent]) => /FROM "?journal/.test(sent.text ?? sent));
    query.mockRestore();
    // The periodic look may come between the commit and its read, and ask once more.
    expect([1, 2]).toContain(reads.length);
  });

  test("graphql-ws's own client can follow it", async () => {
    const gm = await api.campaign('TWENTIETH_CENTURY');
    const client = createClient({
      url: endpoint().replace('http', 'ws'),
      webSocketImpl: WebSocket,
      connectionParams: { authorization: `Bearer ${gm.token}` },
    });
    const results = client.iterate({ query: 'subscription { events(after: "0") { type } }' });
    expect((await results.next()).value).toEqual({ data: { events: { type: 'campaign.created' } } });
    await client.dispose();
  });

  test('over HTTP, and with no token, it says what is missing', async () => {
    const gm = await api.campaign('TWENTIETH_CENTURY');
    const { status, body } = await gm.post('subscription { events { id } }');
    expect([status, body.errors[0].message]).toEqual([400, expect.stringContaining('WebSocket')]);
    const { errors } = await (await connect(api.anonymous)).ask('subscription { events { id } }');
    expect(errors[0].extensions).toEqual({ code: 'UNAUTHENTICATED' });
  });

  test.each([
    'subscription { events @skip(if: true) { id } }',
    'subscription ($skip: Boolean! = true) { events @skip(if: $skip) { id } }',
  ])('%s is refused', async (query) => {
    const socket = await connect(await api.campaign('TWENTIETH_CENTURY'));
    expect((await socket.ask(query)).errors[0].extensions.code).toBe('GRAPHQL_VALIDATION_FAILED');
  });
});

describe('losing a seat', () => {
  test.each(['seatRevoke', 'seatTokenReissue'])(
    '%s closes its sockets, and those of an integration acting as it, before any later event',
    async (mutation) => {
      const { gm, ann, bob } = await centuryTable(api);
      const bot = await gm.addSeat('Bot', 'INTEGRATION');
      const sockets = await Promise.all([ann, bot.actingAs(ann.id), bob].map((seat) => connect(seat)));
      const [own, acting, other] = await Promise.all(sockets.map((socket) => socket.follow()));
      await gm.query(`mutation { ${mutation}(input: { seatId: "${ann.id}" }) { refusals { code } }
        campaignUpdate(input: { name: "Later" }) { refusals { code } } }`);
      expect((await other.take(2))[1].type).toBe('campaign.updated');
      for (const socket of sockets.slice(0, 2)) {
        expect(await socket.closed()).toEqual({
          code: 4403,
          reason: expect.stringMatching(/revoked|replaced/),
        });
        expect(socket.messages).not.toContainEqual({ id: '1', type: 'complete' });
      }
      expect([own.seen(), acting.seen()]).toEqual([[], []]);
    },
  );

  test('revoking an integration closes the sockets on which it acts as others', async () => {
    const { gm, ann } = await centuryTable(api);
    const bot = await gm.addSeat('Bot', 'INTEGRATION');
    const socket = await connect(bot.actingAs(ann.id));
    await gm.do('seatRevoke', { seatId: bot.id });
    expect((await socket.closed()).code).toBe(4403);
  });

  test('a token recovered from the database closes the old one, and the new one reads past that', async () => {
    const gm = await api.campaign('TWENTIETH_CENTURY');
    const socket = await connect(gm);
    const { token } = await recoverToken(api.server.platform, gm.campaignId);
    expect((await socket.closed()).code).toBe(4403);
    const renewed = new Client(api.server, token);
    const events = await (await connect(renewed)).follow({ after: '0' }, 'type');
    await rename(renewed, 'Still here');
    expect((await events.take(3)).at(-1)).toEqual({ type: 'campaign.updated' });
  });

  test('a seat that reissues its own token on a socket is given the token first', async () => {
    const { ann } = await centuryTable(api);
    const socket = await connect(ann);
    const { data } = await socket.ask(`mutation { seatTokenReissue(input: { seatId: "${ann.id}" }) { token }
      campaignUpdate(input: { name: "More work" }) { refusals { code } } }`);
    expect((await socket.closed()).code).toBe(4403);
    expect(await new Client(api.server, data.seatTokenReissue.token).revision()).toBe(5);
  });

  test('deleting the campaign closes its sockets', async () => {
    const { gm, spectator } = await centuryTable(api);
    const socket = await connect(spectator);
    await socket.follow();
    await gm.do('campaignDelete', { campaignId: gm.campaignId });
    expect(await socket.closed()).toEqual({ code: 4403, reason: 'The campaign has been deleted.' });
  });
});

describe('connecting', () => {
  test('credentials come in any letter case, nested, or in the upgrade request', async () => {
    const gm = await api.campaign('TWENTIETH_CENTURY');
    await gm.addSeat('Ann', 'PLAYER', '42');
    const bearer = `Bearer ${(await gm.addSeat('Bot', 'INTEGRATION')).token}`;
    for (const [params, headers] of [
      [{ AUTHORIZATION: bearer, 'X-Act-As': 42 }],
      [{ headers: { Authorization: bearer, 'x-act-as': '42' } }],
      [undefined, { authorization: bearer, 'x-act-as': '42' }],
    ]) {
      const socket = await new Socket(endpoint(), { headers }).init(params);
      expect(await socket.ask(VIEWER)).toEqual({ data: { campaign: { viewer: { name: 'Ann' } } } });
    }
  });

  test.each([
    ['Bearer wrong', /unknown/],
    ['wrong', /must read/],
    [{ a: 1 }, /must read/],
  ])('the authorization %j closes the socket with the reason', async (authorization, reason) => {
    const socket = await new Socket(endpoint()).init({ authorization });
    expect(socket.closure).toEqual({ code: 4403, reason: expect.stringMatching(reason) });
  });

  test("a page may connect from the server's own origin or a listed one", async () => {
    for (const origin of [api.server.url, 'https://vtt.example', 'https://studio.apollographql.com'])
      expect((await connect(api.anonymous, { origin })).messages).toEqual([{ type: 'connection_ack' }]);
    for (const origin of ['https://elsewhere.example', 'null'])
      expect((await connect(api.anonymous, { origin })).error.message).toMatch('403');
  });

  test('each operation on a socket reads the campaign afresh', async () => {
    const gm = await api.campaign('TWENTIETH_CENTURY');
    const socket = await connect(gm);
    await socket.ask('{ campaign { name } }');
    await rename(gm, 'By HTTP');
    expect(await socket.ask('{ campaign { name } }')).toEqual({ data: { campaign: { name: 'By HTTP' } } });
    await socket.ask('mutation { campaignUpdate(input: { name: "By socket" }) { refusals { code } } }');
    expect(await gm.query('{ campaign { name } }')).toEqual({ campaign: { name: 'By socket' } });
  });

  test("a request that offers h2c, as Java's do, is answered as usual", async () => {
    const headers = {
      connection: 'Upgrade, HTTP2-Settings',
      upgrade: 'h2c',
      'content-type': 'application/json',
    };
    const sent = httpRequest(endpoint(), { method: 'POST', headers }).end('{"query":"{ __typename }"}');
    const [response] = await once(sent, 'response');
    expect(JSON.parse(Buffer.concat(await response.toArray()))).toEqual({ data: { __typename: 'Query' } });
  });

  test("in someone's own app it serves under their prefix, and leaves their sockets alone", async () => {
    const host = createServer(express().use(express.json()).use('/rules', api.server.router));
    api.server.attach(host, '/rules/graphql');
    const chat = new WebSocketServer({ noServer: true });
    host.on('upgrade', (request, stream, head) => {
      if (request.url === '/chat') chat.handleUpgrade(request, stream, head, (peer) => peer.close(4000));
    });
    await once(host.listen(0, '127.0.0.1'), 'listening');
    const base = `http://127.0.0.1:${host.address().port}`;

    const gm = (await api.campaign('TWENTIETH_CENTURY')).at({ ...api.server, url: `${base}/rules` });
    const socket = await connect(gm);
    const events = await socket.follow({}, 'type');
    await rename(gm, 'Mounted');
    expect(await events.take(1)).toEqual([{ type: 'campaign.updated' }]);
    expect((await new Socket(`${base}/chat`).closed()).code).toBe(4000);
    await socket.close();
    await new Promise((closed) => host.close(closed));
  });
});

describe("when a seat's role changes", () => {
  const hide = (gm, text) => gm.do('narrationPost', { text, seatIds: [gm.id] });

  test('its open subscriptions see what the new role may, from that moment', async () => {
    const gm = await api.campaign('TWENTIETH_CENTURY');
    const ann = await gm.addSeat('Ann');
    const events = await (await connect(ann)).follow({ types: ['narration.*'] }, 'summary');
    await hide(gm, 'Before');
    await gm.do('narrationPost', { text: 'First' });
    await events.take(1);
    await gm.do('seatUpdate', { seatId: ann.id, role: 'GM' });
    await hide(gm, 'During');
    await events.take(2);
    await gm.do('seatUpdate', { seatId: ann.id, role: 'SPECTATOR' });
    await hide(gm, 'After');
    await gm.do('narrationPost', { text: 'Last' });
    const named = (await events.take(3)).map(
      ({ summary }) => /Before|First|During|After|Last/.exec(summary)[0],
    );
    expect(named).toEqual(['First', 'During', 'Last']);
  });

  test('an integration is closed out once it may not act as that seat, and not before', async () => {
    const gm = await api.campaign('TWENTIETH_CENTURY');
    const [ann, bot] = [await gm.addSeat('Ann', 'PLAYER', 'ann'), await gm.addSeat('Bot', 'INTEGRATION')];
    const [byId, byExternalId] = [await connect(bot.actingAs(ann.id)), await connect(bot.actingAs('ann'))];
    const events = await byExternalId.follow();
    await gm.do('seatUpdate', { seatId: ann.id, name: 'Anne' });
    await events.take(1);
    await gm.do('seatUpdate', { seatId: ann.id, externalId: 'anne' });
    expect((await byExternalId.closed()).code).toBe(4403);
    expect(await byId.ask(VIEWER)).toHaveProperty('data.campaign.viewer.name', 'Anne');
    await gm.do('seatUpdate', { seatId: bot.id, role: 'SPECTATOR' });
    expect((await byId.closed()).code).toBe(4403);
  });
});
