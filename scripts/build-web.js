// Bundles the play page into dist/web, with the licences of all that it takes from other packages.
const { readFileSync, rmSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { buildSync } = require('esbuild');
const { licencesIn } = require('./licences');

process.chdir(join(__dirname, '..'));
rmSync('dist/web', { recursive: true, force: true });

const { metafile } = buildSync({
  entryPoints: {
    page: 'web/main.ts',
    owlbear: 'web/owlbear.ts',
    worker: 'web/browser/worker.js',
    styles: 'web/styles/index.css',
    icon: 'web/icons/icon.svg',
    'icon-192': 'web/icons/icon-192.png',
    'icon-512': 'web/icons/icon-512.png',
  },
  tsconfig: 'web/tsconfig.json',
  outdir: 'dist/web/assets',
  bundle: true,
  splitting: true,
  minify: true,
  format: 'esm',
  target: ['chrome111', 'firefox115', 'safari16.4'],
  loader: { '.woff2': 'file', '.svg': 'copy', '.png': 'copy' },
  metafile: true,
  logLevel: 'warning',
});
const html = readFileSync('web/index.html', 'utf8');
writeFileSync('dist/web/index.html', html);
writeFileSync('dist/web/owlbear.html', html.replace('page.js', 'owlbear.js'));

writeFileSync('dist/web/assets/LICENSES.txt', licencesIn(metafile));
