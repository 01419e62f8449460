import { GraphQLError, type GraphQLSchema } from 'graphql';
import type { IncomingMessage } from 'node:http';
import { type Caller, type Credentials, identify } from '../auth/callers';
import { unavailable } from '../errors/api-errors';
import type { Platform } from '../runtime/platform';
import { addressFinder } from './addresses';
import { Operations } from './operations';
import { RateLimit } from './rate-limit';

// Within the ten seconds that Docker allows between SIGTERM and SIGKILL.
const DRAIN_MS = 8_000;

/** Whose allowance a caller uses. An integration has one for each seat that it acts as, apart from the seat's own. */
export function allowanceOf(caller: Caller, address: string): string {
  if (caller.kind !== 'seat') return caller.kind === 'operator' ? 'operator' : address;
  return `${caller.head.id}:${caller.seat.id}:${caller.via?.id ?? ''}`;
}

/** What every operation passes through, over HTTP and WebSocket alike. */
export class Gate {
  readonly operations: Operations;
  readonly addressOf: (request: IncomingMessage) => string;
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

  /** Checks the token afresh, and counts the request. */
  async admit(credentials: Credentials, address: string): Promise<Caller> {
    if (this.draining) throw unavailable('The server is shutting down.');
    const caller = await identify(this.platform, credentials).catch(async (error: unknown) => {
      if (error instanceof GraphQLError) await this.#rate.spend(address);
      throw error;
    });
    await this.#rate.spend(allowanceOf(caller, address));
    return caller;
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
