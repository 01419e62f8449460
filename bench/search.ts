import { createCampaign } from '../test/support/client';
import { sql } from '../test/support/database';
import { repeatLastCommand } from '../test/support/large';
import { openTable } from './campaigns';
import { latencyOf } from './load';
import { inTurn, median, report } from './measure';

const EVENTS = 50_000;
const POST =
  'Rain drums on the skylight while the inspector goes through the desk, one drawer at a time, and finds nothing.';

/** The worst case is a word that only the oldest event holds, since every later one is looked at. */
export async function benchSearch(postgresUrl: string): Promise<void> {
  const { server, databaseUrl } = await openTable(postgresUrl);
  const run = (text: string) => sql(databaseUrl, text);
  const gm = await createCampaign(server, 'TWENTIETH_CENTURY');
  const player = await gm.addSeat('Ann');
  await gm.do('narrationPost', { text: 'A matchbook from the Café Zanzibar.' });
  await gm.do('narrationPost', { text: POST });
  await repeatLastCommand(run, gm, EVENTS);
  await run('ANALYZE');

  const search = (words: string) =>
    latencyOf(server.url, () => ({
      token: player.token,
      query: `{ campaign { events(last: 20, search: "${words}") { nodes { summary } } } }`,
    }));
  const { rare, common } = await inTurn({ rare: search('zanzi'), common: search('inspector') });
  report('A search among 50,000 events, for a word in only the oldest', median(rare), 'ms');
  report('The same, for a word in nearly all', median(common), 'ms');
  await server.stop();
}
