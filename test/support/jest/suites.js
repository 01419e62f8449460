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

/** What would take CI past its time. It plays one evening of each game in the browser, and leaves these for a release. */
const BEFORE_A_RELEASE = [
  // The sweeps, and seeded random play.
  /^slow\/(bad-input|sweep|undo-random-play|twins\/twins)\./,
  /^(api|rules)\/(.*\/)?(blind-forms|edited|families|limits|random-play|simulation)\.long\./,
  // Faults, and other people's programs.
  /^slow\/(backups|compose|discord|embedded|heap|history|hosted|pooler|timeouts|webhook-crash|webkit)\./,
  /^browser\/(explorer|foundry|owlbear)\./,
  // The longer walks through the page.
  /^browser\/play\/(century-actions|century-evening|fate-family|fate-table|form-walk|home|refreshing|table)\./,
];

const isForRelease = (file) => BEFORE_A_RELEASE.some((pattern) => pattern.test(file));

/** Between them these send each kind of statement, which PostgreSQL might take otherwise than the embedded database. */
const STATEMENTS =
  /^api\/(platform\/(automatic-backups|entities|one-revision|reading|storage|undo)|saves\/|story\/|webhooks\/delivery)/;

const isLong = (file) => file.endsWith('.long.test.ts');

const SUITES = {
  quick: () => filesIn('rules', 'api').filter((file) => !isLong(file)),
  long: () => filesIn('rules', 'api').filter((file) => isLong(file) && !isForRelease(file)),
  postgres: () =>
    filesIn('api').filter(
      (file) => STATEMENTS.test(file) || mentions(file, /describeOnPostgres|POSTGRES_URL/),
    ),
  slow: () => filesIn('slow', 'browser').filter((file) => !isForRelease(file)),
  release: () => filesIn('rules', 'api', 'slow', 'browser').filter(isForRelease),
};

/** Loading the third game adds it to the schema for good, so such a file cannot share its modules. */
const needsOwnModules = (file) => !/^(rules|api)\//.test(file) || mentions(file, /\/marbles['/]/);

/** A suite's files, as paths under test/. */
function filesOf(suite) {
  const all = SUITES[suite]();
  return { all, alone: all.filter(needsOwnModules), batched: all.filter((file) => !needsOwnModules(file)) };
}

module.exports = { filesOf, SUITE_NAMES: Object.keys(SUITES), TESTS };
