import { ApolloServer, type ApolloServerPlugin, type GraphQLRequestListener } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { ApolloServerPluginLandingPageLocalDefault } from '@apollo/server/plugin/landingPage/default';
import type { Logger } from 'pino';
import type { Context } from '../graphql/context';
import { formatError, logFaults } from '../graphql/format-error';
import { retryAfterOf } from './answers';
import type { Operations } from './operations';

export async function startApollo(
  operations: Operations,
  log: Logger,
  sandboxDocument: string,
): Promise<ApolloServer<Context>> {
  const listener: GraphQLRequestListener<Context> = {
    didResolveSource({ request, source }) {
      // The endpoint has checked it already. This makes sure that Apollo read the request in the same way.
      operations.check({ ...request, query: source });
      return Promise.resolve();
    },
    willSendResponse({ errors, contextValue, response }) {
      if (errors) {
        logFaults(contextValue.log, errors);
        const retryAfter = retryAfterOf(errors.map(formatError));
        if (retryAfter) {
          response.http.status = 503;
          response.http.headers.set('retry-after', retryAfter);
        }
      }
      return Promise.resolve();
    },
  };
  const gated: ApolloServerPlugin<Context> = { requestDidStart: () => Promise.resolve(listener) };
  const apollo = new ApolloServer<Context>({
    schema: operations.schema,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    // Its cache does not count a query's comments or text, so a caller could fill the heap through it.
    documentStore: null,
    // `operations` validates each query, after measuring how long that could take.
    dangerouslyDisableValidation: true,
    // A query sent by its hash alone would not be measured.
    persistedQueries: false,
    logger: log,
    formatError: (_formatted, error) => formatError(error),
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
