import { PGlite } from '@electric-sql/pglite';
import { tryLock } from 'fs-native-extensions';
import { closeSync, existsSync, mkdirSync, openSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Duplex } from 'node:stream';
import { StartUpError } from '../errors/start-up-error';

/** The `DATA_DIR` that keeps nothing. */
export const IN_MEMORY = 'memory://';

const TERMINATE = 'X'.charCodeAt(0);

/** Stands where `pg` expects a socket, so the embedded database shares the real driver's code path and opens no port. */
class InProcessSocket extends Duplex {
  constructor(private readonly database: PGlite) {
    super();
  }

  connect(): this {
    // Every connection is the same session, so it must forget what the last one prepared.
    this.database.exec('ROLLBACK; DEALLOCATE ALL').then(
      () => this.emit('connect'),
      (error: unknown) => this.destroy(error as Error),
    );
    return this;
  }

  setNoDelay = () => this;
  setKeepAlive = () => this;
  ref = () => this;
  unref = () => this;

  override _read(): void {
    // Replies are pushed as they come.
  }

  override _writev(chunks: { chunk: Buffer }[], done: (error?: Error) => void): void {
    const bytes = Buffer.concat(chunks.map(({ chunk }) => chunk));
    if (bytes[0] === TERMINATE) {
      this.push(null);
      return done();
    }
    this.database
      .runExclusive(() => this.database.execProtocolRaw(bytes))
      .then((reply) => {
        if (reply.length > 0) this.push(Buffer.from(reply));
        done();
      }, done);
  }
}

export interface Embedded {
  stream: () => Duplex;
  close(): Promise<void>;
}

export async function openEmbedded(directory: string): Promise<Embedded> {
  const lock = directory === IN_MEMORY ? undefined : lockDirectory(directory);
  const unlock = () => lock !== undefined && closeSync(lock);
  try {
    const database = await PGlite.create(lock === undefined ? IN_MEMORY : await ensureCluster(directory));
    return {
      stream: () => new InProcessSocket(database),
      close: () => database.close().finally(unlock),
    };
  } catch (error) {
    unlock();
    throw error;
  }
}

/** Made aside and then moved, so that a crash during the first start leaves no half-made database. */
async function ensureCluster(directory: string): Promise<string> {
  const cluster = resolve(directory, 'postgres');
  if (!existsSync(cluster)) {
    const aside = `${cluster}.new`;
    rmSync(aside, { recursive: true, force: true });
    await (await PGlite.create(aside)).close();
    renameSync(aside, cluster);
  }
  return cluster;
}

/** Two processes on one directory lose commits. The operating system frees this lock the moment its holder dies. */
function lockDirectory(directory: string): number {
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  const file = openSync(join(directory, 'lock'), 'a+');
  if (tryLock(file)) return file;
  closeSync(file);
  throw new StartUpError(
    `DATA_DIR ${resolve(directory)} is in use by another Rulekeeper. Stop that one first.`,
  );
}
