import fs from 'node:fs';
import { join } from 'node:path';
import { reclaimSpace } from '../../src/platform/jobs/upkeep';
import { createCampaign } from '../support/client';
import { eventually } from '../support/outage';
import { temporaryFolder } from '../support/process';
import { seeded } from '../support/random';
import { startServer } from '../support/server';

const MB = 1024 * 1024;
const random = seeded('embedded');
const folder = temporaryFolder();
const DATA_DIR = join(folder.path, 'new', 'data');
const LOG = join(DATA_DIR, 'postgres', 'pg_wal');

/** The files and folders that a power cut could take changes from, and those that have ever been flushed. */
const [unflushed, flushed] = [new Set(), new Set()];
function watchDisk() {
  const paths = new Map();
  const after = (name, note) => {
    const real = fs[name];
    jest.spyOn(fs, name).mockImplementation((...args) => {
      const result = real(...args);
      note(result, ...args);
      return result;
    });
  };
  after('openSync', (descriptor, path) => paths.set(descriptor, `${path}`));
  after('closeSync', (_, descriptor) => paths.delete(descriptor));
  after('writeSync', (_, descriptor) => unflushed.add(paths.get(descriptor)));
  after('renameSync', (_, _from, to) => unflushed.add(join(to, '..')));
  after('fsyncSync', (_, descriptor) => {
    unflushed.delete(paths.get(descriptor));
    flushed.add(paths.get(descriptor));
  });
}
const atRisk = (within) => [...unflushed].filter((path) => path?.startsWith(within));

const sizeOf = (path) =>
  fs.statSync(path).isDirectory()
    ? fs.readdirSync(path).reduce((sum, name) => sum + sizeOf(join(path, name)), 0)
    : fs.statSync(path).size;

let server;
beforeAll(async () => {
  watchDisk();
  server = await startServer({ env: { DATA_DIR } });
});
afterAll(async () => {
  await server?.close();
  folder.remove();
});

test('a new database is flushed whole, with every folder on the way to it', () => {
  const made = join(DATA_DIR, 'postgres.new');
  expect([...flushed]).toEqual(
    expect.arrayContaining([
      folder.path,
      join(folder.path, 'new'),
      DATA_DIR,
      made,
      join(made, 'base', '1'),
      join(made, 'global', 'pg_control'),
    ]),
  );
  expect(unflushed).not.toContain(DATA_DIR);
});

test('the log is on the disk before each command is acknowledged', async () => {
  const gm = await createCampaign(server, 'TWENTIETH_CENTURY');
  for (let turn = 0; turn < 20; turn++) {
    flushed.clear();
    await gm.do('campaignUpdate', { name: `Chapter ${turn}` });
    expect([...flushed].filter((path) => path?.startsWith(LOG))).not.toEqual([]);
    expect(atRisk(LOG)).toEqual([]);
  }
});

test('the room of deleted campaigns and of the log is used again, and tables are flushed before the log goes', async () => {
  // Random, so that PostgreSQL cannot compress it.
  const padding = Array.from({ length: 30_000 }, () => random.ids()).join('');
  const sizes = [];
  for (let round = 0; round < 4; round++) {
    const gm = await createCampaign(server, 'TWENTIETH_CENTURY');
    await server.platform.database.source.query(
      `INSERT INTO document (campaign_id, id, kind, position, active, format, data)
       SELECT $1, 'padding-' || n, 'padding', n, false, 1, to_jsonb($2::text) FROM generate_series(1, 10) AS n`,
      [gm.campaignId, padding],
    );
    await gm.do('campaignDelete', { campaignId: gm.campaignId });
    await reclaimSpace(server.platform);
    sizes.push(sizeOf(join(DATA_DIR, 'postgres', 'base')));
    expect(sizeOf(LOG)).toBeLessThanOrEqual(32 * MB);
  }
  expect(sizes.at(-1) - sizes[0]).toBeLessThan(MB);
  expect(atRisk(join(DATA_DIR, 'postgres', 'base')).filter((path) => /\/\d+\/\d+$/.test(path))).toEqual([]);
  expect(unflushed).not.toContain(LOG);
  expect(flushed).toContain(LOG);
});

test('while the disk is nearly full commands get a 503 and queries are answered, until it has room', async () => {
  const gm = await createCampaign(server, 'TWENTIETH_CENTURY');
  const rename = async () =>
    (await gm.post(`mutation { campaignUpdate(input: { name: "${random.ids()}" }) { __typename } }`)).status;
  const full = jest.spyOn(fs.promises, 'statfs').mockResolvedValue({ bavail: 31, bsize: MB });
  await eventually(async () => (await rename()) === 503);
  const revision = await gm.revision();
  expect([await rename(), await gm.revision()]).toEqual([503, revision]);
  const { body } = await gm.post('mutation { campaignUpdate(input: { name: "More" }) { __typename } }');
  expect(body.errors[0].message).toContain('disk is full');
  full.mockRestore();
  await eventually(async () => (await rename()) === 200);
  expect(await gm.revision()).toBe(revision + 1);
});
