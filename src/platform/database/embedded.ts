import { PGlite } from '@electric-sql/pglite';
import { tryLock } from 'fs-native-extensions';
import { closeSync, existsSync, openSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Duplex } from 'node:stream';
import { StartUpError } from '../errors/start-up-error';
import { makeEmptyCluster } from './empty-cluster';
import { flush, flushingOptions, flushTree, makeFolder } from './flushing';
import { InProcessSocket } from './in-process-socket';

/** The `DATA_DIR` that keeps nothing. */
export const IN_MEMORY = 'memory://';

const SETTINGS = [
  // The usual 128 MB would only repeat what the operating system caches.
  'shared_buffers=16MB',
  // A checkpoint then deletes the log before it, where it would keep those files for reuse.
  'wal_recycle=off',
  // Lesser messages may quote a user's text, which must not be taken for the database giving up.
  'log_min_messages=fatal',
];

export interface Embedded {
  stream: () => Duplex;
  close(): Promise<void>;
}

export async function openEmbedded(directory: string): Promise<Embedded> {
  const lock = directory === IN_MEMORY ? undefined : lockDirectory(directory);
  const unlock = () => lock !== undefined && closeSync(lock);
  try {
    const database = await (lock === undefined ? PGlite.create(IN_MEMORY) : openCluster(directory));
    return {
      stream: () => new InProcessSocket(database),
      close: () => database.close().finally(unlock),
    };
  } catch (error) {
    unlock();
    throw error;
  }
}

async function openCluster(directory: string): Promise<PGlite> {
  let running = false;
  let complaint: string | undefined;
  const onStderr = (line: string) => {
    complaint = /^[^"]*?\b(?:PANIC|FATAL): +(.*)/.exec(line)?.[1] ?? complaint;
    if (running && complaint !== undefined) exitFor(complaint, directory);
    return false;
  };
  const options = flushingOptions(await ensureCluster(directory), SETTINGS);
  const database = await PGlite.create({ ...options, onStderr }).catch((error: unknown) => {
    throw complaint === undefined ? error : new Error(complaint, { cause: error });
  });
  running = true;
  return database;
}

/** PostgreSQL has given up, as it must when it cannot write its log. PGlite would spin on this thread for good. */
function exitFor(complaint: string, directory: string): never {
  console.error(
    `rulekeeper: The embedded database in DATA_DIR ${resolve(directory)} has stopped: ${complaint}. ` +
      'No acknowledged command is lost. Mend the cause, and start again.',
  );
  process.exit(1);
}

/** Made aside and then moved, so that a crash during the first start leaves no half-made database. */
async function ensureCluster(directory: string): Promise<string> {
  const cluster = resolve(directory, 'postgres');
  if (!existsSync(cluster)) {
    const aside = `${cluster}.new`;
    rmSync(aside, { recursive: true, force: true });
    await makeEmptyCluster(aside);
    flushTree(aside);
    renameSync(aside, cluster);
    flush(directory, 'folder');
  }
  return cluster;
}

/** Two processes on one directory lose commits. The operating system frees this lock the moment its holder dies. */
function lockDirectory(directory: string): number {
  makeFolder(directory);
  const file = openSync(join(directory, 'lock'), 'a+');
  if (tryLock(file)) return file;
  closeSync(file);
  throw new StartUpError(
    `DATA_DIR ${resolve(directory)} is in use by another Rulekeeper. Stop that one first.`,
  );
}
