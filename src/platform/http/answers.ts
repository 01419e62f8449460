import type { Request, Response } from 'express';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import type { Logger } from 'pino';
import { errorsIn, isOutage } from '../errors/api-errors';
import { reportErrors } from '../graphql/format-error';

const MEDIA_TYPES = ['application/json', 'application/graphql-response+json'];

export function statusOf(error: unknown): number {
  if (!(error instanceof GraphQLError)) return isOutage(error) ? 503 : 500;
  return (error.extensions.http as { status?: number } | undefined)?.status ?? 500;
}

export function retryAfterOf(errors: readonly GraphQLFormattedError[]): string | undefined {
  const seconds = errors
    .map(({ extensions }) => extensions?.retryAfter)
    .find((one) => typeof one === 'number');
  return seconds?.toString();
}

/** Answers a request that was stopped before any operation ran. */
export function answerWithError(request: Request, response: Response, log: Logger, thrown: unknown): void {
  const causes = errorsIn(thrown);
  const errors = reportErrors(log, causes);
  if (response.headersSent) return void response.destroy();
  const status = statusOf(causes[0]);
  const retryAfter = retryAfterOf(errors);
  if (retryAfter) response.set('retry-after', retryAfter);
  if (status === 401) response.set('www-authenticate', 'Bearer');
  response
    .status(status)
    .type(request.accepts(MEDIA_TYPES) || 'json')
    .json({ errors });
}
