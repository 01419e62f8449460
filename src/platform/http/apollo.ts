import {
  ApolloServer,
  type ApolloServerPlugin,
  type DocumentStore,
  type GraphQLRequestListener,
  HeaderMap,
  type HTTPGraphQLResponse,
} from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { ApolloServerPluginLandingPageLocalDefault } from '@apollo/server/plugin/landingPage/default';
import type { Request } from 'express';
import { type DocumentNode, OperationTypeNode } from 'graphql';
import type { Logger } from 'pino';
import type { Context } from '../graphql/context';
import { formatError, logFaults } from '../graphql/format-error';
import { limitMet } from '../graphql/metering';
import { retryAfterOf, statusOf } from './answers';
import type { Operations } from './operations';
import { stringifyInSlices } from './replies';

const LARGE_REPLY = 256 * 1024;

/** The data of each result that is written in slices, and the campaign whose turns it takes. */
const largeReplies = new WeakMap<object, string>();

/** Gives Apollo the document that `Operations` has just checked, so that it need not parse the query again. */
class LatestDocument implements DocumentStore {
  #latest: { queryHash: string; document: DocumentNode } | undefined;

  hold(queryHash: string, document: DocumentNode): void {
    this.#latest = { queryHash, document };
  }

  get = (key: string) =>
    Promise.resolve(this.#latest && key.endsWith(this.#latest.queryHash) ? this.#latest.document : undefined);
  set = () => Promise.resolve();
  delete = () => Promise.resolve();
}

export async function startApollo(
  operations: Operations,
  log: Logger,
  sandboxDocument: string,
): Promise<ApolloServer<Context>> {
  const documents = new LatestDocument();
  const listener: GraphQLRequestListener<Context> = {
    didResolveSource({ request, source, queryHash }) {
      // The endpoint has checked it already. This makes sure that Apollo read the request in the same way.
      documents.hold(queryHash, operations.check({ ...request, query: source }).document);
      return Promise.resolve();
    },
    willSendResponse({ errors, contextValue, response, operation }) {
      if (response.body.kind !== 'single') return Promise.resolve();
      const { budget } = contextValue;
      const result = response.body.singleResult;
      const limit = limitMet(budget);
      if (limit) {
        logFaults(contextValue.log, errors ?? []);
        result.errors = [formatError(limit)];
        if (operation?.operation !== OperationTypeNode.MUTATION) {
          delete result.data;
          response.http.status = statusOf(limit);
        } else {
          response.http.status = 200;
        }
      } else if (errors) {
        logFaults(contextValue.log, errors);
        const retryAfter = retryAfterOf(errors.map(formatError));
        if (retryAfter) {
          response.http.status = 503;
          response.http.headers.set('retry-after', retryAfter);
        }
      }
      if (result.data && budget.used.replySize > LARGE_REPLY)
        largeReplies.set(result.data, budget.owner.campaign);
      return Promise.resolve();
    },
  };
  const gated: ApolloServerPlugin<Context> = { requestDidStart: () => Promise.resolve(listener) };
  const apollo = new ApolloServer<Context>({
    schema: operations.schema,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    // Its own cache does not count a query's comments or text, so a caller could fill the heap through it.
    documentStore: documents,
    // `operations` validates each query, after measuring how long that could take.
    dangerouslyDisableValidation: true,
    // A query sent by its hash alone would not be measured.
    persistedQueries: false,
    logger: log,
    formatError: (_formatted, error) => formatError(error),
    stringifyResult(result) {
      const campaign = result.data && largeReplies.get(result.data);
      return campaign ? stringifyInSlices(result, campaign) : `${JSON.stringify(result)}\n`;
    },
    plugins: [
      gated,
      // Each of these would wrap every field's resolver, or call Apollo's servers.
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginInlineTraceDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
      ApolloServerPluginLandingPageLocalDefault({
        embed: { runTelemetry: false },
        document: sandboxDocument,
      }),
    ],
  });
  await apollo.start();
  return apollo;
}

/** Has Apollo Server answer a request. Its own middleware would also send the reply, but cannot stream a long text. */
export const execute = (
  apollo: ApolloServer<Context>,
  request: Request,
  context: Context,
): Promise<HTTPGraphQLResponse> =>
  apollo.executeHTTPGraphQLRequest({
    httpGraphQLRequest: {
      method: request.method,
      headers: new HeaderMap(Object.entries(request.headers).map(([name, value]) => [name, String(value)])),
      search: /\?[^#]*/.exec(request.url)?.[0] ?? '',
      body: request.body as unknown,
    },
    context: () => Promise.resolve(context),
  });
