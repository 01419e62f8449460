const { availableParallelism } = require('node:os');

const IN_PROCESS = ['<rootDir>/test/rules', '<rootDir>/test/api'];
const SLOW = ['<rootDir>/test/slow', '<rootDir>/test/browser'];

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
    { ...shared, displayName: 'slow', roots: SLOW },
  ],
};
