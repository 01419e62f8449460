import { createCampaign } from '../test/support/client';
import { sql } from '../test/support/database';
import { secretiveHistory } from '../test/support/history';
import { openTable } from './campaigns';
import { latencyOf } from './load';
import { compare, inTurn } from './measure';

/** Each has a database of its own, so that the short one does not search the long one's tables. */
async function campaignOf(postgresUrl: string, commands: number) {
  const { server, databaseUrl } = await openTable(postgresUrl);
  const run = (text: string) => sql(databaseUrl, text);
  const { player, pages } = await secretiveHistory(
    run,
    await createCampaign(server, 'TWENTIETH_CENTURY'),
    commands,
  );
  await run('ANALYZE');
  const read = (page: keyof typeof pages) =>
    latencyOf(server.url, () => ({ token: player.token, query: pages[page] }));
  return { server, read };
}

export async function benchHistory(postgresUrl: string): Promise<void> {
  const [short, long] = [await campaignOf(postgresUrl, 100), await campaignOf(postgresUrl, 100_000)];
  for (const [page, title] of [
    ['latest', 'The latest page of events'],
    ['character', "One character's latest page"],
  ] as const) {
    const latencies = await inTurn({ long: long.read(page), short: short.read(page) });
    compare(
      `${title}, after 100,000 commands that are mostly secret`,
      latencies.long,
      'after 100',
      latencies.short,
      'ms',
    );
  }
  await Promise.all([short.server.stop(), long.server.stop()]);
}
