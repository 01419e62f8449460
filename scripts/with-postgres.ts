// Runs a command with TEST_DATABASE_URL naming a throwaway PostgreSQL server.
import { spawnSync } from 'node:child_process';
import { startPostgres } from './postgres';

void startPostgres({ durable: false }).then((postgres) => {
  const [command = '', ...args] = process.argv.slice(2);
  // Ctrl-C ends the command; this process stays to clear the server away.
  process.on('SIGINT', () => undefined);
  const { status } = spawnSync(command, args, {
    stdio: 'inherit',
    env: { ...process.env, TEST_DATABASE_URL: postgres.url },
  });
  postgres.remove();
  process.exitCode = status ?? 1;
});
