import { PGlite } from '@electric-sql/pglite';
import { unzipSync } from 'fflate';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Made by `scripts/build-empty-cluster.js`, since `initdb` would be most of a first start's time and memory. */
const BUILT = join(__dirname, 'empty-cluster.zip');

/** Fills a new folder with the files of a PostgreSQL that holds nothing. */
export async function makeEmptyCluster(folder: string): Promise<void> {
  // Run from its source, the server has no build to take them from.
  if (!existsSync(BUILT)) return (await PGlite.create(folder)).close();
  mkdirSync(folder, { mode: 0o700 });
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(BUILT)))) {
    if (name.endsWith('/')) mkdirSync(join(folder, name), { recursive: true, mode: 0o700 });
    else writeFileSync(join(folder, name), bytes, { mode: 0o600 });
  }
}
