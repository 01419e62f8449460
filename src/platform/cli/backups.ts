import { Command } from 'commander';
import { pino } from 'pino';
import { counted } from '../../kernel/text/phrases';
import { backUpBefore } from '../backups/automatic';
import { backUp } from '../backups/back-up';
import { readBackupFile } from '../backups/file';
import { restore } from '../backups/restore';
import { readSettings } from '../config/settings';
import { openDatabase } from '../database/database';
import { CampaignRow } from '../database/entities/campaign';
import { StartUpError } from '../errors/start-up-error';
import type { App } from '../service';
import { withPlatform } from './with-platform';

/** Only the message is kept, since the driver's error also holds the rows, and so every secret. */
const failTo =
  (what: string) =>
  (error: unknown): never => {
    throw error instanceof StartUpError
      ? error
      : new StartUpError(`Cannot ${what}: ${(error as Error).message}`);
  };

export const backupCommand = (): Command =>
  new Command('backup')
    .description(
      'write the whole database to a file: every campaign, with its tokens, webhooks, seeds and undo',
    )
    .argument('<file>', 'where to write it; it holds every secret')
    .action(async (file: string) => {
      const settings = readSettings(process.env);
      // It may be run just before an upgrade, by the new version.
      const database = await openDatabase(settings, pino({ level: 'warn' }, process.stderr), {
        migrate: false,
      });
      try {
        const heading = await backUp(database.bulk, file, new Date()).catch(failTo(`back up to ${file}`));
        const where = settings.DATABASE_URL
          ? 'The database at DATABASE_URL'
          : `DATA_DIR ${settings.DATA_DIR}`;
        if (!heading) throw new StartUpError(`${where} holds no campaign, so nothing was written.`);
        console.log(`Backed up ${counted(heading.tables.campaign ?? 0, 'campaign')} to ${file}.`);
      } finally {
        await database.close();
      }
    });

export const restoreCommand = (app: App): Command =>
  new Command('restore')
    .description('fill the database from a backup, made on either kind of database')
    .argument('<file>', 'what `rulekeeper backup` wrote, or one from DATA_DIR/backups')
    .option('--replace', 'delete the campaigns that the database holds')
    .action(async (file: string, { replace }: { replace?: boolean }) => {
      const backup = await readBackupFile(file);
      await withPlatform(app, async ({ database: { bulk }, settings }) => {
        const held = await bulk.manager.count(CampaignRow);
        if (held > 0 && !replace)
          throw new StartUpError(
            `This database holds ${counted(held, 'campaign')}, which restoring would delete. Add --replace to go ahead.`,
          );
        const kept = await backUpBefore('restore', bulk, settings).catch(failTo('back up before restoring'));
        await restore(bulk, backup).catch(failTo(`restore ${file}`));
        const { tables, madeAt } = backup.heading;
        console.log(`Restored ${counted(tables.campaign ?? 0, 'campaign')} as of ${madeAt}.`);
        console.log(
          'If anyone played on after that, their rolls will come again: have each GM use diceSeedRotate.',
        );
        if (kept) console.log(`What the database held before is in ${kept}.`);
      });
    });
