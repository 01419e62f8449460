import { GraphQLError } from 'graphql';
import { type ChildProcess, fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { setPriority } from 'node:os';
import { extname, join } from 'node:path';
import { finished } from 'node:stream/promises';
import { FileRefused } from '../../kernel/saves';
import type { Release } from '../scheduling/slots';
import { past, REQUEST_LIMITS } from '../config/limits';
import { badRequest } from '../errors/api-errors';
import type { Platform } from '../runtime/platform';
import type { Batch, Prepared } from './preparing';

/** What the server asks of an import's process, in this order. */
export interface ImportSteps {
  /** Reads a request's body from standard input, and gives it back with the marker in place of its one long text. */
  readRequest(given: { encoding: string; marker: string }): Promise<string>;
  /** `ids` are the server's own, which a test may have scripted. */
  prepare(given: { now: string; ids: string[]; text: string | undefined }): Omit<Prepared, 'batches'>;
  nextBatch(): Batch | undefined;
}

export type Step = keyof ImportSteps;

export type Answer =
  | { result: unknown }
  | { refused: Pick<FileRefused, 'path' | 'fault'> }
  | { rejected: Pick<GraphQLError, 'message' | 'extensions'> }
  | { fault: unknown };

const EXTENSION = extname(__filename);
const WORKER = join(__dirname, '..', '..', `import-worker${EXTENSION}`);
/** A third of an ordinary process's share. With less, an import would all but stop on a busy machine. */
const NICENESS = 5;
const NODE_FLAGS = [
  `--max-old-space-size=${REQUEST_LIMITS.importMemory.max / 1024 / 1024}`,
  ...(EXTENSION === '.ts' ? ['--import', 'tsx'] : []),
];

/**
 * Parses and checks one import in a process of its own, at a low priority. A thread would share the server's
 * heap limit, and could take the server with it when it met that limit.
 */
export class ImportProcess {
  /** Stands for the file in the variables of a request that `readRequest` has read. */
  readonly marker = randomUUID();
  readonly #child: ChildProcess;
  /** Aborts, with the reason, when the process has gone. */
  readonly #ended = new AbortController();

  /** `release` is called once the process has gone. */
  constructor(release: Release) {
    const child = (this.#child = fork(WORKER, {
      execArgv: NODE_FLAGS,
      serialization: 'advanced',
      stdio: ['pipe', 'ignore', 'ignore', 'ipc'],
    }));
    const end = (reason: Error) => {
      this.#ended.abort(reason);
      release();
    };
    child.on('error', end).on('exit', (code, signal) => {
      if (child.killed) end(badRequest('The import was given up.'));
      // V8 aborts at its heap limit.
      else if (signal === 'SIGABRT') end(past('importMemory', 413));
      else end(new Error(`An import's process ended with ${signal ?? code}.`));
    });
    child.stdin?.on('error', () => undefined);
    if (child.pid !== undefined) lowerPriority(child.pid);
  }

  /** Takes in a large request, and gives its body without the file. */
  async readRequest(request: IncomingMessage): Promise<unknown> {
    if (this.#child.stdin) request.pipe(this.#child.stdin);
    finished(request).catch(() => this.close());
    const encoding = request.headers['content-encoding']?.toLowerCase() ?? 'identity';
    return JSON.parse(await this.#ask('readRequest', { encoding, marker: this.marker }));
  }

  /** Checks the text, or else the request's file. */
  async prepare({ now, ids }: Platform, text?: string): Promise<Prepared> {
    const arrival = await this.#ask('prepare', { now: now().toISOString(), ids: [ids(), ids()], text });
    return { ...arrival, batches: this.#batches() };
  }

  close(): void {
    this.#child.kill('SIGKILL');
  }

  async *#batches(): AsyncGenerator<Batch> {
    for (let batch; (batch = await this.#ask('nextBatch'));) yield batch;
  }

  async #ask<Name extends Step>(
    step: Name,
    ...given: Parameters<ImportSteps[Name]>
  ): Promise<Awaited<ReturnType<ImportSteps[Name]>>> {
    this.#child.send([step, ...given], () => undefined);
    const { signal } = this.#ended;
    const [answer] = (await once(this.#child, 'message', { signal }).catch((error: unknown) => {
      throw signal.aborted ? signal.reason : error;
    })) as [Answer];
    if ('result' in answer) return answer.result as never;
    if ('refused' in answer) throw new FileRefused(answer.refused.path, answer.refused.fault);
    if ('fault' in answer) throw answer.fault;
    throw new GraphQLError(answer.rejected.message, { extensions: answer.rejected.extensions });
  }
}

function lowerPriority(pid: number): void {
  try {
    setPriority(pid, NICENESS);
  } catch {
    // The server's own priority is lower still, or the process has gone.
  }
}
