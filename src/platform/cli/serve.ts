import { Command } from 'commander';
import { createDemosOnFirstRun } from '../campaigns/first-run';
import { newOperatorKey } from '../config/operator-key';
import { type App, listen } from '../service';
import { sharing } from './share';
import { welcome } from './welcome';

/** SIGHUP is the terminal's window being closed. */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

interface ServeOptions {
  demo: boolean;
  share?: true | string;
  showTokens?: true;
}

export const serveCommand = (app: App): Command =>
  new Command('serve')
    .description('migrate the database and serve the API')
    .option(
      '--share [address]',
      'let phones on your network in; links use this address, or else the likeliest',
    )
    .option('--no-demo', 'make no demo campaigns on the first run')
    .option('--show-tokens', "print the demo's tokens even when the output is not a terminal")
    .action(async ({ demo, share, showTokens }: ServeOptions) => {
      const env = share ? sharing(process.env, share === true ? undefined : share) : process.env;
      const service = await listen(app, { env, print: console.log });
      const making = demo ? createDemosOnFirstRun(service.platform) : Promise.resolve([]);
      // Not `once`: under npm one Ctrl-C can arrive twice, and the second would cut the last backup short.
      let stopping: Promise<unknown> | undefined;
      for (const signal of STOP_SIGNALS)
        process.on(signal, () => void (stopping ??= making.finally(() => service.close())));

      console.log(
        welcome(service.platform.settings, service.url, {
          demos: await making,
          showTokens: showTokens ?? process.stdout.isTTY,
          share: share !== undefined,
        }),
      );
    });

export const newKeyCommand = (): Command =>
  new Command('new-key')
    .description('print a random key, fit for OPERATOR_KEY')
    .action(() => console.log(newOperatorKey()));
