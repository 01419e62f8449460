// `npm run faults -- 50` injects that many faults under load on PostgreSQL, and a fifth as many on the embedded database.
// With no number, it injects each kind once.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { startPostgres } from '../../scripts/postgres';
import { spawnServer, temporaryFolder } from '../support/process';
import { seeded } from '../support/random';
import { startCable } from './cable';
import { readiness, until } from './checks';
import { smallDisk } from './disks';
import { faultsOnEmbedded } from './on-embedded';
import { faultsOnPostgres } from './on-postgres';
import { startWriters } from './writers';

const [COUNT, EMBEDDED_COUNT = COUNT && Math.ceil(COUNT / 5)] = process.argv.slice(2).map(Number);
const random = seeded(process.env.SEED ?? 'faults');

/** Only a replica that a fault itself ended is started again, as a supervisor would. Any other death fails the run. */
async function withstand(name, env, size, wanted, makeFaults) {
  const began = Date.now();
  const replicas = await Promise.all(Array.from({ length: size }, () => spawnServer(env)));
  process.on('exit', () => replicas.forEach((replica) => replica.kill('SIGKILL')));
  const restart = async (signal) => {
    const index = random.below(size);
    const code = await replicas[index].kill(signal);
    if (signal === 'SIGTERM')
      assert.equal(
        code,
        0,
        `SIGTERM did not end the server cleanly:\n${replicas[index].output().slice(-2000)}`,
      );
    replicas[index] = await spawnServer(env);
  };
  const writers = await startWriters(replicas);
  const faults = Object.entries(makeFaults({ replicas, restart, gms: writers.gms, random }));
  const count = wanted ?? faults.length;

  for (let round = 0; round < count; round++) {
    const [fault, inject] = faults[round % faults.length];
    await sleep(100 + random.below(300));
    await inject(Math.floor(round / faults.length));
    const before = [...writers.tally.served];
    for (const [index, replica] of replicas.entries()) {
      const died = replica.exited.then(() =>
        assert.fail(`A replica died after ${fault}:\n${replica.output().slice(-2000)}`),
      );
      const recovered = until(
        `a replica serves again after ${fault}`,
        async () => writers.tally.served[index] > before[index] + 10 && (await readiness(replica)) === 200,
      );
      await Promise.race([died, recovered]);
    }
  }
  const { lost, surplus } = await writers.audit();
  const { sent, retries } = writers.tally;
  console.log(
    `${name}: ${count} faults of ${Math.min(count, faults.length)} kinds in ${Math.round((Date.now() - began) / 1_000)} s, ${sent} commands acknowledged, ${retries} retries, ${lost} lost, ${surplus} applied twice.`,
  );
  assert.deepEqual({ lost, surplus }, { lost: 0, surplus: 0 });
  await Promise.all(replicas.map((replica) => replica.kill()));
}

async function main() {
  const postgres = await startPostgres();
  const folder = temporaryFolder();
  process.on('exit', () => [postgres, folder].forEach((made) => made.remove()));
  process.on('SIGINT', () => process.exit(130));
  const cable = await startCable(postgres.url);

  await withstand('Two replicas on PostgreSQL', { DATABASE_URL: cable.url }, 2, COUNT, (run) =>
    faultsOnPostgres(postgres, cable, run),
  );
  cable.close();

  const disk = await smallDisk(folder.path, 400);
  if (!disk) console.log('This system allows no mount namespace, so no real disk is filled.');
  const env = { DATA_DIR: `${(disk ?? folder).path}/data` };
  await withstand('The embedded database', env, 1, EMBEDDED_COUNT, (run) => faultsOnEmbedded(disk, run));
  disk?.remove();
}

main().catch((error) => {
  console.error(error);
  process.exit(1);
});
