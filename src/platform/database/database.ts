import 'reflect-metadata';
import pg from 'pg';
import type { Logger } from 'pino';
import { DataSource } from 'typeorm';
import type { Settings } from '../config/settings';
import { StartUpError } from '../errors/start-up-error';
import { openEmbedded } from './embedded';
import { ENTITIES } from './entities';
import type { DocumentEntity } from './entities/document';
import { loadMigrations, migrate } from './migrate';

export interface Database {
  /** Inside a transaction use its own manager: the embedded database has one connection, and this would wait for it. */
  source: DataSource;
  embedded: boolean;
  close(): Promise<void>;
}

const SILENT = () => undefined;

/** What the tables are, and how they are made. */
export const schemaOptions = (entities: DocumentEntity[]) => ({
      type: 'postgres' as const,
      driver: pg,
      entities: [...ENTITIES, ...entities],
      migrations: loadMigrations(),
      migrationsTableName: 'migration',
      installExtensions: false,
});

/** Connects and migrates. */
export async function openDatabase({ DATABASE_URL, DATA_DIR }: Settings, log: Logger, { entities = [] }: { entities?: DocumentEntity[] } = {}): Promise<Database> {
  const explain = (error: unknown): never => {
    if (error instanceof StartUpError) throw error;
    const where = DATABASE_URL
      ? 'the database at DATABASE_URL'
      : `the embedded database in DATA_DIR ${DATA_DIR}`;
    throw new StartUpError(`Cannot open ${where}: ${causeOf(error)}`, { cause: error });
  };
  const embedded = DATABASE_URL ? undefined : await openEmbedded(DATA_DIR).catch(explain);
  let source: DataSource | undefined;
  const close = async () => {
    if (source?.isInitialized) await source.destroy();
    await embedded?.close();
  };
  try {
    source = new DataSource({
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
      ...(embedded
        ? {
            username: 'postgres',
            database: 'postgres',
            ssl: false,
            poolSize: 1,
            extra: {
              pipeline: true,
              stream: embedded.stream,
              idleTimeoutMillis: 0,
              connectionTimeoutMillis: 60_000,
            },
          }
        : {
            url: DATABASE_URL,
            poolSize: 10,
            connectTimeoutMS: 10_000,
            extra: {
              pipeline: true,
              // Finds out a server that went silent, which would otherwise hold its requests for good.
              keepAlive: true,
              keepAliveInitialDelayMillis: 10_000,
              // A frozen replica must not keep a campaign locked.
              idle_in_transaction_session_timeout: 120_000,
            },
          }),
    });
    await migrate(await source.initialize());
    return { source, embedded: embedded !== undefined, close };
  } catch (error) {
    await close();
    return explain(error);
  }
}

function causeOf(error: unknown): string {
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  return (error instanceof Error ? error.message : String(error)).replace(/\s+/g, ' ');
}
