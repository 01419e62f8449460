import type { GraphQLFormattedError } from 'graphql';

interface Details {
  code: string;
  status?: number;
  errors?: readonly GraphQLFormattedError[];
  retryAfterMs?: number;
  cause?: unknown;
}

/** A request failed. A command that the rules refuse is not a failure: its payload has `refusals`. */
export class RulekeeperError extends Error {
  override name = 'RulekeeperError';
  /** The server's code, such as `UNAUTHENTICATED`, or one of the client's own, such as `NETWORK_ERROR`. */
  readonly code: string;
  /** The HTTP status, if there was a response. */
  readonly status: number | undefined;
  readonly errors: readonly GraphQLFormattedError[];
  /** How long the server asked to be left alone. */
  readonly retryAfterMs: number | undefined;

  constructor(message: string, { code, status, errors = [], retryAfterMs, cause }: Details) {
    super(message, cause === undefined ? undefined : { cause });
    this.code = code;
    this.status = status;
    this.errors = errors;
    this.retryAfterMs = retryAfterMs;
  }
}

export function fromGraphQL(
  errors: readonly GraphQLFormattedError[],
  details: Omit<Details, 'code'> = {},
): RulekeeperError {
  const { code, retryAfter } = errors[0]?.extensions ?? {};
  return new RulekeeperError(errors.map(({ message }) => message).join(' '), {
    ...details,
    code: typeof code === 'string' ? code : 'BAD_REQUEST',
    errors,
    // A socket has no Retry-After header, and a browser may not be allowed to read it.
    retryAfterMs: details.retryAfterMs ?? (typeof retryAfter === 'number' ? retryAfter * 1000 : undefined),
  });
}

export const unreachable = (url: string, cause: unknown): RulekeeperError =>
  new RulekeeperError(`No answer came from Rulekeeper at ${url}.`, { code: 'NETWORK_ERROR', cause });
