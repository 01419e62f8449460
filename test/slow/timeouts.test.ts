import request from 'supertest';
import { withLock } from '../../src/platform/commands/locking';
import { POOL_SIZE } from '../../src/platform/database/database';
import { makeNpc } from '../support/century';
import { createCampaign } from '../support/client';
import { describeOnPostgres } from '../support/database';
import { lockCampaign } from '../support/locks';
import { relayTo } from '../support/outage';
import { until } from '../support/receiver';
import { startServer, useApi } from '../support/server';

// These sit out the real timeouts. Without those, each would hang.

const CREATE = 'mutation { centuryNpcCreate(input: { name: "Late" }) { refusals { code } } }';

describeOnPostgres('every wait has an end', () => {
  const api = useApi();
  const statusesOf = async (requests) => (await Promise.all(requests)).map(({ status }) => status);

  test('commands behind a lock that is never freed get a 503 together, and others play on', async () => {
    const [gm, neighbour] = [
      await api.campaign('TWENTIETH_CENTURY'),
      await api.campaign('TWENTIETH_CENTURY'),
    ];
    const revision = await gm.revision();
    const unlock = await lockCampaign(api.databaseEnv.DATABASE_URL, gm);
    // One after another, their timeouts would take them past waitSeconds, which is a 429.
    const statuses = statusesOf(Array.from({ length: 12 }, () => gm.post(CREATE)));
    await makeNpc(neighbour);
    expect((await request(api.server.url).get('/readyz')).status).toBe(200);
    expect(await statuses).toEqual(Array(12).fill(503));
    await unlock();
    await makeNpc(gm);
    expect(await gm.revision()).toBe(revision + 1);
  });

  test('a replica that stops while it has the lock loses it before a waiting command gives up', async () => {
    const gm = await api.campaign('TWENTIETH_CENTURY');
    const frozen = await startServer({ env: api.databaseEnv });
    let thaw;
    const held = withLock(frozen.platform, gm.campaignId, () => new Promise((resolve) => (thaw = resolve)));
    await until(() => thaw);
    await makeNpc(gm);
    thaw();
    await expect(held).rejects.toThrow();
    await makeNpc(gm.at(frozen));
    await frozen.close();
  });

  test('a statement that runs on is cancelled', async () => {
    const { source } = api.server.platform.database;
    await expect(source.query('SELECT pg_sleep(60)')).rejects.toThrow('statement timeout');
  });

  test('a database that stops answering gives 503, and its connections are replaced', async () => {
    const relay = await relayTo(api.databaseEnv.DATABASE_URL);
    const replica = await startServer({ env: { DATABASE_URL: relay.url } });
    const gms = await Promise.all(
      Array.from({ length: POOL_SIZE + 2 }, () => createCampaign(replica, 'TWENTIETH_CENTURY')),
    );
    const askAll = () =>
      statusesOf(gms.map((gm, place) => gm.post(place % 2 ? CREATE : '{ campaign { name } }')));
    relay.silence();
    expect(await askAll()).toEqual(gms.map(() => 503));
    relay.answerNewConnections();
    await until(async () => (await askAll()).every((status) => status === 200));
    await replica.close();
    await relay.close();
  });
});
