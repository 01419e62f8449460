// The `import` side of the games and the client, and each game as one file for pages with no bundler.
const { writeFileSync } = require('node:fs');
const { dirname, relative } = require('node:path');
const { build } = require('esbuild');
const { EMBEDDED_GAMES: GAMES } = require('./embedded-games');

const FOLDERS = [...GAMES.map((game) => `games/${game}`), 'client'];
const common = { bundle: true, format: 'esm', platform: 'browser', target: 'es2023' };

/** Leaves each import as an import, with the whole file name that Node asks for. */
const keepFilesApart = (inputs) => ({
  name: 'keep-files-apart',
  setup(builder) {
    builder.onResolve({ filter: /^\./ }, ({ kind, path, importer }) => {
      if (kind === 'entry-point') return undefined;
      const { imports } = inputs[relative('.', importer).replaceAll('\\', '/')];
      const target = imports.find(({ original }) => original === path).path;
      const link = relative(dirname(importer), target).replaceAll('\\', '/').replace(/\.ts$/, '.mjs');
      return { path: link.startsWith('.') ? link : `./${link}`, external: true };
    });
  },
});

// One file per source file, because bundlers leave out unused files far better than unused statements.
async function modules() {
  const options = { ...common, packages: 'external', outbase: 'src', outdir: 'dist/esm' };
  const entryPoints = FOLDERS.map((folder) => `src/${folder}/index.ts`);
  const { inputs } = (await build({ ...options, entryPoints, metafile: true, write: false })).metafile;
  await build({
    ...options,
    entryPoints: Object.keys(inputs),
    outExtension: { '.js': '.mjs' },
    plugins: [keepFilesApart(inputs)],
  });
  for (const folder of FOLDERS) {
    const types = relative(`dist/esm/${folder}`, `dist/${folder}/index.js`).replaceAll('\\', '/');
    writeFileSync(`dist/esm/${folder}/index.d.mts`, `export * from '${types}';\n`);
  }
}

const wholeGame = (game) =>
  build({
    ...common,
    entryPoints: [`src/games/${game}/index.ts`],
    outfile: `dist/browser/${game}.mjs`,
    minify: true,
  });

void Promise.all([modules(), ...GAMES.map(wholeGame)]);
