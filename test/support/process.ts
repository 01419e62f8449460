import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { app } from '../../src/app';
import { buildSchema } from '../../src/platform/graphql/schema';
import { IN_MEMORY } from '../../src/platform/database/embedded';
import { PACKAGE_ROOT } from '../../src/platform/config/version';

let schema;

/** The built command line in a process of its own, with no settings but those given. It writes to no folder unasked. */
function spawnCli(args, env) {
  const child = spawn(process.execPath, ['dist/cli.js', ...args], {
    cwd: PACKAGE_ROOT,
    env: { PATH: process.env.PATH, DATA_DIR: IN_MEMORY, ...env },
  });
  const printed = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'])
    child[stream].setEncoding('utf8').on('data', (text) => (printed[stream] += text));
  return { child, printed, exited: once(child, 'close').then(([code]) => code) };
}

export async function runCli(args, env = {}) {
  const { printed, exited } = spawnCli(args, env);
  return { code: await exited, ...printed };
}

/** `rulekeeper serve`, once it is ready. It can stand wherever a Client takes a server. */
export async function spawnServer(env = {}, args = ['--no-demo']) {
  const { child, printed, exited } = spawnCli(['serve', ...args], {
    PORT: '0',
    RATE_LIMIT_PER_MINUTE: '0',
    ...env,
  });
  const url = await new Promise((ready, fail) => {
    const watch = () => {
      const address = /Sandbox at (http:\S+)\/graphql/.exec(printed.stdout)?.[1];
      if (!address) return;
      child.stdout.off('data', watch);
      ready(address);
    };
    child.stdout.on('data', watch);
    exited.then((code) => fail(new Error(`The server exited with ${code}: ${printed.stderr}`)));
  });
  return {
    url,
    pid: child.pid,
    schema: (schema ??= buildSchema(app.modules)),
    exited,
    output: () => printed.stdout + printed.stderr,
    /** Resolves to the exit code, or null for a process that the signal ended. */
    kill(signal = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
  };
}

export function temporaryFolder() {
  const path = mkdtempSync(join(tmpdir(), 'rulekeeper-'));
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}
