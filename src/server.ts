import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { DataSource } from 'typeorm';
import { app } from './app';
import type { Dice } from './kernel/dice/rolls';
import type { PlatformOptions } from './platform/runtime/platform';
import * as platform from './platform/service';
import { type Environment, readSettings } from './platform/config/settings';
import { StartUpError } from './platform/errors/start-up-error';

export { StartUpError };
export { CampaignRow } from './platform/database/entities/campaign';
export { CharacterRow, LedgerEntryRow } from './platform/database/entities/character';
export { DocumentRow } from './platform/database/entities/document';
export { JournalRow } from './platform/database/entities/journal';
export { SeatRow } from './platform/database/entities/seat';
export { CenturyCharacterRow } from './games/century/entities/character';
export { ChaseRow } from './games/century/entities/chase';
export { EncounterRow } from './games/century/entities/encounter';
export { ChapterRow } from './games/fate/entities/chapter';
export { FateCharacterRow } from './games/fate/entities/character';
export { GenerationRow } from './games/fate/entities/generation';

/** Each of the first options is the setting of the same name: `databaseUrl` is `DATABASE_URL`. */
export interface ServiceOptions {
  /** PostgreSQL 15 or later. Without it, the embedded database. */
  databaseUrl?: string;
  /** Where the embedded database lives: by default `./data`. `memory://` keeps nothing. */
  dataDir?: string;
  /** Needed to create or list campaigns. */
  operatorKey?: string;
  /** Lets anyone who can reach the API create campaigns. */
  openSignup?: boolean;
  /** False turns the play page off. */
  playPage?: boolean;
  corsOrigins?: readonly string[];
  /** 0 turns the limit off. */
  rateLimitPerMinute?: number;
  publicUrl?: string;
  webhookAllowedHosts?: readonly string[];
  logLevel?: 'debug' | 'info' | 'warn' | 'error' | 'silent';
  /** Any setting, by its variable's name. The process's own variables are read only if you pass them here. */
  env?: Record<string, string | undefined>;
  /** For tests: stands in for every campaign's provable dice. */
  dice?: Dice;
  /** For tests: stands in for the clock. */
  now?: () => Date;
}

export interface ListenOptions extends ServiceOptions {
  /** By default 127.0.0.1. */
  host?: string;
  /** By default 4000. With 0, any free port. */
  port?: number;
}

export interface Service {
  /** For reading the entities, past every secret. To change anything, send a command. */
  dataSource: DataSource;
  /** Express middleware that serves `/graphql`, `/explorer` and the rest below wherever it is mounted. */
  router: (request: IncomingMessage, response: ServerResponse, next: (error?: unknown) => void) => void;
  /** Serves subscriptions at this whole path of your server: by default `/graphql`. */
  attach(server: Server, path?: string): void;
  /** Stops the background work and closes the sockets and the database. Your server stays open. */
  close(): Promise<void>;
}

export interface RunningServer extends Pick<Service, 'dataSource'> {
  /** The GraphQL endpoint, as `createClient` takes it: `http://127.0.0.1:4000/graphql`. */
  url: string;
  close(): Promise<void>;
}

const VARIABLES = new Map<string, string>(
  Object.entries({
    host: 'HOST',
    port: 'PORT',
    databaseUrl: 'DATABASE_URL',
    dataDir: 'DATA_DIR',
    operatorKey: 'OPERATOR_KEY',
    openSignup: 'OPEN_SIGNUP',
    playPage: 'PLAY_PAGE',
    corsOrigins: 'CORS_ORIGINS',
    rateLimitPerMinute: 'RATE_LIMIT_PER_MINUTE',
    publicUrl: 'PUBLIC_URL',
    webhookAllowedHosts: 'WEBHOOK_ALLOWED_HOSTS',
    logLevel: 'LOG_LEVEL',
  } satisfies Record<Exclude<keyof ListenOptions, 'env' | 'dice' | 'now'>, string>),
);

// The host's own DATABASE_URL is not ours to migrate, so nothing is taken from process.env unasked.
function translate({ env, dice, now, ...named }: ListenOptions): PlatformOptions & { env: Environment } {
  const settings = { ...env };
  for (const [option, value] of Object.entries<{ toString(): string } | null | undefined>(named)) {
    const variable = VARIABLES.get(option);
    if (variable === undefined) throw new StartUpError(`Rulekeeper has no option "${option}".`);
    settings[variable] = value?.toString() ?? settings[variable];
  }
  return { env: settings, dice, now };
}

/** Migrates the database and starts the background work, for mounting in your own Express app. */
export async function createService(options: ServiceOptions = {}): Promise<Service> {
  const translated = translate(options);
  const { OPERATOR_KEY, OPEN_SIGNUP } = readSettings(translated.env);
  // Who can reach someone else's server cannot be told from here.
  if (OPERATOR_KEY === undefined && !OPEN_SIGNUP) {
    throw new StartUpError('Give an operatorKey, or openSignup: true to let anyone create campaigns.');
  }
  const service = await platform.createService(app, translated);
  return {
    dataSource: service.platform.database.bulk,
    router: service.router as unknown as Service['router'],
    attach: (server, path) => service.attach(server, path),
    close: () => service.close(),
  };
}

/** Does what `rulekeeper serve` does, but makes no demo campaigns and handles no signals. */
export async function listen(options: ListenOptions = {}): Promise<RunningServer> {
  const service = await platform.listen(app, translate(options));
  return {
    url: `${service.url}/graphql`,
    dataSource: service.platform.database.bulk,
    close: () => service.close(),
  };
}
