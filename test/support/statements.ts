/** The SQL statements that the server sends for one campaign while `work` runs. Background jobs name no campaign. */
export async function statementsDuring(api, campaignId, work) {
  const statements = [];
  const spy = jest
    .spyOn(api.server.platform.database.source.logger, 'logQuery')
    .mockImplementation((text, values) => {
      if (values?.includes(campaignId)) statements.push(text);
    });
  // A slow request is cut into slices, each with its own statements. With the clock stopped, none is slow.
  const clock = jest.spyOn(performance, 'now').mockReturnValue(performance.now());
  try {
    await work();
  } finally {
    spy.mockRestore();
    clock.mockRestore();
  }
  return statements;
}
