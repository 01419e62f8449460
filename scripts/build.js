// Makes dist. With --if-stale it does nothing when dist was built from the same files.
// Only Node's own modules are loaded before that test, so a start with nothing to do is quick.
const { execFileSync, spawn } = require('node:child_process');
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
const node = (...args) => execFileSync(process.execPath, args, { stdio: 'inherit' });

function fingerprint() {
  const hash = createHash('sha256');
  for (const file of INPUTS.flatMap(filesIn).sort()) hash.update(`${file}\0`).update(readFileSync(file));
  return hash.digest('hex');
}

function build(stamp) {
  // Standard output is left alone: `npm pack --json` runs this.
  console.error('Building Rulekeeper...');
  rmSync('dist', { recursive: true, force: true });
  // It needs nothing from the other steps, so it runs beside them.
  const cluster = spawn(process.execPath, ['scripts/build-empty-cluster.js'], { stdio: 'inherit' });
  node('--import', 'tsx', 'scripts/client-types.ts');
  // `npm run typecheck` checks the types; doing it here too would slow every first start.
  node(require.resolve('typescript/bin/tsc'), '-p', 'tsconfig.build.json', '--noCheck');
  node(require.resolve('typescript/bin/tsc'), '-p', 'migrations', '--noCheck');
  chmodSync('dist/cli.js', 0o755);
  node('scripts/build-esm.js');
  node('scripts/copy-gql-tada.js');
  node('scripts/copy-explorer.js');
  node('scripts/build-web.js');
  node('scripts/build-foundry.js');
  cluster.on('exit', (code) => {
    if (code === 0) writeFileSync(STAMP, stamp);
    else process.exitCode = 1;
  });
}

process.chdir(join(__dirname, '..'));
const stamp = fingerprint();
const current = existsSync(STAMP) && readFileSync(STAMP, 'utf8') === stamp;
if (!current || !process.argv.includes('--if-stale')) build(stamp);
