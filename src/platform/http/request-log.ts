import type { OperationDefinitionNode } from 'graphql';
import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Logger } from 'pino';
import type { Caller } from '../auth/callers';
import type { Metrics } from './metrics';

/** A proxy's or a client's own id is kept, so that logs can be joined. */
export function requestIdOf({ headers }: IncomingMessage): string {
  const given = headers['x-request-id'];
  return typeof given === 'string' && /^[\w.:-]{1,64}$/.test(given) ? given : randomUUID();
}

/** One operation's line in the log and its latency. It holds no token, query text or variable. */
export class RequestRecord {
  caller: Caller | undefined;
  definition: OperationDefinitionNode | undefined;
  readonly #began = performance.now();

  constructor(
    readonly log: Logger,
    private readonly metrics: Metrics,
    private readonly transport: 'http' | 'websocket',
  ) {}

  /** `outcome` is the HTTP status, or the first error's code on a socket. */
  finish(outcome: { status?: number; code?: unknown }): void {
    const { caller, definition, transport } = this;
    const ms = performance.now() - this.#began;
    const type = definition?.operation ?? 'none';
    this.metrics.latency.observe({ transport, type }, ms / 1_000);
    const operation = definition?.name?.value.slice(0, 100);
    const seated = caller?.kind === 'seat' ? caller : undefined;
    // Sandbox asks for the schema every few seconds.
    this.log[operation === 'IntrospectionQuery' ? 'debug' : 'info'](
      {
        transport,
        type,
        operation,
        ...outcome,
        ms: Math.round(ms * 10) / 10,
        campaignId: seated?.head.id,
        seatId: seated?.seat.id,
        viaId: seated?.via?.id,
      },
      'request',
    );
  }
}
