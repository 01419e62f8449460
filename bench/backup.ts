import { backUpIfChanged } from '../src/platform/backups/automatic';
import { makeNpc } from '../test/support/century';
import { createCampaign } from '../test/support/client';
import { repeatLastCommand } from '../test/support/large';
import { temporaryFolder } from '../test/support/process';
import { startServer } from '../test/support/server';
import { report } from './measure';

const EVENTS = 50_000;

const cpuMs = () => (process.cpuUsage().user + process.cpuUsage().system) / 1_000;

/** How long a roll waits while the embedded database, which has one connection, backs up a long campaign. */
export async function benchBackup(): Promise<void> {
  const folder = temporaryFolder();
  const server = await startServer({ env: { DATA_DIR: folder.path } });
  async function openCampaign() {
    const gm = await createCampaign(server, 'TWENTIETH_CENTURY');
    const input = { characterId: await makeNpc(gm), stat: 'AGILE' };
    const roll = () => gm.do('centuryCheckRoll', input);
    await roll();
    return { gm, roll };
  }
  const [long, bystander] = [await openCampaign(), await openCampaign()];
  await repeatLastCommand((text: string) => server.platform.database.source.query(text), long.gm, EVENTS);
  // The database tidies up after so many rows, which is no part of a backup.
  await server.platform.database.source.query('VACUUM ANALYZE');
  await server.platform.database.source.query('CHECKPOINT');

  const began = performance.now();
  let backingUp = true;
  const backup = backUpIfChanged(server.platform).finally(() => (backingUp = false));
  const longest = { ms: 0, cpuMs: 0 };
  while (backingUp) {
    const [sent, used] = [performance.now(), cpuMs()];
    await bystander.roll();
    longest.ms = Math.max(longest.ms, performance.now() - sent);
    longest.cpuMs = Math.max(longest.cpuMs, cpuMs() - used);
  }
  if (!(await backup)) throw new Error('No backup was taken.');
  report('An embedded backup of 50,000 events, beside constant rolls', performance.now() - began, 'ms');
  report('The slowest roll in another campaign meanwhile', longest.ms, 'ms');
  report('The most processor time that passed during one roll', longest.cpuMs, 'ms');
  await server.close();
  folder.remove();
}
