import { type DocumentNode, type ExecutionArgs, type ExecutionResult, visit } from 'graphql';
import { createHash } from 'node:crypto';
import type { GameEvent } from '../../kernel/campaign/journal';
import type { Caller } from '../auth/callers';
import { SLICE } from '../scheduling/time-slices';
import type { Context } from '../graphql/context';
import { type Args, executeOnSocket } from './execute';
import type { Follower } from '../events/follower';

/** How many different selections of one event are kept. */
const MOST_SHARED = 16;

const shared = new WeakMap<GameEvent, Map<string, Promise<ExecutionResult>>>();

/** The values that shape an event's fields. The cursor is not among them, so sockets at different places can share. */
function fieldVariables(document: DocumentNode, values: ExecutionArgs['variableValues']): unknown[] {
  const used: unknown[] = [];
  visit(document, {
    VariableDefinition: () => false,
    Argument: ({ name }) => (name.value === 'after' ? false : undefined),
    Variable: ({ name }) => void used.push(values?.[name.value]),
  });
  return used;
}

/**
 * A subscription's results. An event stands by itself, so it is first executed for no caller at all: that result
 * can hold nothing of any viewer's, and serves every socket that has the event and asks for the same fields.
 */
export class Results implements AsyncIterableIterator<ExecutionResult> {
  readonly #selection: string;
  #open = true;

  constructor(
    private readonly follower: Follower,
    private readonly args: Args,
    private readonly hooks: {
      contextFor(caller: Caller, firstSlice: number): Context;
      failed(error: unknown): void;
      ended(): void;
    },
  ) {
    const { document, operationName, variableValues } = args;
    this.#selection = createHash('sha256')
      .update(
        JSON.stringify([document.loc?.source.body, operationName, fieldVariables(document, variableValues)]),
      )
      .digest('base64');
  }

  async next(): Promise<IteratorResult<ExecutionResult, undefined>> {
    try {
      const { value: event } = await this.follower.next();
      if (event) return { done: false, value: await this.#resultOf(event) };
    } catch (error) {
      this.hooks.failed(error);
    }
    return this.return();
  }

  async return(): Promise<IteratorResult<ExecutionResult, undefined>> {
    if (this.#open) this.hooks.ended();
    this.#open = false;
    await this.follower.return();
    return { done: true, value: undefined };
  }

  halt(): void {
    this.follower.halt();
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  async #resultOf(event: GameEvent): Promise<ExecutionResult> {
    const results = shared.get(event) ?? new Map<string, Promise<ExecutionResult>>();
    // One event wakes every subscription at once, so all but the first few selections wait for a turn.
    const executeFor = (caller: Caller, firstSlice = results.size < MOST_SHARED ? SLICE : 0) => {
      const contextValue = this.hooks.contextFor(caller, firstSlice);
      return executeOnSocket({ ...this.args, rootValue: event, contextValue });
    };

    const pending = results.get(this.#selection) ?? executeFor({ kind: 'anonymous' });
    if (results.size < MOST_SHARED) shared.set(event, results.set(this.#selection, pending));
    const result = await pending;
    return result.errors && 'data' in result ? executeFor(this.follower.caller, 0) : result;
  }
}
