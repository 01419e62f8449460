// Runs the embedded database's `initdb`, and packs what it made for a server's first start to unpack.
const { PGlite } = require('@electric-sql/pglite');
const { zipSync } = require('fflate');
const { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { dirname, join } = require('node:path');

const TARGET = 'dist/platform/database/empty-cluster.zip';

const treeOf = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { withFileTypes: true }).map((entry) => {
      const path = join(folder, entry.name);
      return [entry.name, entry.isDirectory() ? treeOf(path) : readFileSync(path)];
    }),
  );

async function main() {
  const folder = mkdtempSync(join(tmpdir(), 'rulekeeper-cluster-'));
  try {
    await (await PGlite.create(folder)).close();
    mkdirSync(dirname(TARGET), { recursive: true });
    writeFileSync(TARGET, zipSync(treeOf(folder), { level: 3 }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

// The folder would otherwise keep the time zone of the machine that built it.
process.env.TZ = 'UTC';
void main();
