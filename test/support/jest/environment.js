const { readFileSync } = require('node:fs');
const { TestEnvironment } = require('jest-environment-node');

const IN_MEMORY = 'memory://';
let imageBlob;

/**
 * PGlite, loaded once for each worker and outside Jest's sandbox, so that its WebAssembly is compiled once.
 * A database in memory starts from the migrated image, since making a new one takes seconds.
 */
function loadPglite() {
  const pglite = require('@electric-sql/pglite');
  class PGlite extends pglite.PGlite {
    static create(first, second) {
      const options = typeof first === 'string' ? { dataDir: first, ...second } : { ...first };
      const image = process.env.TEST_DATABASE_IMAGE;
      if (!image || options.dataDir !== IN_MEMORY) return super.create(options);
      imageBlob ??= new Blob([readFileSync(image)]);
      // Clearing the usual 128 MB of buffers would be half of the start.
      const startParams = [...PGlite.defaultStartParams, '-c', 'shared_buffers=8MB'];
      return super.create({ loadDataDir: imageBlob, startParams, ...options });
    }
  }
  return { ...pglite, PGlite };
}

module.exports = class extends TestEnvironment {
  constructor(...args) {
    super(...args);
    this.global.loadPglite = loadPglite;
  }
};
