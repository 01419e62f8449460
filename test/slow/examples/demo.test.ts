import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { runCli, temporaryFolder } from '../../support/process';

test('rulekeeper demo tells both stories with their dice, and touches no stored data', async () => {
  const folder = temporaryFolder();
  const DATA_DIR = join(folder.path, 'data');
  const { code, stdout, stderr } = await runCli(['demo'], {
    DATA_DIR,
    OPERATOR_KEY: 'a key that goes unused',
  });
  const touched = existsSync(DATA_DIR);
  folder.remove();

  expect({ code, stderr, touched }).toEqual({ code: 0, stderr: '', touched: false });
  const told = stdout.replace(/^\S.*$/gm, '');
  expect(told).toMatch(/Kid Malone rolls Charming: \[[1-6], [1-6]\]/);
  expect(told).toMatch(/knocked out/);
  expect(told).toMatch(/Hugh wins/);
});
