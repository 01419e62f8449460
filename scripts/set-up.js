// Brings a fresh or updated clone up to date, so that `npm start` and `npm test` need no earlier step.
const { execSync } = require('node:child_process');
const { statSync } = require('node:fs');

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const run = (command) => execSync(command, { stdio: 'inherit' });

try {
  if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
    run('npm ci --include=dev --ignore-scripts --prefer-offline --no-audit --no-fund');
  }
  if (!process.argv.includes('--no-build')) run('node scripts/build.js --if-stale');
} catch (error) {
  // The step has already said what went wrong.
  process.exitCode = error.status ?? 1;
}
