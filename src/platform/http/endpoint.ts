import type { ApolloServer } from '@apollo/server';
import type { Request, RequestHandler, Response } from 'express';
import { type OperationDefinitionNode, OperationTypeNode } from 'graphql';
import type { Caller, Credentials } from '../auth/callers';
import type { Budget } from '../budget/budget';
import { barFromFounding } from '../campaigns/operator';
import { needsSocket } from '../errors/api-errors';
import { Context } from '../graphql/context';
import { Reader } from '../queries/reader';
import { answerWithError } from './answers';
import { checkLargeBody, operationRequestOf, readBody } from './body';
import { execute } from './execute';
import type { Gate } from './gate';
import { enforce, past, REQUEST_LIMITS } from '../config/limits';
import { ImportProcess } from '../saves/import-process';
import { LongTexts } from '../budget/long-texts';
import type { Metrics } from './metrics';
import { isTrustedGet } from './origins';
import { awaitReading, whenClosed } from './replies';
import { requestIdOf, RequestRecord } from './request-log';

interface Admitted {
  caller: Caller;
  credentials: Credentials;
  budget: Budget;
  /** Whether the caller is only remembered from an earlier request. */
  recalled: boolean;
}

/** `/graphql` over HTTP. The caller is counted before any of the body is read. */
export function graphqlEndpoint(gate: Gate, apollo: ApolloServer<Context>, metrics: Metrics): RequestHandler {
  const { platform } = gate;

  async function admit(request: Request, response: Response, record: RequestRecord): Promise<void> {
    const credentials = { authorization: request.get('authorization'), actAs: request.get('x-act-as') };
    const address = gate.addressOf(request);
    const recalled = gate.recentCallers.take(credentials);
    const caller = (record.caller = await gate.admit(credentials, address, recalled));
    const budget = gate.budgetFor(caller, address);
    whenClosed(request, response, () => {
      if (!response.writableEnded) budget.abandon();
    });
    try {
      await serve(request, response, record, {
        caller,
        credentials,
        budget,
        recalled: recalled !== undefined,
      });
      if (budget.committed.length > 0) gate.recentCallers.remember(credentials, caller);
    } finally {
      budget.finish();
      awaitReading(request, response, gate.shares, budget);
    }
  }

  async function serve(
    request: Request,
    response: Response,
    record: RequestRecord,
    admitted: Admitted,
  ): Promise<void> {
    const { credentials, budget } = admitted;
    let { caller } = admitted;
    // A request that is still arriving could be held open, and finished after its token was replaced or revoked.
    const unsure = caller.kind === 'seat' && (admitted.recalled || !request.complete);

    const large = Number(request.get('content-length')) > REQUEST_LIMITS.bodySize.max;
    const upload = large ? startUpload(request, response, caller) : undefined;
    try {
      if (upload) request.body = await upload.readRequest(request);
      else await readBody(request, response);
      const asked = operationRequestOf(request);
      const operation = asked && (await gate.check(asked, budget));
      record.definition = operation?.definition;
      const query =
        operation?.definition.operation === OperationTypeNode.QUERY ? operation.definition : undefined;
      if (unsure && !query && !(operation && gate.checksToken(operation)))
        caller = await gate.identify(credentials);
      if (large) checkLargeBody(operation);
      if (operation?.definition.operation === OperationTypeNode.SUBSCRIPTION) throw needsSocket();
      let reader: Reader | undefined;
      if (query) ({ caller, reader } = await openQuery(query, admitted, unsure));

      const context = new Context(platform, caller, budget, record.log);
      if (reader) context.readWith(reader);
      context.http = { longTexts: new LongTexts(), upload };
      // Without this header, Apollo refuses whatever a browser could send with no preflight. It runs no mutation by GET.
      if (isTrustedGet(platform.settings, request)) request.headers['apollo-require-preflight'] = 'true';
      await execute(apollo, gate.shares, { request, response, context });
      if (query && reader) gate.readAhead.learn(query, reader);
    } finally {
      upload?.close();
    }
  }

  /** Waits for room to run a query, and gives the caller as they then are, with a seat's reader. */
  async function openQuery(
    query: OperationDefinitionNode,
    { caller: admitted, credentials, budget, recalled }: Admitted,
    unsure: boolean,
  ): Promise<{ caller: Caller; reader?: Reader }> {
    const usual = recalled && admitted.kind === 'seat' && gate.readAhead.usualFor(query, admitted);
    if (usual) {
      await budget.admitQuery();
      const opened = await gate.readAhead.open(admitted, usual, budget);
      gate.recentCallers.remember(credentials, opened.caller);
      return opened;
    }
    const checked = unsure ? await gate.identify(credentials) : admitted;
    const caller = await gate.admitQuery(checked, credentials, budget);
    if (caller.kind !== 'seat') return { caller };
    return { caller, reader: new Reader(platform, caller.head, caller.seat, budget) };
  }

  /** Undefined if the body is not ours to parse: it is not JSON, or an app that mounts the router has read it. */
  function startUpload(request: Request, response: Response, caller: Caller): ImportProcess | undefined {
    if (barFromFounding(platform.settings, caller)) throw past('bodySize', 413);
    enforce('importSize', Number(request.get('content-length')), 413);
    if (request.readableEnded || !request.is('application/json')) return undefined;
    const release = gate.shares.imports.tryTake('');
    if (release) return new ImportProcess(release);
    response.set('retry-after', '5');
    throw past('importsInFlight', 429);
  }

  return (request, response) =>
    gate.track(async () => {
      const requestId = requestIdOf(request);
      const record = new RequestRecord(platform.log.child({ requestId }), metrics, 'http');
      response.set({
        'x-request-id': requestId,
        'cache-control': 'no-store',
        'x-content-type-options': 'nosniff',
      });
      try {
        await admit(request, response, record);
      } catch (error) {
        answerWithError(request, response, record.log, error);
      }
      record.finish({ status: response.statusCode });
    });
}
