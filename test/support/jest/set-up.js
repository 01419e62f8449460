const { execFileSync } = require('node:child_process');
const { createHash } = require('node:crypto');
const { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } = require('node:fs');
const { join } = require('node:path');

const ROOT = join(__dirname, '../../..');
const CACHE = join(ROOT, 'node_modules/.cache/rulekeeper');
const MIGRATIONS = join(ROOT, 'migrations');

/** Makes the migrated image that each embedded database starts from, unless it has one of these migrations. */
module.exports = () => {
  if (process.env.TEST_DATABASE_URL) return;
  const hash = createHash('sha256').update(
    require('../../../package.json').dependencies['@electric-sql/pglite'],
  );
  for (const file of readdirSync(MIGRATIONS)) hash.update(readFileSync(join(MIGRATIONS, file)));
  const image = join(CACHE, `${hash.digest('hex')}.tar`);
  if (!existsSync(image)) {
    rmSync(CACHE, { recursive: true, force: true });
    mkdirSync(CACHE, { recursive: true });
    const folder = mkdtempSync(join(CACHE, 'data-'));
    const script = join(__dirname, 'make-image.ts');
    execFileSync(process.execPath, ['--import', 'tsx', script, folder, image], {
      cwd: ROOT,
      stdio: 'inherit',
    });
    rmSync(folder, { recursive: true });
  }
  process.env.TEST_DATABASE_IMAGE = image;
};
