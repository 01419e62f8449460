import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from '../support/database';
import { read, readiness, until, write } from './checks';
import { forbidWrites } from './disks';

/** Ignores a process that has ended since it was listed. */
function toEach(pids, act) {
  return pids.filter((pid) => {
    try {
      act(pid);
      return true;
    } catch {
      return false;
    }
  });
}

async function whileFrozen(pids, check) {
  const frozen = toEach(pids, (pid) => process.kill(pid, 'SIGSTOP'));
  try {
    await check();
  } finally {
    toEach(frozen, (pid) => process.kill(pid, 'SIGCONT'));
  }
}

/**
 * The faults of two replicas on the run's own PostgreSQL. Each is told how often it has come before. Every
 * fifth freeze outlasts the servers' timeouts, and the others end before them.
 */
export function faultsOnPostgres(postgres, cable, { replicas, restart, gms, random }) {
  const backends = async () =>
    (await sql(postgres.url, 'SELECT pid FROM pg_stat_activity')).map(({ pid }) => pid);
  const notReady = async () =>
    assert.deepEqual(
      await Promise.all(replicas.map(readiness)),
      [503, 503],
      '/readyz must fail while the database is down.',
    );
  const outage = async (mode) => {
    await postgres.stop(mode);
    await notReady();
    await postgres.start();
  };
  const briefly = () => sleep(200 + random.below(600));

  return {
    'kill -9': () => restart('SIGKILL'),
    'a restart of PostgreSQL': () => outage('fast'),
    'cut connections': () => cable.cut(),
    SIGTERM: () => restart('SIGTERM'),
    'a crash of PostgreSQL': () => outage('immediate'),
    'terminated backends': () =>
      sql(
        postgres.url,
        `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name LIKE 'rulekeeper%'`,
      ),
    'a frozen replica'(earlier) {
      const [frozen, other] = random.chance(50) ? replicas : replicas.toReversed();
      return whileFrozen([frozen.pid], async () => {
        assert.equal(await readiness(other), 200, 'A frozen replica must not stop the other.');
        if (earlier % 5 > 0) return briefly();
        const playsOn = (gm) =>
          until('its locks are broken', async () => (await write(other, gm)) === 200, 20);
        await Promise.all(gms.map(playsOn));
      });
    },
    async 'a frozen database'(earlier) {
      const [{ file }] = await sql(postgres.url, `SELECT pg_read_file('postmaster.pid') AS file`);
      return whileFrozen([parseInt(file), ...(await backends())], async () => {
        if (earlier % 5 > 0) return briefly();
        const [, ...statuses] = await Promise.all([
          notReady(),
          read(replicas[0], gms[0]),
          write(replicas[1], gms[1]),
        ]);
        assert.deepEqual(statuses, [503, 503], 'Requests must get a 503 while the database is frozen.');
      });
    },
    async "PostgreSQL's full disk"() {
      // It cannot write its log, so it ends every backend, and recovers with new ones that can.
      const starved = toEach(await backends(), forbidWrites);
      assert.ok(starved.length > 2, 'prlimit must be able to limit the backends.');
      await until('PostgreSQL has recovered', async () =>
        (await backends().catch(() => starved)).every((pid) => !starved.includes(pid)),
      );
    },
  };
}
