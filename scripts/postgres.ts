// A throwaway PostgreSQL server on loopback, for tests, fault runs and benchmarks.
import { execFile, execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

const DEBIAN = '/usr/lib/postgresql';

/** Debian keeps the server's programs off the PATH. */
export function postgresProgram(name: string): string {
  const newest = existsSync(DEBIAN) ? Math.max(...readdirSync(DEBIAN).map(Number)) : undefined;
  return newest ? join(DEBIAN, `${newest}`, 'bin', name) : name;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** `durable: false` spares the disk, for tests that never crash it. */
export async function startPostgres({ durable = true } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'rulekeeper-postgres-'));
  // PostgreSQL refuses to run as root.
  const idOf = (flag: string) => Number(execFileSync('id', [flag, 'postgres']));
  const owner = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
  if (owner) chownSync(folder, owner.uid, owner.gid);

  const options = { cwd: folder, ...owner };
  const run = (program: string, ...args: string[]) =>
    promisify(execFile)(postgresProgram(program), ['-D', 'data', ...args], options);
  const port = await freePort();
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c max_connections=200 -c fsync=${durable ? 'on' : 'off'}`;
  const start = () => run('pg_ctl', 'start', '--log', 'log', '-o', settings);

  await run('initdb', '--auth=trust', '--username=postgres', '--encoding=UTF8', '--locale=C', '--no-sync');
  await start();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    start,
    /** `immediate` is a crash: the next start has to recover. */
    stop: (mode: 'fast' | 'immediate') => run('pg_ctl', 'stop', '--mode', mode),
    /** Synchronous, so that it can run as the process exits. */
    remove() {
      spawnSync(postgresProgram('pg_ctl'), ['-D', 'data', 'stop', '--mode', 'immediate'], options);
      rmSync(folder, { recursive: true });
    },
  };
}
