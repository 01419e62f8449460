import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { freePort } from '../../scripts/postgres';
import { IN_MEMORY } from '../../src/platform/database/embedded';
import { readSettings } from '../../src/platform/config/settings';
import { Client } from '../support/client';
import { runCli, spawnServer, temporaryFolder } from '../support/process';

const oneLine = (pattern) => ({
  code: 1,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^rulekeeper: .*${pattern}.*\n$`)),
});

test('the embedded database: a demo once, one process at a time, safe from kill -9, and a lost token replaced', async () => {
  const folder = temporaryFolder();
  const env = { DATA_DIR: folder.path };
  let server = await spawnServer(env, ['--show-tokens']);
  try {
    const [, campaignId, token] = /id (\S+)\n +GM +(\S+)/.exec(server.output());
    const gm = new Client(server, token);
    expect(
      (await gm.query('{ campaign { characters { nodes { name } } } }')).campaign.characters.nodes,
    ).toContainEqual({ name: 'Rex Carraway' });
    const sandbox = await (await fetch(`${server.url}/graphql`, { headers: { accept: 'text/html' } })).text();
    expect(sandbox).not.toContain('rk_');
    expect(sandbox).toMatch(/New here.*explorer/);
    expect(server.output()).toContain(`${server.url}/explorer`);
    expect(await runCli(['serve'], { ...env, PORT: '0' })).toEqual(oneLine('in use by another Rulekeeper'));

    await gm.do('campaignUpdate', { name: 'Before the crash' });
    await server.kill('SIGKILL');
    expect((await runCli(['campaigns'], env)).stdout).toContain(
      `${campaignId}\tTWENTIETH_CENTURY\tBefore the crash\n`,
    );
    const reissued = (await runCli(['reissue-token', campaignId], env)).stdout.trim();

    server = await spawnServer(env, []);
    expect(server.output()).not.toContain('rk_');
    expect((await gm.at(server).post('{ campaign { id } }')).status).toBe(401);
    expect((await new Client(server, reissued).events('type actor { name }')).at(-1)).toEqual({
      type: 'seat.token.reissued',
      actor: null,
    });

    // Under npm, one Ctrl-C arrives twice.
    await new Client(server, reissued).do('campaignUpdate', { name: 'At the stop' });
    void server.kill('SIGINT');
    await setTimeout(5);
    expect(await server.kill('SIGINT')).toBe(0);
    const backups = join(folder.path, 'backups');
    const latest = join(backups, readdirSync(backups).sort().at(-1));
    expect(gunzipSync(readFileSync(latest)).toString()).toContain('At the stop');
  } finally {
    await server.kill('SIGKILL');
    folder.remove();
  }
}, 300_000);

test('an unreachable database gets one line, without its password', async () => {
  const result = await runCli(['serve'], {
    DATABASE_URL: `postgres://me:hunter2@127.0.0.1:${await freePort()}/none`,
  });
  expect(result).toEqual(oneLine('DATABASE_URL.*ECONNREFUSED'));
  expect(result.stderr).not.toContain('hunter2');
});

test('off loopback it will not start without a key', async () => {
  expect(await runCli(['serve'], { HOST: '0.0.0.0' })).toEqual(oneLine('OPERATOR_KEY'));
});

test('a port in use gets one line', async () => {
  const taken = createServer().listen(0, '127.0.0.1');
  await once(taken, 'listening');
  const result = await runCli(['serve'], { DATA_DIR: IN_MEMORY, PORT: `${taken.address().port}` });
  taken.close();
  expect(result).toEqual(oneLine('EADDRINUSE'));
});

test.each([
  ['PORT', 'eighty'],
  ['PORT', '65536'],
  ['DATABASE_URL', 'mysql://localhost/db'],
  ['OPEN_SIGNUP', 'maybe'],
  ['CORS_ORIGINS', 'vtt.example'],
  ['CORS_ORIGINS', 'https://*.vtt.example'],
  ['OPERATOR_KEY', 'clé'],
  ['PUBLIC_URL', 'localhost:4000'],
  ['WEBHOOK_ALLOWED_HOSTS', '10.0.0.0/8'],
  ['WEBHOOK_ALLOWED_HOSTS', '*.lan'],
  ['WEBHOOK_ALLOWED_HOSTS', 'relay bot'],
  ['RATE_LIMIT_PER_MINUTE', '-1'],
  ['WEBHOOK_RETRY_SECONDS', '5,soon'],
])('%s=%s is refused by name', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} must`));
});

test('settings are read as people type them', () => {
  expect(
    readSettings({
      PORT: ' 80 ',
      DATABASE_URL: '',
      OPEN_SIGNUP: 'TRUE',
      CORS_ORIGINS: 'https://VTT.example/, http://a.test:30000,',
      WEBHOOK_ALLOWED_HOSTS: 'http://127.0.0.1:9000/, relay, ::1, [::1]:80',
    }),
  ).toMatchObject({
    PORT: 80,
    DATABASE_URL: undefined,
    OPEN_SIGNUP: true,
    CORS_ORIGINS: ['https://vtt.example', 'http://a.test:30000'],
    WEBHOOK_ALLOWED_HOSTS: ['127.0.0.1:9000', 'relay', '::1', '[::1]:80'],
  });
});
