import type { PGlite } from '@electric-sql/pglite';
import { Duplex } from 'node:stream';

const TERMINATE = 'X'.charCodeAt(0);

/** Stands where `pg` expects a socket, so the embedded database shares the real driver's code path and opens no port. */
export class InProcessSocket extends Duplex {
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
