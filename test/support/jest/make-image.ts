// Writes an empty, migrated embedded database to the file that it is given.
import { PGlite } from '@electric-sql/pglite';
import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pino } from 'pino';
import { readSettings } from '../../../src/platform/config/settings';
import { openDatabase } from '../../../src/platform/database/database';

async function makeImage(folder, image) {
  await (await openDatabase(readSettings({ DATA_DIR: folder }), pino({ level: 'silent' }))).close();
  const database = await PGlite.create(join(folder, 'postgres'));
  const dump = await database.dumpDataDir('none');
  await database.close();
  // Moved into place whole, since another run may be reading it.
  writeFileSync(join(folder, 'image.tar'), Buffer.from(await dump.arrayBuffer()));
  renameSync(join(folder, 'image.tar'), image);
}

void makeImage(process.argv[2], process.argv[3]);
