import { claim, release } from '../../../src/platform/webhooks/queue';
import { addWebhook, caughtUp, LOOPBACK, until, useReceivers } from '../../support/receiver';
import { useApi } from '../../support/server';

const api = useApi({ env: LOOPBACK });
const listen = useReceivers(api);

const query = (...statement) => api.server.platform.database.source.query(...statement);

/** A campaign with this many webhooks. All but the first are copies of its row, which is quicker. */
async function campaignWith(count, receiver) {
  const gm = await api.campaign('TWENTIETH_CENTURY');
  const webhook = await addWebhook(gm, receiver);
  await query(
    `INSERT INTO webhook SELECT (jsonb_populate_record(w, jsonb_build_object('id', w.id || n))).*
     FROM webhook w, generate_series(2, $2::int) n WHERE w.id = $1`,
    [webhook.id, count],
  );
  return { gm, webhook };
}

test('when there is room for only one, campaigns take turns however many webhooks each has', async () => {
  const receiver = await listen();
  const [large, small] = [await campaignWith(5, receiver), await campaignWith(1, receiver)];
  const { platform } = api.server;
  const served = [];
  // The backlog exists only inside this transaction, where the server's own dispatcher cannot take it.
  await platform.database.source.transaction(async (manager) => {
    const source = Object.create(platform.database.source, { manager: { value: manager } });
    const inside = { ...platform, database: { ...platform.database, source } };
    await manager.query('UPDATE webhook SET sent_revision = 0');
    for (let turn = 0; turn < 6; turn++) {
      const [leased] = await claim(inside, null, { total: 1, perCampaign: 1 });
      served.push(leased.campaignId);
      await release(inside, leased);
      // The clock stands still in a transaction.
      await manager.query(`UPDATE webhook SET leased_until = leased_until - interval '1 second'`);
    }
    await manager.query('DELETE FROM webhook');
  });
  for (const { gm } of [large, small]) expect(served.filter((id) => id === gm.campaignId)).toHaveLength(3);
});

// Last, since the next test would wait while all its requests failed.
test('a thousand webhooks whose receiver hangs leave room for another campaign, and for players in the pool', async () => {
  const [slow, healthy] = [await listen(() => undefined), await listen()];
  for (let made = 0; made < 40; made++) await campaignWith(25, slow);
  const pool = api.server.platform.database.source.driver.master;
  let longestLine = 0;
  pool.on('acquire', () => (longestLine = Math.max(longestLine, pool.waitingCount)));
  await query('UPDATE webhook SET sent_revision = 0');
  await until(() => slow.requests.length >= 600);

  const { gm, webhook } = await campaignWith(1, healthy);
  await gm.do('campaignUpdate', { name: 'Next door' });
  await caughtUp(gm, webhook);
  expect(healthy.events()).toHaveLength(1);
  // No request to the slow receiver has ended, so the healthy one did not wait for any.
  expect(await query('SELECT webhook_id FROM webhook_delivery')).toEqual([{ webhook_id: webhook.id }]);
  expect(slow.requests.length).toBeLessThan(1_000);
  expect(longestLine).toBeLessThan(20);
});
