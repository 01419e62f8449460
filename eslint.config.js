const js = require('@eslint/js');
const { defineConfig } = require('eslint/config');
const hooks = require('eslint-plugin-react-hooks');
const globals = require('globals');
const ts = require('typescript-eslint');

module.exports = defineConfig(
  { ignores: ['dist', 'data', 'coverage', 'schema'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['examples/browser/page.mjs'], languageOptions: { globals: globals.browser } },
  { files: ['web/browser/worker.js'], languageOptions: { globals: globals.serviceworker } },
  { files: ['**/*.{ts,mts}'], extends: [ts.configs.recommended] },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { project: 'tsconfig.build.json', tsconfigRootDir: __dirname } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      // GraphQL classes describe plain data, and are rarely constructed.
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
      '@typescript-eslint/no-confusing-void-expression': 'off',
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['src/kernel/**/*.ts', 'src/games/**/*.ts'],
    // `readEach` and the referee catch the signal only to pass it on, and a file is checked wholly in memory.
    ignores: ['src/kernel/state/source.ts', 'src/kernel/referee/referee.ts', 'src/kernel/saves/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'CatchClause',
          message:
            'A rule must not catch: a read throws NotLoaded so that the server can fetch what it asked for.',
        },
      ],
    },
  },
  {
    files: ['web/**/*.{ts,tsx}'],
    extends: [ts.configs.strictTypeChecked, hooks.configs['recommended-latest']],
    languageOptions: { parserOptions: { project: 'web/tsconfig.json', tsconfigRootDir: __dirname } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': 'off',
      // It takes for needless the `'' as Choice` from which a form's type is inferred.
      '@typescript-eslint/no-unnecessary-type-assertion': 'off',
      'react-hooks/exhaustive-deps': 'error',
    },
  },
  { files: ['test/**/*.{ts,js}'], languageOptions: { globals: globals.jest } },
  {
    files: ['test/**/*.ts', 'scripts/check-package/consumer/*.mts'],
    rules: {
      '@typescript-eslint/no-explicit-any': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
);
