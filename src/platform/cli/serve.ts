import { Command } from 'commander';
import { createDemosOnFirstRun } from '../campaigns/first-run';
import { type App, listen } from '../service';
import { welcome } from './welcome';

export const serveCommand = (app: App): Command =>
  new Command('serve')
    .description('migrate the database and serve the API')
    .option('--no-demo', 'make no demo campaigns on the first run')
    .action(async ({ demo }: { demo: boolean }) => {
      const service = await listen(app);
      const making = demo ? createDemosOnFirstRun(service.platform) : Promise.resolve([]);
      for (const signal of ['SIGINT', 'SIGTERM'])
        process.once(signal, () => void making.finally(() => service.close()));

      console.log(welcome(service.platform.settings, service.url, await making));
    });
