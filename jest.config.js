const { readdirSync, readFileSync } = require('node:fs');
const { availableParallelism } = require('node:os');
const { join } = require('node:path');

const IN_PROCESS = ['<rootDir>/test/rules', '<rootDir>/test/api'];
const SLOW = ['<rootDir>/test/slow', '<rootDir>/test/browser'];

/** The sweeps and the trials of faults and of other people's programs, in test/slow. See docs/testing.md. */
const BEFORE_A_RELEASE = [
  'bad-input',
  'heap',
  'history',
  'hosted',
  'pooler',
  'sweep',
  'timeouts',
  'undo-random-play',
  'webhook-crash',
  'webkit',
].map((name) => `/test/slow/${name}.test.ts`);

/** Between them these send each kind of statement, which PostgreSQL might take otherwise than the embedded database. */
const STATEMENTS =
  /^(platform.(automatic-backups|entities|one-revision|reading|storage|undo)|saves.|story.|webhooks.delivery)/;

/** The API tests that run on PostgreSQL too: those, and any with a part that one connection cannot show. */
const ON_POSTGRES = readdirSync(join(__dirname, 'test/api'), { recursive: true })
  .filter((file) => file.endsWith('.test.ts'))
  .filter(
    (file) =>
      STATEMENTS.test(file) ||
      /describeOnPostgres|POSTGRES_URL/.test(readFileSync(join(__dirname, 'test/api', file), 'utf8')),
  )
  .map((file) => `**/test/api/${file.replaceAll('\\', '/')}`);

const shared = {
  testMatch: ['**/*.test.ts'],
  testEnvironment: '<rootDir>/test/support/jest/environment.js',
  moduleNameMapper: { '^@electric-sql/pglite$': '<rootDir>/test/support/jest/pglite.js' },
  // A global is slow to look up from inside Jest's sandbox. These are handed to each module instead.
  sandboxInjectedGlobals: [
    'Array',
    'Map',
    'Math',
    'Number',
    'Object',
    'Reflect',
    'Set',
    'String',
    'Symbol',
    'WeakMap',
  ],
  setupFiles: ['<rootDir>/test/support/seed.ts'],
  transform: {
    '\\.ts$': [
      '@swc/jest',
      {
        // Inline, a map would be read and scanned again with its module for every test file.
        sourceMaps: true,
        jsc: {
          target: 'es2023',
          parser: { syntax: 'typescript', decorators: true },
          transform: { legacyDecorator: true, useDefineForClassFields: false },
        },
      },
    ],
  },
};

module.exports = {
  // Each worker holds a database of its own.
  maxWorkers: Math.min(4, availableParallelism()),
  globalSetup: '<rootDir>/test/support/jest/set-up.js',
  // Only a net for hangs: no test measures time.
  testTimeout: 120_000,
  workerIdleMemoryLimit: '1500MB',
  // The scripts follow --selectProjects with another flag, or it would take a test's path for a project.
  projects: [
    { ...shared, displayName: 'quick', roots: IN_PROCESS, testPathIgnorePatterns: ['\\.long\\.test'] },
    { ...shared, displayName: 'long', roots: IN_PROCESS, testMatch: ['**/*.long.test.ts'] },
    { ...shared, displayName: 'slow', roots: SLOW, testPathIgnorePatterns: BEFORE_A_RELEASE },
    {
      ...shared,
      displayName: 'release',
      roots: SLOW,
      testMatch: BEFORE_A_RELEASE.map((path) => `**${path}`),
    },
    // Without a server, these would only run a second time on the embedded database.
    ...(process.env.TEST_DATABASE_URL
      ? [{ ...shared, displayName: 'postgres', roots: IN_PROCESS, testMatch: ON_POSTGRES }]
      : []),
  ],
};
