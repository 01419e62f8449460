import pg from 'pg';
import request from 'supertest';
import { Client } from '../../support/client';
import { describeOnPostgres, sql } from '../../support/database';
import { eventually, relayTo } from '../../support/outage';
import { startServer, useApi } from '../../support/server';
import { connect } from '../../support/socket';

describeOnPostgres('a second replica', () => {
  const api = useApi();
  let relay, replica, gm;

  beforeEach(async () => {
    relay = await relayTo(api.databaseEnv.DATABASE_URL);
    replica = await startServer({ env: { DATABASE_URL: relay.url, RATE_LIMIT_PER_MINUTE: '1000' } });
    gm = await api.campaign('TWENTIETH_CENTURY');
  });
  afterEach(async () => {
    await replica.close();
    await relay.close();
    expect(replica.logs.filter(({ level }) => level >= 50)).toEqual([]);
  });

  const rename = (seat, name) => seat.do('campaignUpdate', { name });
  const readiness = async () => (await request(replica.url).get('/readyz')).status;

  /** Starts a command at the replica, and returns once it is waiting for the campaign's lock. */
  async function stuckCommand(send) {
    const { DATABASE_URL } = api.databaseEnv;
    const holder = new pg.Client(DATABASE_URL);
    await holder.connect();
    await holder.query('BEGIN');
    await holder.query('SELECT FROM campaign WHERE id = $1 FOR UPDATE', [gm.campaignId]);
    const answers = send.map((one) =>
      Promise.resolve(one('mutation { campaignUpdate(input: { name: "Late" }) { refusals { code } } }')),
    );
    const waiting =
      "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'";
    const queued = () => replica.platform.queues.waitingCommands(gm.campaignId);
    await eventually(async () => (await sql(DATABASE_URL, waiting)).length + queued() === send.length);
    return { answers: Promise.all(answers), release: () => holder.end() };
  }

  test('its sockets miss and repeat nothing, across a lost database connection', async () => {
    const events = await (await connect(gm.at(replica))).follow({ after: '0' });
    await Promise.all([gm, gm.at(replica), gm, gm.at(replica)].map((seat, n) => rename(seat, `Before ${n}`)));
    await events.take(5);
    relay.cut();
    for (let count = 0; count < 60; count++) await rename(gm, `Meanwhile ${count}`);
    relay.mend();
    await rename(gm, 'After');
    expect(await events.take(66)).toEqual(await gm.events('type summary cursor'));
  });

  test('a seat revoked during the outage is sent nothing that came later', async () => {
    const ann = await gm.addSeat('Ann');
    const socket = await connect(ann.at(replica));
    const events = await socket.follow();
    relay.cut();
    await gm.do('seatRevoke', { seatId: ann.id });
    await rename(gm, 'Later');
    relay.mend();
    expect((await socket.closed()).code).toBe(4403);
    expect(events.seen()).toEqual([]);
  });

  test('a commit and a deletion that were never announced are found all the same', async () => {
    const socket = await connect(gm.at(replica));
    const events = await socket.follow({}, 'type');
    const unannounced = jest.spyOn(api.server.platform.eventBus, 'emit').mockReturnValue(true);
    await rename(gm, 'Quietly');
    expect(await events.take(1)).toEqual([{ type: 'campaign.updated' }]);
    await gm.do('campaignDelete', { campaignId: gm.campaignId });
    expect((await socket.closed()).code).toBe(4403);
    unannounced.mockRestore();
  });

  test('an outage is a 503 that says to retry, the rules can still be read, and it recovers alone', async () => {
    const there = gm.at(replica);
    const socket = await connect(there);
    const { answers, release } = await stuckCommand([(query) => there.post(query)]);
    relay.cut();
    for (const { status, headers, body } of [...(await answers), await there.post('{ campaign { name } }')])
      expect([status, headers['retry-after'], body.errors[0].extensions.code]).toEqual([
        503,
        '1',
        'UNAVAILABLE',
      ]);
    await release();
    expect((await socket.ask('{ campaign { name } }')).errors[0].extensions.code).toBe('UNAVAILABLE');
    expect((await connect(there)).closure.code).toBe(1013);
    expect(await readiness()).toBe(503);
    expect((await request(replica.url).get('/healthz')).status).toBe(200);
    expect((await request(replica.url).get('/metrics')).text).toMatch(/^rulekeeper_webhook_backlog Nan$/im);
    expect(await new Client(replica).query('{ rules(game: TWENTIETH_CENTURY) { id } }')).toHaveProperty(
      'rules',
    );

    relay.mend();
    await eventually(async () => (await readiness()) === 200);
    await rename(there, 'Back');
  });

  test('/readyz does not wait for a database that has fallen silent', async () => {
    relay.silence();
    expect(await readiness()).toBe(503);
    relay.mend();
  });

  test('shutting down turns away new work, finishes what is under way, then closes the sockets', async () => {
    const there = gm.at(replica);
    const socket = await connect(there);
    const { answers, release } = await stuckCommand([
      (query) => there.post(query),
      (query) => socket.ask(query),
    ]);
    const closed = replica.close();
    expect(await readiness()).toBe(503);
    expect((await there.post('{ __typename }')).body.errors[0].extensions.code).toBe('UNAVAILABLE');
    await release();
    const [{ body }, overSocket] = await answers;
    expect([body, overSocket]).toEqual(Array(2).fill({ data: { campaignUpdate: { refusals: [] } } }));
    expect((await socket.closed()).code).toBe(1001);
    await closed;
  });
});
