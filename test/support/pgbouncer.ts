import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '../../scripts/postgres';
import { sql } from './database';
import { temporaryFolder } from './process';
import { until } from './receiver';

/** A PgBouncer in front of a test's database, with every setting but its mode left as it comes. */
export async function startPgBouncer(databaseUrl, mode) {
  const { hostname, port, username, password } = new URL(databaseUrl);
  const [folder, ownPort] = [temporaryFolder(), await freePort()];
  const [users, settings] = ['users.txt', 'pgbouncer.ini'].map((name) => join(folder.path, name));
  chmodSync(folder.path, 0o755);
  writeFileSync(users, `"${username}" "${password}"\n`);
  writeFileSync(
    settings,
    `[databases]
* = host=${hostname} port=${port || 5432}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${ownPort}
unix_socket_dir =
auth_type = trust
auth_file = ${users}
pool_mode = ${mode}
`,
  );
  // It refuses to run as root, and Debian keeps it off other users' PATH.
  const child = spawn('pgbouncer', [...(process.getuid() === 0 ? ['--user=nobody'] : []), settings], {
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
    stdio: 'ignore',
  });
  await once(child, 'spawn');
  const exited = once(child, 'exit');
  const url = Object.assign(new URL(databaseUrl), { host: `127.0.0.1:${ownPort}` }).href;
  await until(() => sql(url, 'SELECT').catch(() => false));
  return {
    url,
    async stop() {
      child.kill('SIGKILL');
      await exited;
      folder.remove();
    },
  };
}
