const { exports: entries } = require('../package.json');

/** The games that the package exports for embedders. One that only the server plays has no entry point. */
const EMBEDDED_GAMES = Object.values(entries).flatMap(
  (entry) => /^\.\/dist\/games\/([^/]+)\//.exec(entry.require?.default ?? '')?.[1] ?? [],
);

module.exports = { EMBEDDED_GAMES };
