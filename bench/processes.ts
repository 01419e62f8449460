import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../scripts/postgres';
import { app } from '../src/app';
import { buildSchema } from '../src/platform/graphql/schema';

const running = new Set<ChildProcess>();
process.on('exit', () => running.forEach((child) => child.kill('SIGKILL')));

/** Starts a Node program that serves on PORT, and waits until it answers. */
export async function startProgram(args: string[], env: Record<string, string> = {}) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const began = performance.now();
  const child = spawn(process.execPath, ['--max-old-space-size=512', ...args], {
    env: { PATH: process.env.PATH, NODE_ENV: 'production', PORT: `${port}`, ...env },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  running.add(child);
  while (!(await fetch(`${url}/readyz`).catch(() => false))) {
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
