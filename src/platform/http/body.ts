import express, { type Request, type Response } from 'express';
import { getVariableValues, type GraphQLSchema, Kind } from 'graphql';
import { promisify } from 'node:util';
import { badRequest, rejection } from '../errors/api-errors';
import { enforceJsonLimits } from './json-limits';
import { enforce, past, REQUEST_LIMITS } from '../config/limits';
import type { Operation, OperationRequest } from './operations';

const IMPORT = 'campaignImport';
/** Longer than any text that a command takes. */
const LONG_TEXT = 10_000;

const UTF_8 = new TextDecoder('utf-8', { fatal: true });

function decode(bytes: Buffer): string {
  try {
    return UTF_8.decode(bytes);
  } catch {
    throw badRequest('The body is not valid UTF-8. Encode it as UTF-8 and send it again.');
  }
}

function parseBody(bytes: Buffer): unknown {
  enforceJsonLimits(bytes);
  const text = decode(bytes);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw badRequest(`The body could not be read: ${(error as Error).message}.`);
  }
}

function jsonReader(limit: 'bodySize' | 'importSize') {
  const readBytes = promisify(express.raw({ type: 'application/json', limit: REQUEST_LIMITS[limit].max }));
  return async (request: Request, response: Response): Promise<void> => {
    await readBytes(request, response).catch((thrown: unknown) => {
      const error = thrown as Error & { status?: number };
      if (!error.status || error.status >= 500) throw error;
      if (error.status === 413) throw past(limit, 413);
      throw badRequest(`The body could not be read: ${error.message}.`, error.status);
    });
    // An app that mounts the router may have parsed the body itself.
    if (Buffer.isBuffer(request.body)) request.body = parseBody(request.body);
  };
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
