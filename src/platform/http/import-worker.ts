import { GraphQLError } from 'graphql';
import { randomUUID } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, unzipSync } from 'node:zlib';
import { FileRefused } from '../../kernel/saves';
import { enforce, past, REQUEST_LIMITS } from '../config/limits';
import { badRequest } from '../errors/api-errors';
import { buildSchema } from '../graphql/schema';
import { parseBody } from './body';
import { enforceJsonLimits } from './json-limits';
import type { GameModule } from '../runtime/game-module';
import type { Answer, ImportSteps, Step } from '../saves/import-process';
import { type Batch, prepareImport } from '../saves/preparing';

// What runs in an import's own process. `ImportProcess` is the server's side.

/** Longer than any text that a command takes. */
const LONG_TEXT = 100_000;

const INFLATERS = new Map([
  ['gzip', unzipSync],
  ['deflate', unzipSync],
  ['br', brotliDecompressSync],
]);

function inflate(bytes: Buffer, encoding: string): Buffer {
  if (encoding === 'identity') return bytes;
  const inflater = INFLATERS.get(encoding);
  if (!inflater)
    throw badRequest(`The body could not be read: unsupported content encoding "${encoding}".`, 415);
  try {
    return inflater(bytes, { maxOutputLength: REQUEST_LIMITS.importSize.max });
  } catch (error) {
    if (error instanceof RangeError) throw past('importSize', 413);
    throw badRequest(`The body could not be read: ${(error as Error).message}.`);
  }
}

class ImportWorker implements ImportSteps {
  #file = '';
  #batches: Iterator<Batch, undefined> | undefined;

  constructor(private readonly modules: readonly GameModule[]) {}

  async readRequest({ encoding, marker }: { encoding: string; marker: string }): Promise<string> {
    const body = parseBody(inflate(await buffer(process.stdin), encoding));
    const rest = JSON.stringify(body, (key, value: unknown) => {
      if (key === 'query' || this.#file !== '' || typeof value !== 'string' || value.length <= LONG_TEXT)
        return value;
      this.#file = value;
      return marker;
    });
    enforce('bodySize', rest.length, 413);
    enforceJsonLimits(Buffer.from(this.#file), 'importValues');
    return rest;
  }

  prepare({ now, ids, text }: { now: string; ids: string[]; text: string | undefined }) {
    const { modules } = this;
    const world = { now, ids: () => ids.shift() ?? randomUUID() };
    const { batches, ...arrival } = prepareImport(
      { modules, schema: buildSchema(modules) },
      world,
      text ?? this.#file,
    );
    this.#batches = batches;
    return arrival;
  }

  nextBatch(): Batch | undefined {
    return this.#batches?.next().value;
  }
}

export function runImportWorker(modules: readonly GameModule[]): void {
  const worker = new ImportWorker(modules);
  async function answer(step: Step, given: never): Promise<Answer> {
    try {
      return { result: await worker[step](given) };
    } catch (error) {
      if (error instanceof FileRefused) return { refused: { path: error.path, fault: error.fault } };
      if (error instanceof GraphQLError)
        return { rejected: { message: error.message, extensions: error.extensions } };
      return { fault: error };
    }
  }
  process.on(
    'message',
    ([step, given]: [Step, never]) => void answer(step, given).then((reply) => process.send?.(reply)),
  );
  process.on('disconnect', () => process.exit());
}
