import pg from 'pg';
import { describeOnPostgres, sql } from '../support/database';
import { secretiveHistory } from '../support/history';
import { useApi } from '../support/server';

const literal = (value) =>
  value === null
    ? 'NULL'
    : pg.escapeLiteral(
        Array.isArray(value) ? `{${value.map((entry) => JSON.stringify(entry)).join()}}` : `${value}`,
      );

/** The rows that a plan took from tables, those that it then threw away included. */
function rowsRead(node) {
  const own = node['Relation Name']
    ? (node['Actual Rows'] + (node['Rows Removed by Filter'] ?? 0)) * node['Actual Loops']
    : 0;
  return (node.Plans ?? []).reduce((sum, inner) => sum + rowsRead(inner), own);
}

describeOnPostgres('a page of events', () => {
  const api = useApi({ realDice: true });
  const run = (text) => sql(api.databaseEnv.DATABASE_URL, text);
  const campaigns = {};

  beforeAll(async () => {
    for (const commands of [100, 100_000])
      campaigns[commands] = await secretiveHistory(run, await api.campaign('TWENTIETH_CENTURY'), commands);
    await run('ANALYZE');
  }, 300_000);

  /** Plays the page's statements again under EXPLAIN. */
  async function rowsFor({ player, pages }, page, planning) {
    const spy = jest.spyOn(api.server.platform.database.source.logger, 'logQuery');
    const { events } = (await player.query(pages[page])).campaign;
    const statements = spy.mock.calls.filter(
      ([text]) => /\b(event_index|journal)\b/.test(text) && text.startsWith('SELECT'),
    );
    spy.mockRestore();
    expect(events).toMatchObject({ nodes: { length: 20 }, pageInfo: { hasPreviousPage: true } });

    const client = new pg.Client(api.databaseEnv.DATABASE_URL);
    await client.connect();
    await client.query(`SET plan_cache_mode = ${planning}`);
    let total = 0;
    for (const [index, [text, values]] of statements.entries()) {
      await client.query(`PREPARE s${index} AS ${text}`);
      const { rows } = await client.query(
        `EXPLAIN (ANALYZE, FORMAT JSON) EXECUTE s${index} (${values.map(literal).join()})`,
      );
      total += rowsRead(rows[0]['QUERY PLAN'][0].Plan);
    }
    await client.end();
    return total;
  }

  describe.each(['force_custom_plan', 'force_generic_plan'])('with %s', (planning) => {
    test.each(['latest', 'character'])(
      'reads no more rows after 100,000 mostly secret commands than after 100: %s',
      async (page) => {
        const rows = await rowsFor(campaigns[100_000], page, planning);
        expect(rows).toBeGreaterThan(20);
        expect(rows).toBeLessThanOrEqual(await rowsFor(campaigns[100], page, planning));
      },
    );
  });
});
