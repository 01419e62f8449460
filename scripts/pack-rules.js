// Packs `rulekeeper-rules`: the two games from dist, with no server. Its arguments go to `npm pack`.
const { execFileSync } = require('node:child_process');
const { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join, relative } = require('node:path');
const main = require('../package.json');

const ROOT = join(__dirname, '..');
const GAMES = readdirSync(join(ROOT, 'src/games'));
const DEPENDENCIES = ['@noble/hashes', 'fastest-levenshtein', 'uuid', 'valibot'];
const FOLDERS = ['dist/kernel', 'dist/games', 'dist/esm/kernel', 'dist/esm/games', 'dist/browser'];
const SERVER_ONLY = /games[\\/][^\\/]+[\\/](graphql|entities|module\.|demo\.)/;

const pick = (object, keys) => Object.fromEntries(keys.map((key) => [key, object[key]]));

const manifest = {
  name: 'rulekeeper-rules',
  description: "Rulekeeper's two games, to run in Node or a browser with no server.",
  ...pick(main, ['version', 'type', 'engines', 'sideEffects']),
  exports: pick(main.exports, [...GAMES.map((game) => `./${game}`), './package.json']),
  typesVersions: { '*': pick(main.typesVersions['*'], GAMES) },
  dependencies: pick(main.dependencies, DEPENDENCIES),
};

const folder = mkdtempSync(join(tmpdir(), 'rulekeeper-rules-'));
try {
  const filter = (path) => !SERVER_ONLY.test(relative(ROOT, path));
  for (const part of FOLDERS) cpSync(join(ROOT, part), join(folder, part), { recursive: true, filter });
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest, null, 2));
  writeFileSync(
    join(folder, 'README.md'),
    `# rulekeeper-rules\n\n${manifest.description} Its entry points are those of the \`rulekeeper\` package, whose docs/embedding.md describes them.\n`,
  );
  execFileSync('npm', ['pack', folder, '--loglevel=warn', ...process.argv.slice(2)], { stdio: 'inherit' });
} finally {
  rmSync(folder, { recursive: true });
}
