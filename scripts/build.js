// Makes dist. With --if-stale it does nothing when dist was built from the same files.
// Only Node's own modules are loaded before that test, so a start with nothing to do is quick.
const { createHash } = require('node:crypto');
const {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} = require('node:fs');
const { join } = require('node:path');
const { runLanes, tsc } = require('./lanes');

const INPUTS = [
  'src',
  'web',
  'integrations',
  'migrations',
  'scripts',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'tsconfig.build.json',
];
const STAMP = 'dist/.built-from';

const filesIn = (path) =>
  statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesIn(join(path, name))) : [path];

function fingerprint() {
  const hash = createHash('sha256');
  for (const file of INPUTS.flatMap(filesIn).sort()) hash.update(`${file}\0`).update(readFileSync(file));
  return hash.digest('hex');
}

async function build(stamp) {
  // Standard output is left alone: `npm pack --json` runs this.
  console.error('Building Rulekeeper...');
  rmSync('dist', { recursive: true, force: true });
  const scripts = (...names) => names.map((name) => [`scripts/${name}.js`]);
  // `npm run typecheck` checks the types; doing it here too would slow every first start.
  const compile = (project) => tsc('-p', project, '--noCheck');
  const built = await runLanes(
    [['--import', 'tsx', 'scripts/client-types.ts'], compile('tsconfig.build.json')],
    [
      ...scripts('build-empty-cluster', 'build-esm', 'copy-explorer', 'build-web', 'build-foundry'),
      compile('migrations'),
    ],
  );
  if (!built || !(await runLanes(scripts('copy-gql-tada')))) return;
  chmodSync('dist/cli.js', 0o755);
  writeFileSync(STAMP, stamp);
}

process.chdir(join(__dirname, '..'));
const stamp = fingerprint();
const current = existsSync(STAMP) && readFileSync(STAMP, 'utf8') === stamp;
if (!current || !process.argv.includes('--if-stale')) void build(stamp);
