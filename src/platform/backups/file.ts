import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { constants, createGunzip, createGzip } from 'node:zlib';
import * as v from 'valibot';
import { flush } from '../database/flushing';
import { StartUpError } from '../errors/start-up-error';

// A backup is gzipped lines of JSON: a heading, then each table's rows in batches. Gzip's own checksum and length
// show a file that was changed or cut short.

export const BACKUP_FORMAT = { format: 'rulekeeper.backup', version: 1 } as const;

const headingShape = v.object({
  format: v.literal(BACKUP_FORMAT.format),
  version: v.number(),
  madeAt: v.pipe(v.string(), v.isoTimestamp()),
  /** The migrations that the database had had, oldest first. */
  migrations: v.array(v.string()),
  /** How many rows each table holds. */
  tables: v.record(v.string(), v.number()),
});
const batchShape = v.object({
  table: v.string(),
  columns: v.array(v.string()),
  /** Each value is as PostgreSQL writes it in text, which every version reads back exactly. */
  rows: v.array(v.array(v.nullable(v.string()))),
});

export type Heading = v.InferOutput<typeof headingShape>;
export type Batch = v.InferOutput<typeof batchShape>;

/** The file appears whole and flushed, or not at all. Only its owner can read it, since it holds every secret. */
export async function writeBackupFile(path: string, lines: AsyncIterable<Heading | Batch>): Promise<void> {
  const aside = `${path}.partial`;
  async function* text() {
    for await (const line of lines) yield `${JSON.stringify(line)}\n`;
  }
  try {
    await rm(aside, { force: true });
    await pipeline(
      text,
      createGzip({ level: constants.Z_BEST_SPEED }),
      createWriteStream(aside, { flags: 'wx', mode: 0o600, flush: true }),
    );
    await rename(aside, path);
    flush(dirname(path), 'folder');
  } catch (error) {
    await rm(aside, { force: true });
    throw error;
  }
}

export interface BackupFile {
  heading: Heading;
  batches: AsyncIterable<Batch>;
}

export async function readBackupFile(path: string): Promise<BackupFile> {
  const refuse = (fault: string): never => {
    throw new StartUpError(`${path} ${fault}.`);
  };
  const notABackup = () =>
    refuse("is not a file that `rulekeeper backup` wrote. For a campaign's export, use `rulekeeper import`");

  async function* readLines(): AsyncGenerator<unknown, void> {
    const input = createGunzip();
    pipeline(createReadStream(path), input).catch(() => undefined);
    try {
      for await (const line of createInterface({ input })) yield JSON.parse(line);
    } catch (error) {
      const { message, syscall } = error as NodeJS.ErrnoException;
      if (syscall) refuse(`cannot be read: ${message}`);
      if (message === 'incorrect header check') notABackup();
      refuse(`is damaged or cut short (${error instanceof SyntaxError ? 'a line is not JSON' : message})`);
    } finally {
      input.destroy();
    }
  }
  const lines = readLines();
  const { value: heading } = await lines.next();
  if (!v.is(headingShape, heading)) return notABackup();
  if (heading.version > BACKUP_FORMAT.version)
    refuse('was written by a newer Rulekeeper. Upgrade to restore it');

  async function* batches({ tables }: Heading): AsyncGenerator<Batch> {
    const missing = new Map(Object.entries(tables));
    for await (const line of lines) {
      if (!v.is(batchShape, line)) return refuse('is damaged (a line holds no rows)');
      missing.set(line.table, (missing.get(line.table) ?? 0) - line.rows.length);
      yield line;
    }
    for (const [table, rows] of missing) if (rows !== 0) refuse(`is damaged (rows of ${table} are missing)`);
  }
  return { heading, batches: batches(heading) };
}
