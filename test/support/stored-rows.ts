/** Every row that belongs to a campaign, straight from the database: to see that none changed, or to put them back. */
export async function keepRows(api, campaignId) {
  const { source } = api.server.platform.database;
  const owned = source.entityMetadatas
    .filter(({ columns }) => columns.some(({ databaseName }) => databaseName === 'campaign_id'))
    .map(({ tableName }) => tableName)
    // A delivery refers to its webhook.
    .sort();
  const tables = ['campaign', ...new Set(owned)];
  const rowsOf = (table) =>
    `${table} t WHERE ${table === 'campaign' ? 'id' : 'campaign_id'} = '${campaignId}'`;
  const copy = (table) => `"kept ${table} ${campaignId.slice(0, 8)}"`;
  const digests = tables.map(
    (table) => `(SELECT md5(string_agg(t::text, '' ORDER BY t::text)) FROM ${rowsOf(table)}) AS ${table}`,
  );
  const read = async () =>
    (await source.query(`SELECT (SELECT count(*) FROM campaign) AS campaigns, ${digests.join(', ')}`))[0];

  await source.query(
    tables.map((table) => `CREATE TABLE ${copy(table)} AS SELECT * FROM ${rowsOf(table)}`).join(';'),
  );
  let before = await read();
  return {
    /** What differs from when they were kept or restored. */
    changed: async () =>
      Object.entries(await read()).flatMap(([name, now]) => (now === before[name] ? [] : name)),
    async restore() {
      const inserts = tables.map((table) => `INSERT INTO ${table} SELECT * FROM ${copy(table)}`);
      await source.query([`DELETE FROM ${rowsOf('campaign')}`, ...inserts].join(';'));
      before = await read();
    },
  };
}
