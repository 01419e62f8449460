import { Command } from 'commander';
import { createWriteStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { FileRefused, verify } from '../../kernel/saves';
import { buildSchema } from '../graphql/schema';
import { exportAsGm } from '../saves/exporting';
import { storeImport } from '../saves/importing';
import { prepareImport } from '../saves/preparing';
import { describeVerification } from '../saves/report';
import type { App } from '../service';
import { StartUpError } from '../errors/start-up-error';
import { withPlatform } from './with-platform';

/** Hands a file's text to a job, and words what is wrong with the file for the terminal. */
async function withText(file: string, job: (text: string) => Promise<void> | void): Promise<void> {
  const text = await readFile(file)
    .then((bytes) => new TextDecoder('utf-8', { fatal: true }).decode(bytes))
    .catch((error: unknown) => {
      throw new StartUpError(`Cannot read ${file} as UTF-8 text: ${(error as Error).message}`);
    });
  try {
    await job(text);
  } catch (error) {
    throw error instanceof FileRefused ? new StartUpError(`${file}: ${printable(error.message)}`) : error;
  }
}

/** Messages quote the file, which must not get to steer the terminal. */
const printable = (line: string) => line.replace(/\p{Cc}/gu, '\uFFFD');

export const exportCommand = (app: App): Command =>
  new Command('export')
    .description('write a campaign as JSON, as its GM sees it')
    .argument('<campaign>', 'the id that `rulekeeper campaigns` lists')
    .argument('[file]', 'where to write it (default: standard output)')
    .action((campaign: string, file: string | undefined) =>
      withPlatform(app, async (platform) => {
        const text = await exportAsGm(platform, campaign.trim().toLowerCase());
        if (text === undefined) throw new StartUpError(`There is no campaign with the id ${campaign}.`);
        async function* line(pieces: AsyncIterable<string>) {
          yield* pieces;
          yield '\n';
        }
        await pipeline(line(text), file === undefined ? process.stdout : createWriteStream(file)).catch(
          (error: unknown) => {
            throw new StartUpError(`Cannot write ${file ?? 'the export'}: ${(error as Error).message}`);
          },
        );
      }),
    );

export const importCommand = (app: App): Command =>
  new Command('import')
    .description("make a new campaign of a GM's export, and print its tokens")
    .argument('<file>', 'the export')
    .option('--dry-run', 'check the file and store nothing')
    .action((file: string, { dryRun }: { dryRun?: boolean }) =>
      withText(file, (text) =>
        withPlatform(app, async (platform) => {
          const { modules, now, ids } = platform;
          const prepared = prepareImport(
            { modules, schema: buildSchema(modules) },
            { now: now().toISOString(), ids },
            text,
          );
          if (dryRun) return console.log(`${file} can be imported.`);
          const imported = await storeImport(platform, prepared);
          console.log(`Imported "${imported.head.name}", id ${imported.head.id}`);
          for (const { seat, token } of imported.tokens)
            console.log([seat.name, seat.role, token].join('\t'));
          console.log('These tokens are shown only now. Webhooks must be added again.');
        }),
      ),
    );

export const verifyCommand = (): Command =>
  new Command('verify')
    .description('recheck every roll and slip of an export; it needs no database')
    .argument('<file>', "any seat's export")
    .action((file: string) =>
      withText(file, (text) => {
        const verification = verify(text);
        console.log(describeVerification(verification).map(printable).join('\n'));
        if (verification.fault) process.exitCode = 1;
      }),
    );
