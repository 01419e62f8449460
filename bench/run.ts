// `npm run bench` runs every part; `npm run bench -- read check` runs those named.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import { startPostgres } from '../scripts/postgres';
import { sql } from '../test/support/database';
import { benchBackup } from './backup';
import { type BenchTable, openTable } from './campaigns';
import { benchCheck } from './check';
import { benchDelivery } from './delivery';
import { benchDiscord } from './discord';
import { benchFootprint } from './footprint';
import { benchForms } from './forms';
import { benchHistory } from './history';
import { benchLibrary } from './library';
import { report, ROUNDS, SECONDS } from './measure';
import { benchNeighbours } from './neighbours';
import { benchOdds } from './odds';
import { benchPage } from './page';
import { benchRead } from './read';
import { benchScale } from './scale';
import { benchSearch } from './search';

type Part = (postgresUrl: string) => Promise<void>;

/** Gives a part a server and a database of its own, so that it measures the same alone as after the others. */
const atTable =
  (measure: (table: BenchTable) => Promise<void>): Part =>
  async (postgresUrl) => {
    const table = await openTable(postgresUrl);
    await measure(table);
    report('Memory after this part', table.server.residentMb(), 'MB');
    await table.server.stop();
  };

const PARTS: Record<string, Part> = {
  read: atTable(benchRead),
  check: atTable(benchCheck),
  scale: benchScale,
  history: benchHistory,
  search: benchSearch,
  library: benchLibrary,
  odds: atTable(({ server }) => benchOdds(server)),
  forms: atTable(({ server }) => benchForms(server)),
  delivery: atTable(benchDelivery),
  footprint: atTable(benchFootprint),
  neighbours: atTable(benchNeighbours),
  backup: benchBackup,
  page: atTable(benchPage),
  discord: benchDiscord,
};
const WITH_PEERS = ['read', 'check', 'library'];

async function main(named: string[]): Promise<void> {
  const all = Object.keys(PARTS);
  const unknown = named.find((name) => !all.includes(name));
  if (unknown) throw new Error(`There is no part "${unknown}". The parts are ${all.join(', ')}.`);
  const chosen = Object.entries(PARTS).filter(([name]) => named.length === 0 || named.includes(name));
  if (chosen.some(([name]) => WITH_PEERS.includes(name)) && !existsSync('bench/peers/node_modules'))
    execSync('npm ci --ignore-scripts --no-audit --no-fund', { cwd: 'bench/peers', stdio: 'inherit' });

  const postgres = await startPostgres();
  process.on('exit', () => postgres.remove());
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));

  const [{ server_version: version }] = await sql(postgres.url, 'SHOW server_version');
  console.log(
    `${cpus().length} cores (${cpus()[0]?.model}), ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}, PostgreSQL ${version}`,
  );
  console.log(`Medians of ${ROUNDS} rounds of ${SECONDS} s.`);
  for (const [name, part] of chosen) {
    console.log(`\n== ${name}`);
    await part(postgres.url);
  }
}

main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error);
  process.exit(1);
});
