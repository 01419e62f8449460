import { Command } from 'commander';
import { pino } from 'pino';
import { validate as isUuid } from 'uuid';
import { counted } from '../../kernel/text/phrases';
import { backUpBefore } from '../backups/automatic';
import { backUp } from '../backups/back-up';
import { readBackupFile } from '../backups/file';
import { restore, restoreCampaign } from '../backups/restore';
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
    .option('--campaign <id>', 'write this campaign alone')
    .action(async (file: string, { campaign }: { campaign?: string }) => {
      const campaignId = campaign?.trim().toLowerCase();
      if (campaignId !== undefined && !isUuid(campaignId))
        throw new StartUpError('--campaign takes an id that `rulekeeper campaigns` lists.');
      const settings = readSettings(process.env);
      // It may be run just before an upgrade, by the new version.
      const database = await openDatabase(settings, pino({ level: 'warn' }, process.stderr), {
        migrate: false,
      });
      try {
        const heading = await backUp(database.bulk, { path: file, now: new Date(), campaignId }).catch(
          failTo(`back up to ${file}`),
        );
        const where = settings.DATABASE_URL
          ? 'The database at DATABASE_URL'
          : `DATA_DIR ${settings.DATA_DIR}`;
        if (!heading)
          throw new StartUpError(
            `${where} holds no ${campaignId ? 'such ' : ''}campaign, so nothing was written.`,
          );
        console.log(`Backed up ${counted(heading.tables.campaign ?? 0, 'campaign')} to ${file}.`);
      } finally {
        await database.close();
      }
    });

export const restoreCommand = (app: App): Command =>
  new Command('restore')
    .description('fill the database from a backup, made on either kind of database')
    .argument('<file>', 'what `rulekeeper backup` wrote, or one from DATA_DIR/backups')
    .option('--replace', 'delete the campaigns that are in its way')
    .action(async (file: string, { replace }: { replace?: boolean }) => {
      const backup = await readBackupFile(file);
      await withPlatform(app, async ({ database: { bulk }, settings }) => {
        const { tables, madeAt, campaignId } = backup.heading;
        const held = await bulk.manager.countBy(CampaignRow, campaignId ? { id: campaignId } : {});
        if (held > 0 && !replace)
          throw new StartUpError(
            `This database holds ${counted(held, 'campaign')}, which restoring would delete. Add --replace to go ahead.`,
          );
        const kept = held > 0 && (await backUpBefore('restore', bulk, settings));
        const hasOthers = (await bulk.manager.count(CampaignRow)) > held;
        await (hasOthers ? restoreCampaign : restore)(bulk, backup).catch(failTo(`restore ${file}`));
        console.log(`Restored ${counted(tables.campaign ?? 0, 'campaign')} as of ${madeAt}.`);
        console.log(
          'If anyone played on after that, their rolls will come again: have each GM use diceSeedRotate.',
        );
        if (kept) console.log(`What the database held before is in ${kept}.`);
      });
    });
