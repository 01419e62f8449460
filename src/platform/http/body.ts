import express, { type Request, type Response } from 'express';
import { getVariableValues, GraphQLError, type GraphQLSchema, Kind } from 'graphql';
import { badRequest, rejection } from '../errors/api-errors';
import { enforceJsonLimits } from './json-limits';
import { enforce, past, REQUEST_LIMITS } from '../config/limits';
import type { Operation, OperationRequest } from './operations';

const IMPORT = 'campaignImport';
/** Longer than any text that a command takes. */
const LONG_TEXT = 10_000;

function jsonReader(limit: 'bodySize' | 'importSize') {
  const parse = express.json({
    limit: REQUEST_LIMITS[limit].max,
    verify(_request, _response, json, encoding) {
      if (encoding !== 'utf-8') throw badRequest('The body must be in UTF-8.', 415);
      enforceJsonLimits(json);
    },
  });
  const explain = (error: Error & { status?: number }): Error => {
    if (error instanceof GraphQLError || !error.status || error.status >= 500) return error;
    if (error.status === 413) return past(limit, 413);
    return badRequest(`The body could not be read: ${error.message}.`, error.status);
  };
  return (request: Request, response: Response) =>
    new Promise<void>((read, fail) =>
      parse(request, response, (error?: unknown) => (error ? fail(explain(error as Error)) : read())),
    );
}

export const readBody = jsonReader('bodySize');
export const readImportBody = jsonReader('importSize');

/** What a request asks for, if it is well enough formed to tell. Apollo Server refuses the rest. */
export function operationRequestOf(request: Request): OperationRequest | undefined {
  const given = request.method === 'GET' ? fromAddress(request.url) : (request.body as unknown);
  const { query, operationName, variables } = (given ?? {}) as Record<string, unknown>;
  if (typeof query !== 'string' || query === '') return undefined;
  if (operationName != null && typeof operationName !== 'string')
    throw badRequest('operationName must be a string.');
  return { query, operationName, variables: variables as OperationRequest['variables'] };
}

function fromAddress(url: string): object {
  const params = new URLSearchParams(/\?[^#]*/.exec(url)?.[0]);
  const variables = params.get('variables') ?? 'null';
  enforceJsonLimits(Buffer.from(variables));
  try {
    return { ...Object.fromEntries(params), variables: JSON.parse(variables) as unknown };
  } catch {
    throw badRequest('variables must be JSON.');
  }
}

/** A large body must be one import, and large only in one variable's text. */
export function checkLargeBody(
  schema: GraphQLSchema,
  asked: OperationRequest | undefined,
  operation: Operation | undefined,
): void {
  const [only, ...others] = operation?.definition.selectionSet.selections ?? [];
  if (only?.kind !== Kind.FIELD || only.name.value !== IMPORT || others.length > 0)
    throw past('bodySize', 413);

  let file = '';
  const rest = JSON.stringify(asked?.variables ?? {}, (_key, value: unknown) => {
    if (file !== '' || typeof value !== 'string' || value.length <= LONG_TEXT) return value;
    file = value;
    return '';
  });
  enforce('bodySize', rest.length, 413);
  enforceJsonLimits(Buffer.from(file), 'importValues');
  // graphql-js would copy the whole export into the message of each error.
  const declared = operation?.definition.variableDefinitions ?? [];
  const variables = JSON.parse(rest) as Record<string, unknown>;
  const { errors } = getVariableValues(schema, declared, variables, { maxErrors: 10 });
  if (errors) throw rejection('BAD_USER_INPUT', errors);
}
