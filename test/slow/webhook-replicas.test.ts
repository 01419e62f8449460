import pg from 'pg';
import { makeCharacter } from '../support/century';
import { createCampaign } from '../support/client';
import { createDatabase, describeOnPostgres, sql } from '../support/database';
import { spawnServer } from '../support/process';
import {
  addWebhook,
  caughtUp,
  deliveryLog,
  LOOPBACK,
  readWebhook,
  rollMany,
  until,
  useReceivers,
  verifiedIds,
} from '../support/receiver';
import { startServer } from '../support/server';

const listen = useReceivers();

describeOnPostgres('two replicas', () => {
  let database, env;
  const stops = [];
  beforeEach(async () => {
    database = await createDatabase();
    env = { ...database.env, ...LOOPBACK };
  });
  afterEach(async () => {
    for (const stop of stops.splice(0)) await stop();
    await database.drop();
  });

  async function startReplica(more = {}) {
    const server = await startServer({ env: { ...env, ...more } });
    stops.push(() => server.close());
    return server;
  }

  async function table(server) {
    const gm = await createCampaign(server, 'TWENTIETH_CENTURY');
    return { gm, characterId: await makeCharacter(gm) };
  }

  test('when one is killed mid-delivery, the other sends the rest of forty rolls in order', async () => {
    const doomed = await spawnServer(env);
    stops.push(() => doomed.kill('SIGKILL'));
    const receiver = await listen(() => (receiver.requests.length === 20 ? undefined : 204));
    const { gm, characterId } = await table(doomed);
    const webhook = await addWebhook(gm, receiver);
    await gm.do('webhookUpdate', { ...webhook.target, enabled: false });
    const rolled = await rollMany(gm, characterId, 39);
    await gm.do('webhookUpdate', { ...webhook.target, enabled: true });
    await until(() => receiver.requests.length === 20);
    const survivor = gm.at(await startReplica());
    rolled.push(...(await rollMany(survivor, characterId, 1)));
    expect(receiver.requests).toHaveLength(20);

    await doomed.kill('SIGKILL');
    const [lease] = await sql(
      env.DATABASE_URL,
      `SELECT leased_until <= now() + interval '20 seconds' AS short FROM webhook`,
    );
    expect(lease).toEqual({ short: true });
    // Those twenty seconds pass.
    await sql(env.DATABASE_URL, `UPDATE webhook SET leased_until = leased_until - interval '20 seconds'`);
    await until(() => receiver.taken().length === 40);
    expect(verifiedIds(receiver, webhook.secret)).toEqual(rolled);
    expect(receiver.requests.map(({ json }) => json.data.id)).toEqual([
      ...rolled.slice(0, 20),
      ...rolled.slice(19),
    ]);
  });

  test('share the work, and send each event once and in order', async () => {
    // A Discord message names the server that sent it.
    const servers = [
      await startReplica({ PUBLIC_URL: 'https://a.invalid' }),
      await startReplica({ PUBLIC_URL: 'https://b.invalid' }),
    ];
    const { gm, characterId } = await table(servers[0]);
    const [first, second, chat] = [await listen(), await listen(), await listen()];
    const webhooks = [
      await addWebhook(gm, first),
      await addWebhook(gm, second),
      await addWebhook(gm, chat, { format: 'DISCORD' }),
    ];
    await Promise.all(servers.map((server) => rollMany(gm.at(server), characterId, 10)));
    for (const webhook of webhooks) await caughtUp(gm, webhook);

    const rolled = (await gm.events('id')).slice(-20).map(({ id }) => id);
    for (const receiver of [first, second]) expect(receiver.events().map(({ id }) => id)).toEqual(rolled);
    expect(chat.requests).toHaveLength(20);

    const senders = () => new Set(chat.requests.map(({ headers }) => headers['user-agent'])).size;
    await until(async () => {
      for (const server of servers)
        await rollMany(gm.at(server), characterId, 1).then(() => caughtUp(gm, webhooks[2]));
      return senders() === 2;
    });
  });

  test('announce a wait once between them, and a replica that starts later does not repeat it', async () => {
    const servers = [await startReplica(), await startReplica()];
    const gm = await createCampaign(servers[0], 'FATE_CHILDREN');
    const receiver = await listen();
    const webhook = await addWebhook(gm, receiver, { excludedEventTypes: ['*'], reminders: {} });
    await gm.at(servers[1]).do('fateCharacterCreate', { name: 'Susan', age: 7 });
    await until(() => receiver.taken().length === 1);
    for (const stop of stops.splice(0)) await stop();

    const later = gm.at(await startReplica());
    await later.do('campaignUpdate', { name: 'Restarted' });
    await caughtUp(later, webhook);
    await until(
      async () => (await sql(env.DATABASE_URL, 'SELECT remind_at FROM webhook'))[0].remind_at === null,
    );
    await later.do('fateGenerationStart');
    await until(() => receiver.taken().length >= 2);
    expect(receiver.events().map(({ waits }) => waits.map(({ mutation }) => mutation))).toEqual([
      ['fateGenerationStart'],
      ['fatePlanSubmit'],
    ]);
  });

  test('pass over a campaign that a frozen replica has locked', async () => {
    const first = await startReplica();
    const [stuck, healthy] = [await table(first), await table(first)];
    const [unreached, reached] = [await listen(), await listen()];
    await addWebhook(stuck.gm, unreached);
    await addWebhook(healthy.gm, reached);
    await stops.pop()();

    // Both are due when the next replica starts, so its first sweep meets them together.
    await sql(env.DATABASE_URL, 'UPDATE webhook SET sent_revision = 0');
    const frozen = new pg.Client(env.DATABASE_URL);
    await frozen.connect();
    stops.push(() => frozen.end());
    await frozen.query('BEGIN');
    await frozen.query(
      'SELECT FROM webhook w JOIN campaign c ON c.id = w.campaign_id WHERE c.id = $1 FOR UPDATE',
      [stuck.gm.campaignId],
    );
    await startReplica();
    await until(() => reached.taken().length > 0);
    expect(unreached.requests).toEqual([]);
    await frozen.query('ROLLBACK');
    await until(() => unreached.taken().length > 0);
  });

  test('one that has lost its lease can no longer change the webhook', async () => {
    const [server] = [await startReplica(), await startReplica()];
    const receiver = await listen((_request, response) =>
      receiver.late ? 204 : void (receiver.late = response),
    );
    const { gm, characterId } = await table(server);
    const webhook = await addWebhook(gm, receiver);
    await rollMany(gm, characterId, 1);
    await until(() => receiver.late);
    await sql(env.DATABASE_URL, 'UPDATE webhook SET leased_until = now()');
    await rollMany(gm, characterId, 1);
    await caughtUp(gm, webhook);

    receiver.late.writeHead(410).end();
    await until(async () => (await deliveryLog(gm, webhook)).some(({ httpStatus }) => httpStatus === 410));
    await rollMany(gm, characterId, 1);
    await caughtUp(gm, webhook);
    expect(await readWebhook(gm, webhook)).toMatchObject({ enabled: true, progress: { failedAttempts: 0 } });
    expect(receiver.taken()).toHaveLength(3);
  });

  test('one that is shut down hands over at once, and its cut-off request is no failure', async () => {
    const leaving = await startServer({ env });
    const receiver = await listen(() => (receiver.requests.length === 1 ? undefined : 204));
    const { gm, characterId } = await table(leaving);
    await addWebhook(gm, receiver);
    await rollMany(gm, characterId, 1);
    await until(() => receiver.requests.length === 1);
    await leaving.close();
    expect(await sql(env.DATABASE_URL, 'SELECT lease, attempts FROM webhook')).toEqual([
      { lease: null, attempts: 0 },
    ]);
    await startReplica();
    await until(() => receiver.taken().length === 1);
  });
});
