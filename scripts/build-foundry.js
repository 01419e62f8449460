// The Foundry module as one file, with the code that it shares with the server: matching names and writing cards.
const { cpSync } = require('node:fs');
const { dirname, join } = require('node:path');
const { buildSync } = require('esbuild');

const OUT = 'dist/foundry';

buildSync({
  entryPoints: ['integrations/foundry/scripts/main.mjs'],
  outfile: `${OUT}/scripts/main.mjs`,
  bundle: true,
  format: 'esm',
  platform: 'browser',
  target: 'es2023',
});

const copy = (library, file, name) =>
  cpSync(join(dirname(require.resolve(`${library}/package.json`)), file), `${OUT}/lib/${name}`);

copy('graphql-ws', 'umd/graphql-ws.min.js', 'graphql-ws.js');
copy('graphql-ws', 'LICENSE.md', 'graphql-ws.LICENSE.md');
copy('escape-html', 'LICENSE', 'escape-html.LICENSE');
copy('fastest-levenshtein', 'LICENSE.md', 'fastest-levenshtein.LICENSE.md');
