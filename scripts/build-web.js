// Bundles the play page into dist/web, with the licences of all that it takes from other packages.
const { readdirSync, readFileSync, rmSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { buildSync } = require('esbuild');

process.chdir(join(__dirname, '..'));
rmSync('dist/web', { recursive: true, force: true });

const { metafile } = buildSync({
  entryPoints: {
    page: 'web/main.ts',
    owlbear: 'web/owlbear.ts',
    worker: 'web/browser/worker.js',
    styles: 'web/styles/index.css',
    icon: 'web/icon.svg',
  },
  tsconfig: 'web/tsconfig.json',
  outdir: 'dist/web/assets',
  bundle: true,
  splitting: true,
  minify: true,
  format: 'esm',
  target: ['chrome111', 'firefox115', 'safari16.4'],
  loader: { '.woff2': 'file', '.svg': 'copy' },
  metafile: true,
  logLevel: 'warning',
});
const html = readFileSync('web/index.html', 'utf8');
writeFileSync('dist/web/index.html', html);
writeFileSync('dist/web/owlbear.html', html.replace('page.js', 'owlbear.js'));

const packageOf = (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [];
const notices = [...new Set(Object.keys(metafile.inputs).flatMap(packageOf))].sort().map((folder) => {
  const { name, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((one) => /^licen[cs]e/i.test(one));
  return `${name}\n\n${file ? readFileSync(join(folder, file), 'utf8') : license}`;
});
writeFileSync('dist/web/assets/LICENSES.txt', notices.join('\n\n'));
