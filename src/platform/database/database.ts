import 'reflect-metadata';
import pg from 'pg';
import type { Logger } from 'pino';
import { DataSource } from 'typeorm';
import type { Settings } from '../config/settings';
import { StartUpError } from '../errors/start-up-error';
import { openEmbedded } from './embedded';
import { ENTITIES } from './entities';
import { CampaignRow } from './entities/campaign';
import { CAMPAIGN_PARTS, type DocumentEntity } from './entities/document';
import { isBehind, loadMigrations, migrate } from './migrate';
import { doWithoutSessions, keepsSessions, POOLER_ADVICE, sharesSessions } from './pooler';
import { BULK_TIMEOUTS, PLAY_TIMEOUTS, settingsFor, type Timeouts } from './timeouts';

export interface Database {
  /** Inside a transaction use its own manager: the embedded database has one connection, and this would wait for it. */
  source: DataSource;
  /** For work on a whole campaign or table. It has connections of its own, and minutes where `source` has seconds. */
  bulk: DataSource;
  embedded: boolean;
  /** Where LISTEN can be used, if anywhere. */
  listenUrl: string | undefined;
  close(): Promise<void>;
}

export interface DatabaseOptions {
  /** The games' own. */
  entities?: DocumentEntity[];
  /** False leaves the tables as they are. */
  migrate?: boolean;
  /** Runs before a database that an earlier version made is migrated. */
  beforeMigrating?: (source: DataSource) => Promise<unknown>;
}

export const POOL_SIZE = 10;
const BULK_POOL_SIZE = 4;

const SILENT = () => undefined;

/** What the tables are, and how they are made. */
export const schemaOptions = (entities: DocumentEntity[]) => ({
  type: 'postgres' as const,
  driver: pg,
  entities: [...new Set([...ENTITIES, ...CAMPAIGN_PARTS, ...entities])],
  migrations: loadMigrations(),
  migrationsTableName: 'migration',
  installExtensions: false,
});

const commonOptions = (entities: DocumentEntity[], log: Logger) => ({
  ...schemaOptions(entities),
  applicationName: 'rulekeeper',
  // TypeORM would print a failed statement with its parameters, which hold secrets.
  logger: {
    log: SILENT,
    logMigration: SILENT,
    logQuery: SILENT,
    logQueryError: SILENT,
    logQuerySlow: SILENT,
    logSchemaBuild: SILENT,
  },
  poolErrorHandler: (error: Error) => log.warn({ cause: error.message }, 'lost a database connection'),
});

type CommonOptions = ReturnType<typeof commonOptions>;

/** Connects and migrates. */
export async function openDatabase(
  settings: Settings,
  log: Logger,
  options: DatabaseOptions = {},
): Promise<Database> {
  const { DATABASE_URL, DATA_DIR } = settings;
  const common = commonOptions(options.entities ?? [], log);
  let database: Database | undefined;
  try {
    database = DATABASE_URL
      ? await connectToServer(DATABASE_URL, settings, common, log)
      : await connectToEmbedded(DATA_DIR, common);
    await checkOwner(database.source);
    if (options.migrate !== false) {
      if (await isBehind(database.bulk)) await options.beforeMigrating?.(database.bulk);
      await migrate(database.bulk);
    }
    return database;
  } catch (error) {
    await database?.close();
    if (error instanceof StartUpError) throw error;
    const where = DATABASE_URL
      ? 'the database at DATABASE_URL'
      : `the embedded database in DATA_DIR ${DATA_DIR}`;
    throw new StartUpError(`Cannot open ${where}: ${causeOf(error)}`, { cause: error });
  }
}

/** Row-level security would show any other role empty tables, as if every campaign were lost. */
async function checkOwner(source: DataSource): Promise<void> {
  const [hidden] = await source.query<{ owner: string }[]>(
    'SELECT relowner::regrole AS owner FROM pg_class WHERE oid = to_regclass($1) AND row_security_active(oid)',
    [source.getMetadata(CampaignRow).tableName],
  );
  if (hidden) {
    throw new StartUpError(
      `The tables belong to the role ${hidden.owner}, and row-level security hides them from the one in DATABASE_URL. ` +
        'Connect as that role, or as a member of it.',
    );
  }
}

async function connectToEmbedded(directory: string, common: CommonOptions): Promise<Database> {
  const embedded = await openEmbedded(directory);
  const source = new DataSource({
    ...common,
    username: 'postgres',
    database: 'postgres',
    ssl: false,
    poolSize: 1,
    extra: { pipeline: true, stream: embedded.stream, idleTimeoutMillis: 0, connectionTimeoutMillis: 60_000 },
  });
  await source.initialize().catch(async (error: unknown) => {
    await embedded.close();
    throw error;
  });
  const close = () => source.destroy().finally(() => embedded.close());
  return { source, bulk: source, embedded: true, listenUrl: undefined, close };
}

async function connectToServer(
  url: string,
  { DATABASE_POOLER, DATABASE_LISTEN_URL }: Settings,
  common: CommonOptions,
  log: Logger,
): Promise<Database> {
  const pooled = DATABASE_POOLER === 'transaction' || (await sharesSessions(url));
  if (pooled && !DATABASE_POOLER) log.warn(POOLER_ADVICE);

  async function connect(poolSize: number, timeouts: Timeouts): Promise<DataSource> {
    const source = await new DataSource({
      ...common,
      url,
      poolSize,
      connectTimeoutMS: Math.min(timeouts.client, 30) * 1_000,
      extra: {
        // In this mode the driver closes a connection whose reply is overdue, so the pool replaces it.
        pipeline: true,
        query_timeout: timeouts.client * 1_000,
        keepAlive: true,
        keepAliveInitialDelayMillis: 10_000,
        // By SET, since PgBouncer refuses these as start-up parameters.
        onConnect: pooled ? undefined : (client: pg.Client) => client.query(settingsFor(timeouts, 'SESSION')),
      },
    }).initialize();
    if (pooled) doWithoutSessions(source, timeouts);
    return source;
  }
  const source = await connect(POOL_SIZE, PLAY_TIMEOUTS);
  const bulk = await connect(BULK_POOL_SIZE, BULK_TIMEOUTS).catch(async (error: unknown) => {
    await source.destroy();
    throw error;
  });
  return {
    source,
    bulk,
    embedded: false,
    listenUrl: DATABASE_LISTEN_URL ?? (keepsSessions(source) ? url : undefined),
    async close() {
      await Promise.all([source.destroy(), bulk.destroy()]);
    },
  };
}

/** OpenSSL's codes for a certificate whose authority is unknown. */
const UNKNOWN_AUTHORITY = /SELF_SIGNED_CERT|^UNABLE_TO_(GET_ISSUER_CERT|VERIFY_LEAF_SIGNATURE)/;

function causeOf(error: unknown): string {
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  const { message = String(error), code = '' } = error as Partial<NodeJS.ErrnoException>;
  const cause = message.replace(/\s+/g, ' ');
  if (UNKNOWN_AUTHORITY.test(code)) {
    return `${cause}. Its TLS certificate comes from an authority that is not trusted here, and is checked even with sslmode=require. Get that authority's certificate from your provider, and end DATABASE_URL with ?sslmode=verify-full&sslrootcert=FILE`;
  }
  return code === 'ERR_TLS_CERT_ALTNAME_INVALID'
    ? `${cause}. In DATABASE_URL, use a host name that its TLS certificate lists.`
    : cause;
}
