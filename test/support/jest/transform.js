const { createTransformer } = require('@swc/jest');

const swc = createTransformer({
  // Inline, a map would be read and scanned again each time that its module is loaded.
  sourceMaps: true,
  jsc: {
    target: 'es2023',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true, useDefineForClassFields: false },
  },
});

module.exports = {
  ...swc,
  // Jest's own settings list the test files. Were they in the key, adding a test would compile everything again.
  getCacheKey: (source, path, options) => swc.getCacheKey(source, path, { ...options, configString: '' }),
};
