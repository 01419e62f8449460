// `npm run bench` runs every part; `npm run bench -- read check` runs those named.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import { startPostgres } from '../scripts/postgres';
import { sql } from '../test/support/database';
import { openTable } from './campaigns';
import { benchCheck } from './check';
import { benchDelivery } from './delivery';
import { benchFootprint } from './footprint';
import { benchHistory } from './history';
import { benchLibrary } from './library';
import { report, ROUNDS, SECONDS } from './measure';
import { benchNeighbours } from './neighbours';
import { benchOdds } from './odds';
import { benchRead } from './read';
import { benchScale } from './scale';

async function main(): Promise<void> {
  execSync('node scripts/set-up.js', { stdio: 'inherit' });
  if (!existsSync('bench/peers/node_modules'))
    execSync('npm ci --ignore-scripts', { cwd: 'bench/peers', stdio: 'inherit' });
  const postgres = await startPostgres();
  process.on('exit', () => postgres.remove());
  process.on('SIGINT', () => process.exit(130));

  const [{ server_version: version }] = await sql(postgres.url, 'SHOW server_version');
  console.log(
    `${cpus().length} cores (${cpus()[0]?.model}), ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}, PostgreSQL ${version}`,
  );
  console.log(`Medians of ${ROUNDS} rounds of ${SECONDS} s.\n`);

  const table = await openTable(postgres.url);
  const parts: Record<string, () => Promise<void>> = {
    read: () => benchRead(table),
    check: () => benchCheck(table),
    scale: () => benchScale(postgres.url),
    history: () => benchHistory(postgres.url),
    library: benchLibrary,
    odds: () => benchOdds(table.server),
    delivery: () => benchDelivery(table),
    footprint: () => benchFootprint(table),
    neighbours: () => benchNeighbours(table),
  };
  const named = process.argv.slice(2);
  for (const name of named.length > 0 ? named : Object.keys(parts)) {
    const part = parts[name];
    if (!part) throw new Error(`There is no part "${name}". The parts are ${Object.keys(parts).join(', ')}.`);
    await part();
  }
  report('Memory after the run', table.server.residentMb(), 'MB');
  await table.server.stop();
}

main().catch((error: unknown) => {
  console.error(error);
  process.exit(1);
});
