import cors from 'cors';
import express, { type Router } from 'express';
import { startApollo } from './apollo';
import { graphqlEndpoint } from './endpoint';
import { explorerRouter } from './explorer';
import { foundryRouter } from './foundry';
import type { Gate } from './gate';
import { healthRouter } from './health';
import { refuseForeignHosts } from './hosts';
import { type Metrics, metricsEndpoint } from './metrics';
import { allowedOrigins } from './origins';

// The longest that Chromium keeps a preflight.
const PREFLIGHT_SECONDS = 7_200;

export async function createRouter(
  gate: Gate,
  metrics: Metrics,
  sandboxDocument: string,
): Promise<{ router: Router; stop: () => Promise<void> }> {
  const { platform, operations } = gate;
  const apollo = await startApollo(operations, platform.log, sandboxDocument);
  const router = express
    .Router()
    .all(
      '/graphql',
      cors({
        origin: allowedOrigins(platform.settings),
        exposedHeaders: ['retry-after', 'x-request-id'],
        maxAge: PREFLIGHT_SECONDS,
      }),
      refuseForeignHosts(platform.settings, platform.log),
      graphqlEndpoint(gate, apollo, metrics),
    )
    .use(healthRouter(gate))
    .get('/metrics', metricsEndpoint(gate, metrics))
    .use(explorerRouter(sandboxDocument))
    .use('/foundry', cors(), foundryRouter(platform));
  return { router, stop: () => apollo.stop() };
}
