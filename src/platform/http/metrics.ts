import type { RequestHandler } from 'express';
import type { GraphQLSchema } from 'graphql';
import { setTimeout as sleep } from 'node:timers/promises';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { CommandOptions } from '../../kernel/referee/command';
import type { Payload } from '../../kernel/referee/referee';
import { forbidden } from '../errors/api-errors';
import type { Platform } from '../runtime/platform';
import { webhookBacklog } from '../webhooks';
import { answerWithError } from './answers';
import type { Gate } from './gate';
import { PATIENCE_MS } from './health';
import { isLocal } from './hosts';

const buckets = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];

export type Metrics = ReturnType<typeof createMetrics>;

export function createMetrics(platform: Platform) {
  const registry = new Registry();
  const named = (name: string, help: string) => ({ name: `rulekeeper_${name}`, help, registers: [registry] });
  collectDefaultMetrics({ register: registry });
  return {
    registry,
    commands: new Counter({
      ...named('commands_total', 'Commands, by name and outcome.'),
      labelNames: ['command', 'outcome'],
    }),
    latency: new Histogram({
      ...named('request_duration_seconds', 'How long operations took to answer.'),
      labelNames: ['transport', 'type'],
      buckets,
    }),
    sockets: new Gauge(named('sockets', 'Open WebSockets.')),
    subscriptions: new Gauge(named('subscriptions', 'Open subscriptions.')),
    webhookBacklog: new Gauge({
      ...named('webhook_backlog', 'Commits that enabled webhooks have yet to be sent, over all replicas.'),
      // The other metrics matter most when the database is away.
      async collect() {
        const unknown = sleep(PATIENCE_MS, NaN, { ref: false });
        this.set(await Promise.race([webhookBacklog(platform).catch(() => NaN), unknown]));
      },
    }),
  };
}

/** Counts at the schema's mutations, since a few of them do not go through the pipeline. */
export function countCommands(schema: GraphQLSchema, { commands }: Metrics): void {
  for (const field of Object.values(schema.getMutationType()?.getFields() ?? {})) {
    const { name: command, resolve } = field;
    field.resolve = async (root, args: { options?: CommandOptions | null }, context, info) => {
      let outcome = 'failed';
      try {
        const payload = (await resolve?.(root, args, context, info)) as Payload<object>;
        outcome = payload.refusals.length > 0 ? 'refused' : 'accepted';
        return payload;
      } finally {
        commands.inc({ command, outcome: args.options?.dryRun ? 'dry_run' : outcome });
      }
    };
  }
}

export function metricsEndpoint(gate: Gate, { registry }: Metrics): RequestHandler {
  return async (request, response) => {
    try {
      if (!isLocal(request)) {
        const credentials = { authorization: request.get('authorization') };
        const { kind } = await gate.admit(credentials, gate.addressOf(request));
        if (kind !== 'operator')
          throw forbidden("Off loopback, the metrics take the operator's key as the bearer token.");
      }
      response.set({ 'content-type': registry.contentType, 'cache-control': 'no-store' });
      response.end(await registry.metrics());
    } catch (error) {
      answerWithError(request, response, gate.platform.log, error);
    }
  };
}
