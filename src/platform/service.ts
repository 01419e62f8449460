import express, { type Router } from 'express';
import type { GraphQLSchema } from 'graphql';
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Notifier } from './runtime/notifier';
import { startJobs } from './jobs';
import { startBackups } from './jobs/backups';
import { startUpkeep } from './jobs/upkeep';
import type { GameModule } from './runtime/game-module';
import { meterFields } from './graphql/metering';
import { buildSchema } from './graphql/schema';
import { Gate } from './http/gate';
import { countCommands, createMetrics } from './http/metrics';
import { createRouter } from './http/router';
import { serverFor } from './http/server';
import { Sockets } from './live/sockets';
import { openPlatform, type Platform, type PlatformOptions } from './runtime/platform';
import { checkExposure, readSettings } from './config/settings';
import { StartUpError } from './errors/start-up-error';
import { playPageRouter, sendPage } from './web/router';
import { startWebhooks } from './webhooks';

const LAST_BYTES_MS = 1_000;

/** The games, and what is shown of them first. */
export interface App {
  modules: readonly GameModule[];
  sandboxDocument: string;
  /** Starts the clients that run inside the server, and gives the functions that stop them. */
  startClients?(host: ClientHost): (() => Promise<void>)[];
}

/** What a client inside the server is given. */
export interface ClientHost {
  platform: Platform;
  gate: Gate;
  notifier: Notifier;
  /** The port that the server listens on, if it has one of its own. */
  port: () => number | undefined;
  /** Tells whoever started the server. */
  print: (line: string) => void;
}

export interface ServiceOptions extends PlatformOptions {
  /** Shows a line that is for a person. By default it is logged. */
  print?: (line: string) => void;
}

/** The API with its background work running, not yet tied to a port. */
export interface Service {
  platform: Platform;
  schema: GraphQLSchema;
  router: Router;
  /** Serves the WebSocket at this path of an HTTP server. Upgrades to other paths are left alone. */
  attach(server: Server, path?: string): void;
  /** Refuses new requests, lets those under way finish, closes the sockets, backs up, and closes the database. */
  close(): Promise<void>;
}

export async function createService(
  app: App,
  options: ServiceOptions = {},
  port: ClientHost['port'] = () => undefined,
): Promise<Service> {
  const schema = buildSchema(app.modules);
  const platform = await openPlatform(app.modules, options);
  const notifier = new Notifier(platform);
  const gate = new Gate(platform, schema);
  const metrics = createMetrics(platform);
  meterFields(schema);
  countCommands(schema, metrics);
  const { router, stop } = await createRouter(gate, metrics, app.sandboxDocument);
  if (platform.settings.PLAY_PAGE) router.use(playPageRouter(platform.settings));
  const sockets = new Sockets(gate, metrics, notifier);
  const stops = [
    stop,
    () => sockets.close(),
    startWebhooks(platform, notifier),
    ...startJobs(platform),
    ...startUpkeep(platform),
  ];
  const stopBackups = startBackups(platform);
  const print = options.print ?? ((line: string) => platform.log.warn(line));
  const stopClients = app.startClients?.({ platform, gate, notifier, port, print }) ?? [];

  async function close(): Promise<void> {
    // They go first, since what they have begun needs the gate.
    if (stopClients.length > 0) await Promise.all(stopClients.map((stopOne) => stopOne()));
    await gate.drain();
    await Promise.all(stops.map((stopOne) => stopOne()));
    await notifier.stop();
    await stopBackups();
    await platform.database.close();
  }
  let closing: Promise<void> | undefined;
  return {
    platform,
    schema,
    router,
    attach: (server, path = '/graphql') => sockets.attach(server, path),
    close: () => (closing ??= close()),
  };
}

export interface ListeningService extends Service {
  /** With no path: `http://127.0.0.1:4000`. */
  url: string;
}

export async function listen(app: App, options: ServiceOptions = {}): Promise<ListeningService> {
  checkExposure(readSettings(options.env ?? process.env));
  const service = await createService(app, options, () => (server.address() as AddressInfo | null)?.port);
  const { settings } = service.platform;
  const { HOST, PORT, TRUSTED_PROXIES, PLAY_PAGE } = settings;
  const site = express()
    .disable('x-powered-by')
    // Hashing each answer is wasted on what may not be cached.
    .disable('etag')
    // In any other mode, Express shows an unexpected error's stack.
    .set('env', 'production')
    .set('trust proxy', TRUSTED_PROXIES)
    .use(service.router)
    .get('/', PLAY_PAGE ? sendPage(settings) : (_request, response) => response.redirect('graphql'));
  const server = serverFor(site);
  service.attach(server);
  try {
    await once(server.listen(PORT, HOST), 'listening');
  } catch (error) {
    await service.close();
    throw new StartUpError(`Cannot listen on HOST ${HOST} and PORT ${PORT}: ${(error as Error).message}`);
  }
  return {
    ...service,
    url: `http://${HOST.includes(':') ? `[${HOST}]` : HOST}:${(server.address() as AddressInfo).port}`,
    async close() {
      // The port stays open while the service drains, so that /readyz can say so.
      await service.close();
      const cutOff = setTimeout(() => server.closeAllConnections(), LAST_BYTES_MS);
      await new Promise((closed) => server.close(closed));
      clearTimeout(cutOff);
    },
  };
}
