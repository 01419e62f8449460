const { readdirSync } = require('node:fs');
const { basename, join } = require('node:path');
const { filesOf, TESTS } = require('./suites');

/**
 * Runs one share of a suite's files, each as a `describe`. Jest loads every module afresh for each test file,
 * which takes longer than most files' tests. In a batch they are loaded once.
 */
module.exports = function runBatch(batchFile) {
  const batches = readdirSync(join(TESTS, 'batches')).sort();
  const place = batches.indexOf(basename(batchFile));
  const files = filesOf(globalThis.SUITE).batched.filter((_, index) => index % batches.length === place);
  describe.each(files)('test/%s', (file) => {
    afterAll(() => jest.restoreAllMocks());
    require(join(TESTS, file));
  });
};
