import { createDatabase, describeOnPostgres } from '../../support/database';
import { migrate } from '../../../src/platform/database/migrate';
import { app } from '../../../src/app';
import { openPlatform } from '../../../src/platform/runtime/platform';
import { useApi } from '../../support/server';

const api = useApi();

test('the entities match the migrations', async () => {
  const { upQueries } = await api.server.platform.database.source.driver.createSchemaBuilder().log();
  expect(upQueries.map(({ query }) => query)).toEqual([]);
});

test('every table has row-level security', async () => {
  const unguarded = `SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND NOT rowsecurity`;
  expect(await api.server.platform.database.source.query(unguarded)).toEqual([]);
});

test('a database from a newer version is refused', async () => {
  const { source } = api.server.platform.database;
  await source.query(`INSERT INTO migration (timestamp, name) VALUES (9999999999999, 'Future9999999999999')`);
  await expect(migrate(source)).rejects.toThrow('written by a newer Rulekeeper');
});

describeOnPostgres('replicas', () => {
  test('four that start together on an empty database all come up', async () => {
    const { env, drop } = await createDatabase();
    const started = await Promise.allSettled([1, 2, 3, 4].map(() => openPlatform(app.modules, { env })));
    await Promise.all(started.map(({ value }) => value?.database.close()));
    await drop();
    expect(started.map(({ reason }) => reason)).toEqual([undefined, undefined, undefined, undefined]);
  });
});
