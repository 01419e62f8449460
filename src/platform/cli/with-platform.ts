import { pino } from 'pino';
import { openPlatform, type Platform } from '../runtime/platform';
import type { App } from '../service';

/** Opens the database that the settings name, for one job. Standard output is left to the job. */
export async function withPlatform(app: App, job: (platform: Platform) => Promise<void>): Promise<void> {
  const platform = await openPlatform(app.modules, { log: pino({ level: 'warn' }, process.stderr) });
  try {
    await job(platform);
  } finally {
    await platform.database.close();
  }
}
