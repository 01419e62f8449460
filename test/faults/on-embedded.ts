import assert from 'node:assert/strict';
import { read, statusOf, until, write } from './checks';
import { forbidWrites } from './disks';

const MB = 1024 * 1024;

async function expectClearExit(server) {
  let code;
  server.exited.then((given) => (code = given));
  await until('the server exits', () => code !== undefined, 20);
  assert.equal(code, 1);
  assert.match(server.output(), /^rulekeeper: The embedded database .* has stopped: could not write/m);
}

/** The faults of a server on the embedded database. `disk` is the small file system that it is on, if there is one. */
export function faultsOnEmbedded(disk, { replicas, restart, gms: [gm] }) {
  const faults = {
    'kill -9': () => restart('SIGKILL'),
    async 'files that cannot be written'() {
      const [server] = replicas;
      forbidWrites(server.pid);
      const status = await write(server, gm).catch(() => undefined);
      // While a table cannot grow, commands are turned away before they reach the log.
      if (status !== undefined) assert.equal(status, 503);
      else await expectClearExit(server);
      await restart('SIGKILL');
    },
  };
  async function fillDisk() {
    const [server] = replicas;
    disk.fill(20 * MB);
    await until('commands get a 503', async () => (await write(server, gm)) === 503, 20);
    assert.deepEqual([await read(server, gm), await statusOf(server, '/healthz')], [200, 200]);
    disk.free();
  }
  return disk ? { ...faults, 'a full disk': fillDisk } : faults;
}
