const RULES = '^src/(kernel/|games/[^/]+/(actions/|content/|services/|index\\.ts|game\\.ts|table\\.ts))';

// The platform's folders, from the bottom up. Each may import only from those before it.
const LAYERS = [
  'errors',
  'config',
  'scheduling',
  'budget',
  'database',
  'backups',
  'store',
  'runtime',
  'auth',
  'commands',
  'queries',
  'campaigns',
  'events',
  'jobs',
  'saves',
  'webhooks',
  'graphql',
  'http',
  'live',
  'web',
  'service\\.ts',
  'cli',
];

module.exports = {
  forbidden: [
    ...LAYERS.map((layer, index) => ({
      name: 'platform-layers',
      severity: 'error',
      from: { path: `^src/platform/${layer}(/|$)` },
      to: { path: '^src/platform/', pathNot: `^src/platform/(${LAYERS.slice(0, index + 1).join('|')})(/|$)` },
    })),
    {
      name: 'rules-run-anywhere',
      comment: 'Embedders load the rules in browsers, with no server.',
      severity: 'error',
      from: { path: RULES },
      to: { pathNot: [RULES, 'node_modules/(valibot|uuid|fastest-levenshtein|@noble/hashes)/'] },
    },
    {
      name: 'client-loads-no-server',
      severity: 'error',
      from: { path: '^src/client/' },
      to: {
        path: '^src/',
        pathNot: [
          '^src/client/',
          '^src/kernel/(text/(names|direction)|input/(chat-line|dice|money|reading))[.]ts',
        ],
      },
    },
    {
      name: 'play-page-is-a-client',
      comment: 'The page may use what any tool may use, and so can hold no rule.',
      severity: 'error',
      from: { path: '^web/' },
      to: { pathNot: ['^web/', '^node_modules/', '^src/client/index[.]ts'] },
    },
    {
      name: 'discord-knows-no-game',
      severity: 'error',
      from: { path: '^src/discord/' },
      to: { path: '^src/(games/|demo/|app\\.ts)' },
    },
    {
      name: 'discord-loads-only-with-a-token',
      severity: 'error',
      from: { path: '^src/', pathNot: '^src/discord/' },
      to: { path: '^src/discord/|node_modules/@discordjs/', dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'screens-stand-alone',
      severity: 'error',
      from: { path: '^web/([^/]+)/' },
      to: { path: '^web/(century|fate)/', pathNot: '^web/$1/' },
    },
    {
      name: 'games-stand-alone',
      severity: 'error',
      from: { path: '^src/games/([^/]+)/' },
      to: { path: '^src/games/', pathNot: '^src/games/$1/' },
    },
    {
      name: 'platform-knows-no-game',
      severity: 'error',
      from: { path: '^src/(platform|kernel)/' },
      to: { path: '^src/(games/|app\\.ts)' },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true },
    },
    { name: 'no-unresolved', severity: 'error', from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.imports.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['require', 'node', 'default'] },
  },
};
