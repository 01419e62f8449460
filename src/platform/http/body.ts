import express, { type Request, type Response } from 'express';
import { Kind } from 'graphql';
import { promisify } from 'node:util';
import { badRequest } from '../errors/api-errors';
import { enforceJsonLimits } from './json-limits';
import { past, REQUEST_LIMITS } from '../config/limits';
import type { Operation, OperationRequest } from './operations';

const IMPORT = 'campaignImport';

const UTF_8 = new TextDecoder('utf-8', { fatal: true });

function decode(bytes: Buffer): string {
  try {
    return UTF_8.decode(bytes);
  } catch {
    throw badRequest('The body is not valid UTF-8. Encode it as UTF-8 and send it again.');
  }
}

export function parseBody(bytes: Buffer): unknown {
  enforceJsonLimits(bytes);
  const text = decode(bytes);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw badRequest(`The body could not be read: ${(error as Error).message}.`);
  }
}

const readBytes = promisify(express.raw({ type: 'application/json', limit: REQUEST_LIMITS.bodySize.max }));

export async function readBody(request: Request, response: Response): Promise<void> {
  await readBytes(request, response).catch((thrown: unknown) => {
    const error = thrown as Error & { status?: number };
    if (!error.status || error.status >= 500) throw error;
    if (error.status === 413) throw past('bodySize', 413);
    throw badRequest(`The body could not be read: ${error.message}.`, error.status);
  });
  // An app that mounts the router may have parsed the body itself.
  if (Buffer.isBuffer(request.body)) request.body = parseBody(request.body);
}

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

/** A large body must be one import. */
export function checkLargeBody(operation: Operation | undefined): void {
  const [only, ...others] = operation?.definition.selectionSet.selections ?? [];
  if (only?.kind !== Kind.FIELD || only.name.value !== IMPORT || others.length > 0)
    throw past('bodySize', 413);
}
