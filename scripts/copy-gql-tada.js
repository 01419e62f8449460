// Puts gql.tada's runtime and types inside dist. As a dependency, it would bring TypeScript into every install.
const { cpSync, readdirSync, readFileSync, statSync, writeFileSync } = require('node:fs');
const { dirname, join } = require('node:path');
const { buildSync } = require('esbuild');

const PACKAGE = dirname(require.resolve('gql.tada/package.json'));
const { types } = require('gql.tada/package.json');

const bundle = (format, outfile) =>
  buildSync({
    stdin: { contents: "export * from 'gql.tada';", resolveDir: __dirname },
    bundle: true,
    external: ['@0no-co/graphql.web'],
    format,
    outfile,
  });

function redirectImports(folder, target) {
  for (const file of readdirSync(folder).map((name) => join(folder, name))) {
    if (statSync(file).isFile()) {
      writeFileSync(file, readFileSync(file, 'utf8').replace(/(['"])gql\.tada\1/g, `'${target}'`));
    }
  }
}

redirectImports('dist/client', './gql-tada/index.js');
redirectImports('dist/esm/client', './gql-tada.mjs');
bundle('cjs', 'dist/client/gql-tada/index.js');
bundle('esm', 'dist/esm/client/gql-tada.mjs');
cpSync(join(PACKAGE, 'LICENSE.md'), 'dist/client/gql-tada/LICENSE.md');
cpSync(join(PACKAGE, dirname(types)), join('dist/client/gql-tada', dirname(types)), {
  recursive: true,
  filter: (path) => path.endsWith('.d.ts') || statSync(path).isDirectory(),
});
writeFileSync(
  'dist/client/gql-tada/index.d.ts',
  `export * from './${join(types)
    .replace(/\.d\.ts$/, '.js')
    .replaceAll('\\', '/')}';\n`,
);
