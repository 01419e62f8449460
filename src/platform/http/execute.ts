import { type ApolloServer, HeaderMap } from '@apollo/server';
import type { Request, Response } from 'express';
import { pipeline } from 'node:stream/promises';
import type { Shares } from '../budget/shares';
import type { Context } from '../graphql/context';
import { awaitReading } from './replies';

/** Has Apollo Server answer a request, and sends the reply. Apollo's own middleware could not stream a long text. */
export async function execute(
  apollo: ApolloServer<Context>,
  shares: Shares,
  { request, response, context }: { request: Request; response: Response; context: Context },
): Promise<void> {
  const { method, url, headers } = request;
  const answer = await apollo.executeHTTPGraphQLRequest({
    httpGraphQLRequest: {
      method,
      headers: new HeaderMap(Object.entries(headers).map(([name, value]) => [name, String(value)])),
      search: /\?[^#]*/.exec(url)?.[0] ?? '',
      body: request.body as unknown,
    },
    context: () => Promise.resolve(context),
  });
  if (answer.body.kind !== 'complete') throw new Error('The schema has no directive that defers a result.');
  for (const [name, value] of answer.headers) response.setHeader(name, value);
  response.status(answer.status ?? 200);

  const { longTexts } = context.http ?? {};
  if (!longTexts?.bytesHeld) return void response.send(answer.body.string);
  context.budget.finish();
  awaitReading(request, response, shares, context.budget, longTexts.bytesHeld);
  await pipeline(longTexts.fillIn(answer.body.string), response).catch((error: unknown) => {
    // The caller went, or was too slow.
    if ((error as NodeJS.ErrnoException).code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
  });
}
