// Stands for @electric-sql/pglite in tests. See environment.js.
module.exports = globalThis.loadPglite();
