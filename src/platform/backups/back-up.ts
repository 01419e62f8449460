import { type DataSource, type EntityManager, MigrationExecutor } from 'typeorm';
import { refuseNewer } from '../database/migrate';
import { BACKUP_FORMAT, type Heading, writeBackupFile } from './file';
import { openCursors, readCursor } from './rows';
import { findTables, prepareForCopying } from './tables';

export interface BackupRequest {
  path: string;
  now: Date;
  /** To copy this campaign alone. */
  campaignId?: string;
}

/** Writes every row as of one moment, and returns the file's heading. With no campaign to keep, it writes nothing. */
export function backUp(source: DataSource, request: BackupRequest): Promise<Heading | undefined> {
  return source.transaction('REPEATABLE READ', async (manager) => {
    await prepareForCopying(manager);
    const tables = await findTables(manager);
    if (tables.length === 0) return undefined;
    const heading = await startHeading(manager, request);
    heading.tables = await openCursors(manager, tables, request.campaignId, 'WITHOUT HOLD');
    if (!heading.tables.campaign) return undefined;
    await writeBackupFile(
      request.path,
      heading,
      tables.map((table) => readCursor(manager, table)),
    );
    return heading;
  });
}

/** All of a heading but its counts of rows. */
export async function startHeading(
  manager: EntityManager,
  { now, campaignId }: BackupRequest,
): Promise<Heading> {
  const { dataSource, queryRunner } = manager;
  const executed = await new MigrationExecutor(dataSource, queryRunner).getExecutedMigrations();
  // It may have tables that this version does not know to copy.
  refuseNewer(dataSource, executed);
  return {
    ...BACKUP_FORMAT,
    madeAt: now.toISOString(),
    campaignId,
    fingerprint: await fingerprintOf(manager),
    migrations: executed.map(({ name }) => name).reverse(),
    tables: {},
  };
}

/** Differs after any commit, and after a restore: `xmin` names the transaction that last wrote a row. */
export async function fingerprintOf(manager: EntityManager): Promise<string> {
  const [{ fingerprint }] = await manager.query<[{ fingerprint: string }]>(
    `SELECT md5(coalesce(string_agg(concat_ws(' ', id, revision, xmin), ' ' ORDER BY id), '')) AS fingerprint
     FROM campaign`,
  );
  return fingerprint;
}
