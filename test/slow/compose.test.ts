import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { newOperatorKey } from '../../src/platform/config/operator-key';
import { Client } from '../support/client';
import { createDatabase, describeOnPostgres } from '../support/database';
import { runCli, spawnServer, temporaryFolder } from '../support/process';

// No Docker engine is needed: the server is started with the settings that the image and Compose would give it.

const compose = readFileSync('docker-compose.yml', 'utf8');
const image = Object.fromEntries(
  /^ENV (.*)$/m
    .exec(readFileSync('Dockerfile', 'utf8'))[1]
    .split(' ')
    .map((pair) => pair.split('=')),
);

test("the image's DATA_DIR, which takes the backups, is a volume under Compose", () => {
  expect(compose).toContain(`- data:${image.DATA_DIR}\n`);
});

describeOnPostgres('with the settings of Compose', () => {
  test('no token reaches the log, and the backup at a stop restores the last command', async () => {
    const [folder, database] = [temporaryFolder(), await createDatabase()];
    const passedOn = [...compose.matchAll(/^ {6}([A-Z_]+):$/gm)].map(([, name]) => [name, '']);
    const env = {
      ...image,
      ...Object.fromEntries(passedOn),
      ...database.env,
      HOST: '127.0.0.1',
      PORT: '0',
      DATA_DIR: folder.path,
      OPERATOR_KEY: newOperatorKey(),
    };
    const server = await spawnServer(env, []);
    try {
      const [token] = /rk_\S+/.exec(readFileSync(join(folder.path, 'demo-tokens.txt'), 'utf8'));
      await new Client(server, token).do('campaignUpdate', { name: 'The last command' });
      expect(await server.kill()).toBe(0);
      expect(server.output()).toMatch(/PUBLIC_URL.*BIND_ADDRESS/);
      expect(server.output()).not.toMatch(new RegExp(`rk_|${env.OPERATOR_KEY}`));

      const backups = join(folder.path, 'backups');
      const latest = readdirSync(backups)
        .filter((name) => name.startsWith('auto-'))
        .sort()
        .at(-1);
      const elsewhere = { DATA_DIR: join(folder.path, 'elsewhere') };
      expect(await runCli(['restore', join(backups, latest)], elsewhere)).toMatchObject({ code: 0 });
      expect((await runCli(['campaigns'], elsewhere)).stdout).toContain('The last command');
    } finally {
      await server.kill('SIGKILL');
      await database.drop();
      folder.remove();
    }
  });
});
