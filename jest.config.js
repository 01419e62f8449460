const { createHash } = require('node:crypto');
const { availableParallelism } = require('node:os');
const { filesOf, SUITE_NAMES } = require('./test/support/jest/suites');

const namesAPath = process.argv.slice(2).some((argument) => /(^|[\\/])test[\\/]|\.test\b/.test(argument));

/** A whole suite runs in batches, unless it has too few files to gain by it. Given a path, Jest runs those files one by one. */
function testMatchOf(suite) {
  const { all, alone, batched } = filesOf(suite);
  const files = namesAPath || batched.length < 10 ? all : [...alone, 'batches/*.test.js'];
  return files.map((file) => `**/test/${file}`);
}

const shared = {
  // One id for all the projects of a checkout, so that they share what has been compiled.
  id: createHash('sha256').update(__dirname).digest('hex').slice(0, 32),
  roots: ['<rootDir>/test'],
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
  transform: { '\\.ts$': '<rootDir>/test/support/jest/transform.js' },
};

module.exports = {
  // Each worker holds a database of its own.
  maxWorkers: Math.min(4, availableParallelism()),
  globalSetup: '<rootDir>/test/support/jest/set-up.js',
  // Only a net for hangs: no test measures time.
  testTimeout: 120_000,
  workerIdleMemoryLimit: '1500MB',
  // The scripts follow --selectProjects with another flag, or it would take a test's path for a project.
  projects: SUITE_NAMES
    // Without a server, `postgres` would only run its files a second time on the embedded database.
    .filter((suite) => suite !== 'postgres' || process.env.TEST_DATABASE_URL)
    .map((suite) => ({
      ...shared,
      displayName: suite,
      globals: { SUITE: suite },
      testMatch: testMatchOf(suite),
    })),
};
