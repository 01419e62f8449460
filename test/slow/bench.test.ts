import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

test('every part of the benchmark loads outside Jest, and docs/speed.md names it', () => {
  const { stderr } = spawnSync(process.execPath, ['--import', 'tsx', 'bench/run.ts', 'nothing'], {
    encoding: 'utf8',
  });
  expect(stderr).toContain('There is no part "nothing"');
  const parts = /The parts are (.*)\./.exec(stderr)[1].split(', ');
  const page = readFileSync('docs/speed.md', 'utf8');
  expect(parts.filter((part) => !page.includes(`\`${part}\``))).toEqual([]);
});
