import { GraphQLError } from 'graphql';

// The top-level errors that a caller is meant to see. Anything else is a fault, and is masked.

const coded = (code: string, status: number, message: string, more: object = {}): GraphQLError =>
  new GraphQLError(message, { extensions: { code, ...more, http: { status } } });

export const unauthenticated = (message: string): GraphQLError => coded('UNAUTHENTICATED', 401, message);

export const forbidden = (message: string): GraphQLError => coded('FORBIDDEN', 403, message);

export const badToken = (): GraphQLError => unauthenticated('The token is unknown, replaced or revoked.');

export const badRequest = (message: string, status = 400): GraphQLError =>
  coded('BAD_REQUEST', status, message);

export const needsSocket = (): GraphQLError =>
  badRequest('A subscription needs a WebSocket at this address, with the graphql-ws protocol.');

/** `limit` is its name in docs/limits.md. */
export const overLimit = (limit: string, max: number, message: string, status = 400): GraphQLError =>
  coded('LIMIT_EXCEEDED', status, message, { limit, max });

export const rateLimited = (max: number, retryAfter: number): GraphQLError =>
  coded(
    'RATE_LIMITED',
    429,
    `The rate limit is ${max} requests a minute. Try again in ${retryAfter} seconds.`,
    { limit: 'rate', max, retryAfter },
  );

export const unavailable = (cause: string): GraphQLError =>
  coded('UNAVAILABLE', 503, `${cause} Try again shortly; a command is safe under the same idempotency key.`, {
    retryAfter: 1,
  });

// The network's own codes, then PostgreSQL's for a lost connection, a shutdown and a transaction left idle.
const DISCONNECTION_CODE =
  /^(ECONN\w+|EPIPE|ETIMEDOUT|E(HOST|NET)(UNREACH|DOWN)|ENOTFOUND|EAI_AGAIN|08(?!P01)\w{3}|57P0\d|25P03)$/;
// What pg and TypeORM say, with no code, of a connection that has gone.
const DISCONNECTION_MESSAGE =
  /^(Connection terminated|timeout exceeded when trying to connect|timeout expired|Query read timeout|Client (has encountered a connection error|was closed)|Query runner already released|Database connection provided by a query runner was already released|Driver not Connected|Cannot use a pool after)/;
// PostgreSQL's codes for a lack of resources, a standby, and the timeouts of a lock and of a statement.
const OVERLOAD_CODE = /^(53\w{3}|25006|55P03|57014)$/;
// PostgreSQL's code for a full disk, then the system's, and its code for a spent quota.
const DISK_FULL_CODE = /^(53100|ENOSPC|EDQUOT)$/;
// Where PostgreSQL fails to grow a file. It has no code for a quota or a limit on file size, as it has for a full disk.
const GROWING_ROUTINE = /^md(zero)?extend$/;

const partOf = (error: unknown, part: 'code' | 'message' | 'routine'): string =>
  error instanceof Object ? String((error as Record<string, unknown>)[part]) : '';

export const isDisconnection = (error: unknown): boolean =>
  DISCONNECTION_CODE.test(partOf(error, 'code')) || DISCONNECTION_MESSAGE.test(partOf(error, 'message'));

/** Whether the database is away or cannot keep up, rather than being asked something wrong. */
export const isOutage = (error: unknown): boolean =>
  isDisconnection(error) ||
  OVERLOAD_CODE.test(partOf(error, 'code')) ||
  GROWING_ROUTINE.test(partOf(error, 'routine'));

export const isDiskFull = (error: unknown): boolean =>
  DISK_FULL_CODE.test(partOf(error, 'code')) || GROWING_ROUTINE.test(partOf(error, 'routine'));

/** What a caller is told of an outage. */
export function outageError(error: unknown): GraphQLError {
  if (isDiskFull(error))
    return unavailable("The server's disk is full, so nothing can be saved until it has room.");
  // The embedded database turns read-only when its disk is nearly full, as hosted ones do.
  if (partOf(error, 'code') === '25006')
    return unavailable(
      "The server's disk is full, or its database has been made read-only, so nothing can be saved.",
    );
  return unavailable('The database does not answer.');
}

/** All that is wrong with an operation that never ran. */
export class Rejection extends Error {
  constructor(readonly errors: readonly GraphQLError[]) {
    super('The operation was rejected.');
  }
}

/** Gives a code to errors from graphql-js, which have none. */
export function rejection(code: string, errors: readonly GraphQLError[]): Rejection {
  const extensions = { code, http: { status: 400 } };
  return new Rejection(
    errors.map(
      ({ message, source, positions }) =>
        new GraphQLError(message, { source, positions: positions?.slice(0, 10), extensions }),
    ),
  );
}

export const errorsIn = (thrown: unknown): readonly unknown[] =>
  thrown instanceof Rejection ? thrown.errors : [thrown];
