import { makeNpc } from '../support/century';
import { createCampaign } from '../support/client';
import { createDatabase, describeOnPostgres, sql } from '../support/database';
import { lockCampaign } from '../support/locks';
import { startPgBouncer } from '../support/pgbouncer';
import { addWebhook, LOOPBACK, until, useReceivers } from '../support/receiver';
import { startServer } from '../support/server';
import { connect } from '../support/socket';

/** PgBouncer's default. */
const POOL_SIZE = 20;
const POOLED = { DATABASE_POOLER: 'transaction' };

describeOnPostgres('behind PgBouncer', () => {
  const receive = useReceivers();
  let database, direct, bouncer, replicas;

  beforeEach(async () => {
    database = await createDatabase();
    direct = database.env.DATABASE_URL;
    replicas = [];
  });
  afterEach(async () => {
    await Promise.all(replicas.map((replica) => replica.close()));
    await bouncer.stop();
    await database.drop();
  });

  async function start(mode, settings) {
    bouncer = await startPgBouncer(direct, mode);
    const env = { DATABASE_URL: bouncer.url, RATE_LIMIT_PER_MINUTE: '1000', ...LOOPBACK, ...settings };
    while (replicas.length < 2) replicas.push(await startServer({ env }));
  }
  const warnings = () =>
    replicas.flatMap(({ logs }) => logs.filter(({ level }) => level >= 40).map(({ msg }) => msg));
  const listeners = async () =>
    (
      await sql(
        direct,
        `SELECT FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'rulekeeper listener'`,
      )
    ).length;

  async function play() {
    const [gm, receiver] = [await createCampaign(replicas[0], 'TWENTIETH_CENTURY'), await receive()];
    const check = { characterId: await makeNpc(gm), stat: 'AGILE' };
    await addWebhook(gm, receiver, { eventTypes: ['century.check.rolled'] });
    const socket = await connect(gm.at(replicas[1]));
    const live = await socket.follow({}, 'type');
    const roll = (number) =>
      gm.at(replicas[number % 2]).do('centuryCheckRoll', check, '', { idempotencyKey: `${number % 10}` });
    await Promise.all(
      Array.from({ length: 30 }, (_, number) => (number < 20 ? roll(number) : gm.revision())),
    );
    await gm.do('commandUndo', { reason: 'One too many' });

    const types = [...Array(10).fill('century.check.rolled'), 'command.undone'];
    expect((await live.take(11)).map(({ type }) => type)).toEqual(types);
    await until(() => receiver.events().length === 10);
    const { campaignExport } = await gm.query('{ campaignExport }');
    await gm.do('campaignImport', { export: campaignExport });
    await socket.close();
    await gm.do('campaignDelete', { campaignId: gm.campaignId });
  }

  test('in session mode, it plays with no setting', async () => {
    await start('session', {});
    await play();
    expect([warnings(), await listeners()]).toEqual([[], 2]);
  });

  test('in transaction mode, it plays with DATABASE_POOLER, and replicas hear of each other by polling', async () => {
    await start('transaction', POOLED);
    await play();
    expect([warnings(), await listeners()]).toEqual([[], 0]);
    // Nothing is left in a session for the pooler's next client. Each of these holds one, so all are asked.
    const leftBehind = `SELECT current_setting('lock_timeout') AS wait,
      ARRAY(SELECT statement FROM pg_prepared_statements) AS prepared FROM pg_sleep(1)`;
    const sessions = await Promise.all(Array.from({ length: POOL_SIZE }, () => sql(bouncer.url, leftBehind)));
    expect(sessions.flat()).toEqual(Array(POOL_SIZE).fill({ wait: '0', prepared: [] }));
  });

  test('with DATABASE_LISTEN_URL, they listen there', async () => {
    await start('transaction', { ...POOLED, DATABASE_LISTEN_URL: direct });
    await play();
    expect([warnings(), await listeners()]).toEqual([[], 2]);
  });

  test('in transaction mode, a wait for a lock still times out', async () => {
    await start('transaction', POOLED);
    const gm = await createCampaign(replicas[0], 'TWENTIETH_CENTURY');
    const unlock = await lockCampaign(direct, gm);
    await expect(makeNpc(gm)).rejects.toThrow('UNAVAILABLE');
    await unlock();
    expect(JSON.stringify(replicas[0].logs)).toContain('lock timeout');
  });

  test('in transaction mode without the setting, the log names it', async () => {
    bouncer = await startPgBouncer(direct, 'transaction');
    replicas = [await startServer({ env: { DATABASE_URL: bouncer.url } })];
    expect(warnings()).toEqual([expect.stringContaining('DATABASE_POOLER=transaction')]);
  });
});
