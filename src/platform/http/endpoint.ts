import type { ApolloServer } from '@apollo/server';
import type { Request, RequestHandler, Response } from 'express';
import { OperationTypeNode } from 'graphql';
import { setImmediate } from 'node:timers/promises';
import { type Caller, identify } from '../auth/callers';
import { barFromFounding } from '../campaigns/operator';
import { needsSocket } from '../errors/api-errors';
import { Context } from '../graphql/context';
import { answerWithError } from './answers';
import { execute } from './apollo';
import { checkLargeBody, operationRequestOf, readBody } from './body';
import type { Gate } from './gate';
import { enforce, past, REQUEST_LIMITS } from '../config/limits';
import { ImportProcess } from '../saves/import-process';
import { LongTexts } from '../budget/long-texts';
import type { Metrics } from './metrics';
import { isTrustedGet } from './origins';
import { awaitReading, sendAnswer, whenClosed } from './replies';
import { requestIdOf, RequestRecord } from './request-log';

/** `/graphql` over HTTP. The caller is counted before any of the body is read. */
export function graphqlEndpoint(gate: Gate, apollo: ApolloServer<Context>, metrics: Metrics): RequestHandler {
  const { platform } = gate;

  async function serve(request: Request, response: Response, record: RequestRecord): Promise<void> {
    const credentials = { authorization: request.get('authorization'), actAs: request.get('x-act-as') };
    const address = gate.addressOf(request);
    let caller = (record.caller = await gate.admit(credentials, address));
    // The embedded database answers before Node has parsed the rest of what came with the headers.
    if (!request.complete) await setImmediate();
    const stillArriving = !request.complete;
    const budget = gate.budgetFor(caller, address);
    whenClosed(request, response, () => {
      if (!response.writableEnded) budget.abandon();
    });

    let upload: ImportProcess | undefined;
    try {
      const large = Number(request.get('content-length')) > REQUEST_LIMITS.bodySize.max;
      if (large) upload = startUpload(request, response, caller);
      if (upload) request.body = await upload.readRequest(request);
      else await readBody(request, response);
      // A request could be held open, and finished after its token was replaced or revoked.
      if (stillArriving) caller = await identify(platform, credentials);

      const asked = operationRequestOf(request);
      const operation = asked && (await gate.check(asked, budget));
      record.definition = operation?.definition;
      const type = operation?.definition.operation;
      if (large) checkLargeBody(operation);
      if (type === OperationTypeNode.SUBSCRIPTION) throw needsSocket();
      if (type === OperationTypeNode.QUERY) caller = await gate.admitQuery(caller, credentials, budget);

      const context = new Context(platform, caller, budget, record.log);
      context.http = { longTexts: new LongTexts(), upload };
      // Without this header, Apollo refuses whatever a browser could send with no preflight. It runs no mutation by GET.
      if (isTrustedGet(platform.settings, request)) request.headers['apollo-require-preflight'] = 'true';
      const run = () => execute(apollo, request, context);
      const answer = await (type === OperationTypeNode.QUERY ? context.atOneRevision(run) : run());
      await sendAnswer(request, response, gate.shares, context, answer);
    } finally {
      upload?.close();
      budget.finish();
      awaitReading(request, response, gate.shares, budget);
    }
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
        await serve(request, response, record);
      } catch (error) {
        answerWithError(request, response, record.log, error);
      }
      record.finish({ status: response.statusCode });
    });
}
