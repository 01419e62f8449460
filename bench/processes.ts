import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { app } from '../src/app';
import { buildSchema } from '../src/platform/graphql/schema';
import { temporaryFolder } from '../test/support/process';

const running = new Map<ChildProcess, { remove(): void }>();
process.on('exit', () => {
  for (const [child, folder] of running) {
    child.kill('SIGKILL');
    folder.remove();
  }
});

/** Starts a Node program on a port that the system picks, and waits until it prints the address of its `/graphql`. */
export async function startProgram(args: string[], env: Record<string, string> = {}) {
  // A file, since reading a server's log from a pipe would slow the load generator.
  const folder = temporaryFolder();
  const output = join(folder.path, 'output');
  const file = openSync(output, 'w');
  const began = performance.now();
  const child = spawn(process.execPath, ['--max-old-space-size=512', ...args], {
    env: { PATH: process.env.PATH, NODE_ENV: 'production', PORT: '0', ...env },
    stdio: ['ignore', file, 'inherit'],
  });
  closeSync(file);
  running.set(child, folder);
  let url: string | undefined;
  while (!(url = /(http:\S+)\/graphql/.exec(readFileSync(output, 'utf8'))?.[1])) {
    if (child.exitCode !== null) throw new Error(`${args.join(' ')} exited with ${child.exitCode}.`);
    await sleep(20);
  }
  return {
    url,
    startUpMs: performance.now() - began,
    residentMb: () => Number(execFileSync('ps', ['-o', 'rss=', '-p', `${child.pid}`])) / 1024,
    async stop() {
      child.kill();
      await once(child, 'exit');
      running.delete(child);
      folder.remove();
    },
  };
}

const schema = buildSchema(app.modules);

/** The built server as it is deployed: logging, metrics and the rate limiter are all on. */
export async function startRulekeeper(env: Record<string, string>) {
  const flags = process.env.BENCH_NODE_FLAGS?.split(' ') ?? [];
  // The benchmark's databases are thrown away, and must not be backed up among a developer's own.
  const settings = {
    BACKUP_MINUTES: '0',
    RATE_LIMIT_PER_MINUTE: '10000000',
    WEBHOOK_ALLOWED_HOSTS: '127.0.0.1',
    ...env,
  };
  return { ...(await startProgram([...flags, 'dist/cli.js', 'serve', '--no-demo'], settings)), schema };
}

export type Rulekeeper = Awaited<ReturnType<typeof startRulekeeper>>;
