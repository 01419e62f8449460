import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { backUpIfChanged } from '../../../src/platform/backups/automatic';
import { backUp } from '../../../src/platform/backups/back-up';
import { readBackupFile } from '../../../src/platform/backups/file';
import { prune, timeInName } from '../../../src/platform/backups/folder';
import { restoreCampaign } from '../../../src/platform/backups/restore';
import { makeCharacter } from '../../support/century';
import { createCampaign } from '../../support/client';
import { createDatabase } from '../../support/database';
import { repeatLastCommand } from '../../support/large';
import { temporaryFolder } from '../../support/process';
import { startServer, useApi } from '../../support/server';

const folder = temporaryFolder();
const BACKUP_DIR = join(folder.path, 'backups');
const api = useApi({ env: { BACKUP_DIR }, realDice: true });
afterAll(() => folder.remove());

async function rowsIn(path) {
  const found = [];
  for await (const { table, columns, rows } of (await readBackupFile(path)).batches)
    for (const row of rows)
      found.push({ table, ...Object.fromEntries(columns.map((name, place) => [name, row[place]])) });
  return found;
}
const sorted = (rows) => rows.map((row) => JSON.stringify(row)).sort();

test('one is taken only when something has changed, and only its owner can read it', async () => {
  const gm = await api.campaign('TWENTIETH_CENTURY');
  const { platform } = api.server;
  await backUpIfChanged(platform);
  expect(await backUpIfChanged(platform)).toBeUndefined();
  await gm.do('campaignUpdate', { name: 'Changed' });
  const path = await backUpIfChanged(platform);
  expect(statSync(path).mode & 0o777).toBe(0o600);

  writeFileSync(path, 'damaged');
  expect(await backUpIfChanged(platform)).toBeDefined();
});

test('play goes on during a backup, which still holds one moment', async () => {
  const { platform } = api.server;
  const { source, bulk } = platform.database;
  const gm = await api.campaign('TWENTIETH_CENTURY');
  const roll = { characterId: await makeCharacter(gm), stat: 'AGILE' };
  await gm.do('centuryCheckRoll', roll, '', { idempotencyKey: 'before' });
  await repeatLastCommand((text) => source.query(text), gm, 250);
  await gm.do('characterRename', { characterId: roll.characterId, name: 'Undone later' });
  const whole = join(folder.path, 'whole.backup');
  await backUp(bulk, { path: whole, now: new Date() });

  // The backup is held at its first batch until the table has played on.
  const runners = Object.getPrototypeOf(bulk.createQueryRunner());
  const { query } = runners;
  let played;
  const held = jest.spyOn(runners, 'query').mockImplementation(async function (text, ...rest) {
    if (text.startsWith('FETCH')) {
      await (played ??= gm
        .do('commandUndo', { reason: 'Meanwhile' })
        .then(() => gm.do('centuryCheckRoll', roll, '', { idempotencyKey: 'meanwhile' })));
    }
    return query.call(this, text, ...rest);
  });
  const path = await backUpIfChanged(platform).finally(() => held.mockRestore());
  expect((await played).events).not.toEqual([]);
  expect(sorted(await rowsIn(path))).toEqual(sorted(await rowsIn(whole)));
});

test('a deleted campaign is backed up first, and comes back without rewinding any other', async () => {
  const [gm, other] = [await api.campaign('TWENTIETH_CENTURY'), await api.campaign('TWENTIETH_CENTURY')];
  const ann = await gm.addSeat('Ann');
  await makeCharacter(ann);
  const events = await gm.events('id summary');
  const { campaignId } = gm;
  const kept = () => readdirSync(BACKUP_DIR).filter((name) => name.includes(campaignId));
  await ann.try('campaignDelete', { campaignId });
  await gm.do('campaignDelete', { campaignId }, '', { dryRun: true });
  expect(kept()).toEqual([]);

  await gm.do('campaignDelete', { campaignId });
  await other.do('campaignUpdate', { name: 'Played on' });
  const path = join(BACKUP_DIR, kept()[0]);
  expect(JSON.stringify(await rowsIn(path))).not.toContain(other.campaignId);
  await restoreCampaign(api.server.platform.database.bulk, await readBackupFile(path));
  expect(await gm.events('id summary')).toEqual(events);
  expect(await other.query('{ campaign { name } }')).toEqual({ campaign: { name: 'Played on' } });
});

test('a campaign that cannot be backed up is not deleted', async () => {
  const gm = await api.campaign('TWENTIETH_CENTURY');
  rmSync(BACKUP_DIR, { recursive: true });
  writeFileSync(BACKUP_DIR, 'in the way');
  const { body } = await gm.post(
    `mutation { campaignDelete(input: { campaignId: "${gm.campaignId}" }) { __typename } }`,
  );
  rmSync(BACKUP_DIR);
  expect(body.errors[0].message).toContain('could not be backed up');
  expect(api.server.logs.splice(0).filter(({ level }) => level >= 50)).toMatchObject([
    { msg: 'the automatic backup failed' },
  ]);
  expect(await gm.revision()).toBeGreaterThan(0);
});

test('a clean stop keeps every commit', async () => {
  const database = await createDatabase();
  const stopped = join(folder.path, 'stopped');
  const server = await startServer({ env: { ...database.env, BACKUP_DIR: stopped } });
  const gm = await createCampaign(server, 'TWENTIETH_CENTURY');
  for (let turn = 0; turn < 10; turn++) await gm.do('narrationPost', { text: `Line ${turn}` });
  const revision = await gm.revision();
  await server.close();
  await database.drop();
  const rows = await rowsIn(join(stopped, readdirSync(stopped).sort().at(-1)));
  expect(rows.filter(({ table }) => table === 'journal')).toHaveLength(revision);
});

test('a long evening does not push out the backups of earlier days and months', async () => {
  const thinned = join(folder.path, 'thinned');
  mkdirSync(thinned);
  const others = [
    'before-migration-2029-01-01T00-00-00.backup',
    'before-delete-2030-03-01T00-00-00-id.backup',
    'mine.backup',
  ];
  for (const name of [...others, 'before-delete-2030-02-01T00-00-00-id.backup'])
    writeFileSync(join(thinned, name), '');
  const evenings = [
    '2029-12-20',
    '2030-01-20',
    '2030-02-20',
    ...[11, 12, 13, 14, 15, 16, 17, 18].map((day) => `2030-03-${day}`),
  ];
  for (const day of evenings) {
    for (let minutes = 0; minutes < 300; minutes += 10) {
      const time = new Date(Date.parse(`${day}T18:00Z`) + minutes * 60_000);
      const name = `auto-${timeInName(time)}.backup`;
      writeFileSync(join(thinned, name), '');
      await prune(thinned, time, name);
    }
  }
  const times = [
    ...['01-20', '02-20', '03-12', '03-13', '03-14', '03-15', '03-16', '03-17'].map((day) => `${day}T22-50`),
    ...['19-50', '20-50', '21-50', '22-20', '22-30', '22-40', '22-50'].map((time) => `03-18T${time}`),
  ];
  expect(readdirSync(thinned).sort()).toEqual(
    [...times.map((time) => `auto-2030-${time}-00.backup`), ...others].sort(),
  );
});
