import { randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { setImmediate as letOthersIn } from 'node:timers/promises';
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
  /** Set if it holds this campaign alone. */
  campaignId: v.optional(v.pipe(v.string(), v.uuid())),
  /** Tells whether the database has changed since. */
  fingerprint: v.optional(v.string()),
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

/** Holds batches to the counts in a heading. */
function tallyOf({ tables }: Heading) {
  const missing = new Map(Object.entries(tables));
  return {
    add: ({ table, rows }: Batch) => missing.set(table, (missing.get(table) ?? 0) - rows.length),
    miscounted: () => [...missing].find(([, rows]) => rows !== 0)?.[0],
  };
}

/** The file appears whole and flushed, or not at all. Only its owner can read it, since it holds every secret. */
export async function writeBackupFile(
  path: string,
  heading: Heading,
  parts: AsyncIterable<Batch>[],
): Promise<void> {
  // Replicas may share a folder.
  const aside = `${path}.${randomUUID()}.partial`;
  async function* text() {
    const tally = tallyOf(heading);
    yield `${JSON.stringify(heading)}\n`;
    for (const part of parts) {
      for await (const batch of part) {
        tally.add(batch);
        yield `${JSON.stringify(batch)}\n`;
        await letOthersIn();
      }
    }
    const table = tally.miscounted();
    if (table) throw new Error(`The rows of ${table} changed while they were being copied.`);
  }
  try {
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
  /** For a reader that does not go on to the batches. */
  close(): Promise<unknown>;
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

  async function* batches(tally: ReturnType<typeof tallyOf>): AsyncGenerator<Batch> {
    for await (const line of lines) {
      if (!v.is(batchShape, line)) return refuse('is damaged (a line holds no rows)');
      tally.add(line);
      yield line;
    }
    const table = tally.miscounted();
    if (table) refuse(`is damaged (rows of ${table} are missing)`);
  }
  return { heading, batches: batches(tallyOf(heading)), close: () => lines.return() };
}

export async function readHeading(path: string): Promise<Heading> {
  const file = await readBackupFile(path);
  await file.close();
  return file.heading;
}
