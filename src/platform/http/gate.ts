import { GraphQLError, type GraphQLSchema } from 'graphql';
import type { IncomingMessage } from 'node:http';
import { type Caller, type Credentials, identify } from '../auth/callers';
import { Budget } from '../budget/budget';
import { Shares } from '../scheduling/queues';
import { yieldThread } from '../scheduling/time-slices';
import { unavailable } from '../errors/api-errors';
import type { Platform } from '../runtime/platform';
import { addressFinder } from './addresses';
import { type Operation, type OperationRequest, Operations } from './operations';
import { RateLimit } from './rate-limit';

// Within the ten seconds that Docker allows between SIGTERM and SIGKILL.
const DRAIN_MS = 8_000;
/** A query that has waited longer has its token checked again. */
const STALE_MS = 100;
/** Checking a longer query, or describing the schema, cannot be cut into slices, so it waits for a turn. */
const LONG_QUERY = 5_000;

/** Whose allowance a caller uses. An integration has one for each seat that it acts as, apart from the seat's own. */
export function allowanceOf(caller: Caller, address: string): string {
  if (caller.kind !== 'seat') return caller.kind === 'operator' ? 'operator' : address;
  return `${caller.head.id}:${caller.seat.id}:${caller.via?.id ?? ''}`;
}

/** Whose share of the server a caller uses, beyond their seat's. */
export const campaignOf = (caller: Caller, address: string): string =>
  caller.kind === 'seat' ? caller.head.id : allowanceOf(caller, address);

/** What every operation passes through, over HTTP and WebSocket alike. */
export class Gate {
  readonly operations: Operations;
  readonly addressOf: (request: IncomingMessage) => string;
  readonly shares = new Shares();
  readonly #rate: RateLimit;
  #working = 0;
  #drained: (() => void) | undefined;

  constructor(
    readonly platform: Platform,
    schema: GraphQLSchema,
  ) {
    this.operations = new Operations(schema);
    this.addressOf = addressFinder(platform.settings.TRUSTED_PROXIES);
    this.#rate = new RateLimit(platform);
  }

  get draining(): boolean {
    return this.#drained !== undefined;
  }

  /** Looks the token up, and counts the request. A bad token counts against its address. */
  async admit(credentials: Credentials, address: string): Promise<Caller> {
    if (this.draining) throw unavailable('The server is shutting down.');
    const caller = await identify(this.platform, credentials).catch(async (error: unknown) => {
      if (error instanceof GraphQLError) await this.#rate.spend(address);
      throw error;
    });
    // Or an address that is past its limit could go on guessing, and would know the right key by its answer.
    if (caller.kind === 'operator') await this.#rate.check(address);
    await this.#rate.spend(allowanceOf(caller, address));
    return caller;
  }

  budgetFor(caller: Caller, address: string, firstSlice?: number): Budget {
    const owner = { seat: allowanceOf(caller, address), campaign: campaignOf(caller, address) };
    return new Budget(this.shares, owner, firstSlice);
  }

  /** Throws unless the operation may run. */
  async check(asked: OperationRequest, { owner }: Budget): Promise<Operation> {
    if (asked.query.length > LONG_QUERY || asked.query.includes('__schema'))
      await yieldThread(owner.campaign);
    return this.operations.check(asked);
  }

  /** Waits for room to run a query, and gives the caller as they then are. */
  async admitQuery(caller: Caller, credentials: Credentials, budget: Budget): Promise<Caller> {
    const began = performance.now();
    await budget.admitQuery();
    return performance.now() - began > STALE_MS ? identify(this.platform, credentials) : caller;
  }

  /** Runs work that shutting down should wait for. */
  async track<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    this.#working++;
    try {
      return await work();
    } finally {
      if (--this.#working === 0) this.#drained?.();
    }
  }

  /** Admits nothing more, and gives what is under way a while to finish. */
  async drain(): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((drained) => {
      this.#drained = drained;
      if (this.#working === 0) drained();
      timer = setTimeout(drained, DRAIN_MS);
    });
    clearTimeout(timer);
    await this.#rate.stop();
  }
}
