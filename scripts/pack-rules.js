// Packs `rulekeeper-rules`: the two games, with no server and no dependencies. Its arguments go to `npm pack`.
const { execFileSync } = require('node:child_process');
const {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} = require('node:fs');
const { tmpdir } = require('node:os');
const { dirname, join, posix } = require('node:path');
const { buildSync } = require('esbuild');
const main = require('../package.json');
const { EMBEDDED_GAMES: GAMES } = require('./embedded-games');
const { licencesIn } = require('./licences');

const destination = process.cwd();
process.chdir(join(__dirname, '..'));

const ENTRIES = GAMES.map((game) => `src/games/${game}/index.ts`);
const folder = mkdtempSync(join(tmpdir(), 'rulekeeper-rules-'));

function write(path, text) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
}

/** Writes the code where the main package has it, and returns esbuild's list of what went in. */
function bundle() {
  const common = { bundle: true, platform: 'browser', target: 'es2023', outbase: 'src' };
  const outdir = join(folder, 'dist');
  const { metafile } = buildSync({ ...common, entryPoints: ENTRIES, format: 'cjs', outdir, metafile: true });
  // Each source file gets a chunk of its own, so that a bundler can leave the others out.
  const split = buildSync({
    ...common,
    metafile: true,
    entryPoints: Object.keys(metafile.inputs).filter((path) => path.startsWith('src/')),
    format: 'esm',
    splitting: true,
    outdir: join(outdir, 'esm'),
    outExtension: { '.js': '.mjs' },
  });
  // The code is all in the chunks, so the files that only forced the split can go.
  for (const [path, { entryPoint }] of Object.entries(split.metafile.outputs)) {
    if (entryPoint && !ENTRIES.includes(entryPoint)) rmSync(path);
  }
  return metafile;
}

/** Copies a declaration file from dist with all that it imports. Those of valibot are brought along. */
function copyTypes(module, copied = new Set()) {
  if (copied.has(module)) return;
  copied.add(module);
  const here = posix.dirname(module);
  const text = readFileSync(`${module}.d.ts`, 'utf8');
  write(`${module}.d.ts`, text.replace(/(['"])valibot\1/g, `'./${posix.relative(here, 'dist/valibot')}'`));
  for (const [, path] of text.matchAll(/(?:from |import\()['"](\.[^'"]*)['"]/g)) {
    const target = posix.join(here, path);
    copyTypes(existsSync(`${target}.d.ts`) ? target : `${target}/index`, copied);
  }
}

const pick = (object, keys) => Object.fromEntries(keys.map((key) => [key, object[key]]));

const manifest = {
  name: 'rulekeeper-rules',
  description: "Rulekeeper's two games, to run in Node or a browser with no server.",
  ...pick(main, ['version', 'type', 'engines', 'sideEffects']),
  exports: pick(main.exports, [...GAMES.map((game) => `./${game}`), './package.json']),
  typesVersions: { '*': pick(main.typesVersions['*'], GAMES) },
};

try {
  write('dist/LICENSES.txt', licencesIn(bundle()));
  cpSync(require.resolve('valibot').replace(/\.cjs$/, '.d.cts'), join(folder, 'dist/valibot.d.ts'));
  for (const game of GAMES) {
    copyTypes(`dist/games/${game}/index`);
    cpSync(`dist/esm/games/${game}/index.d.mts`, join(folder, `dist/esm/games/${game}/index.d.mts`));
  }
  write('package.json', JSON.stringify(manifest, null, 2));
  write(
    'README.md',
    `# rulekeeper-rules\n\n${manifest.description} Its entry points are those of the \`rulekeeper\` package, whose docs/embedding.md describes them.\n`,
  );
  const args = ['pack', folder, '--loglevel=warn', ...process.argv.slice(2)];
  execFileSync('npm', args, { cwd: destination, stdio: 'inherit' });
} finally {
  rmSync(folder, { recursive: true });
}
