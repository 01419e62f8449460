import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { centuryTable, makeCharacter } from '../support/century';
import { Client } from '../support/client';
import { describeOnPostgres } from '../support/database';
import { runCli, temporaryFolder } from '../support/process';
import { eventsIn, exportOf, must, savedAgain, smallTable } from '../support/saves';
import { useApi } from '../support/server';

const api = useApi({ realDice: true });
const folder = temporaryFolder();
afterAll(folder.remove);

describe('the command line', () => {
  test('verifies with no database, and fails on a changed face', async () => {
    const { gm, ann, check } = smallTable();
    check();
    must(gm, 'diceSeedRotate');
    check();
    const path = join(folder.path, 'verify.json');
    const noSettings = { PORT: 'none', DATABASE_URL: 'none' };
    writeFileSync(path, savedAgain(ann.query('campaignExport')));
    expect(await runCli(['verify', path], noSettings)).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^Verified 1 roll .*\nNot checked: 1 roll from the live seed/),
    });

    const file = exportOf(ann);
    const [die] = eventsIn(file, 'century.check.rolled')[0].data.roll.dice;
    die.face = 7 - die.face;
    writeFileSync(path, JSON.stringify(file));
    expect(await runCli(['verify', path], noSettings)).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/^FAILED at revision 6: journal.5.events.0.data.roll.dice.0.face is/),
    });
  });

  describeOnPostgres('beside a running server', () => {
    test("exports the GM's view, and imports it", async () => {
      const { gm, ann } = await centuryTable(api);
      await makeCharacter(ann, { name: 'Rex' });
      const path = join(folder.path, 'export.json');
      expect(await runCli(['export', gm.campaignId, path], api.databaseEnv)).toMatchObject({ code: 0 });
      expect(readFileSync(path, 'utf8').trim()).toBe((await gm.query('{ campaignExport }')).campaignExport);
      const { stdout } = await runCli(['import', path], api.databaseEnv);
      const newGm = new Client(api.server, /^GM\tGM\t(\S+)$/m.exec(stdout)[1]);
      expect(await newGm.revision()).toBe((await gm.revision()) + 1);
    });
  });
});
