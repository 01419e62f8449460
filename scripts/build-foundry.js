// The Foundry module as one file, with the client and the code that writes cards.
const { writeFileSync } = require('node:fs');
const { buildSync } = require('esbuild');
const { licencesIn } = require('./licences');

const OUT = 'dist/foundry';

const { metafile } = buildSync({
  entryPoints: ['integrations/foundry/scripts/main.mjs'],
  outfile: `${OUT}/scripts/main.mjs`,
  bundle: true,
  format: 'esm',
  platform: 'browser',
  target: 'es2023',
  metafile: true,
});

writeFileSync(`${OUT}/LICENSES.txt`, licencesIn(metafile));
