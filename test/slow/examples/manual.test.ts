import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { useApi } from '../../support/server';

const api = useApi({ realDice: true });

const programsIn = (page) =>
  [...readFileSync(page, 'utf8').matchAll(/```js\n([^]*?)```/g)].map(([, code]) => code);

/** From the checkout, where `rulekeeper/...` is the dist that `npm run test:slow` has built. */
async function run(program) {
  const local = program.replace('http://127.0.0.1:4000', api.server.url);
  return (await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', local], { env: {} }))
    .stdout;
}

test('the programs in docs/client.md run, one after the other', async () => {
  expect(await run(programsIn('docs/client.md').join('\n'))).toMatch(
    /^3\nBig Otto rolls Agile.*\nSpeakeasy begins.*\nBig Otto/,
  );
});

test('the programs in docs/forms.md run, one after the other', async () => {
  expect(await run(programsIn('docs/forms.md').join('\n'))).toMatch(
    /^Name\?.*\nAge in 1939\?[^]*not one of the choices[^]*\nSusan.*\nStart generation.*\n.*[Pp]lan.*\n.*Did you mean Rename.*\n$/,
  );
});

const PRINTED = [
  /^Rex rolls Agile.*\n\d+\n$/,
  /Advantage from the Driving knack[^]*\n5\/18\n$/,
  /^$/,
  /^http:\/\/127.0.0.1:\d+\/graphql\n$/,
  /^Rex, played by GM\n( {2}[A-Z_]+ -?\d+: .+\n)+$/,
];

test.each([...programsIn('docs/embedding.md').entries()])(
  'program %i of docs/embedding.md runs',
  async (index, program) => {
    expect(await run(program)).toMatch(PRINTED[index]);
  },
);
