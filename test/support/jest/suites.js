// Which test files each of Jest's projects runs. docs/testing.md says why.
const { readdirSync, readFileSync } = require('node:fs');
const { join } = require('node:path');

const TESTS = join(__dirname, '../..');

const filesIn = (...folders) =>
  folders
    .flatMap((folder) =>
      readdirSync(join(TESTS, folder), { recursive: true }).map((file) => `${folder}/${file}`),
    )
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => file.endsWith('.test.ts'))
    .sort();

const mentions = (file, pattern) => pattern.test(readFileSync(join(TESTS, file), 'utf8'));

/** The sweeps, and the trials of faults and of other people's programs. */
const BEFORE_A_RELEASE =
  /^slow\/(bad-input|heap|history|hosted|pooler|sweep|timeouts|undo-random-play|webhook-crash|webkit)\./;

/** Seeded random play. The simulation and the walks through every form stay in CI. */
const RANDOM_PLAY = /^rules\/.*\/(random-play|edited|families)\.long\./;

/** Between them these send each kind of statement, which PostgreSQL might take otherwise than the embedded database. */
const STATEMENTS =
  /^api\/(platform\/(automatic-backups|entities|one-revision|reading|storage|undo)|saves\/|story\/|webhooks\/delivery)/;

const isLong = (file) => file.endsWith('.long.test.ts');

const SUITES = {
  quick: () => filesIn('rules', 'api').filter((file) => !isLong(file)),
  long: () => filesIn('rules', 'api').filter((file) => isLong(file) && !RANDOM_PLAY.test(file)),
  postgres: () =>
    filesIn('api').filter(
      (file) => STATEMENTS.test(file) || mentions(file, /describeOnPostgres|POSTGRES_URL/),
    ),
  slow: () => filesIn('slow', 'browser').filter((file) => !BEFORE_A_RELEASE.test(file)),
  release: () =>
    filesIn('slow', 'rules').filter((file) => BEFORE_A_RELEASE.test(file) || RANDOM_PLAY.test(file)),
};

/** Loading the third game adds it to the schema for good, so such a file cannot share its modules. */
const needsOwnModules = (file) => !/^(rules|api)\//.test(file) || mentions(file, /\/marbles['/]/);

/** A suite's files, as paths under test/. */
function filesOf(suite) {
  const all = SUITES[suite]();
  return { all, alone: all.filter(needsOwnModules), batched: all.filter((file) => !needsOwnModules(file)) };
}

module.exports = { filesOf, SUITE_NAMES: Object.keys(SUITES), TESTS };
