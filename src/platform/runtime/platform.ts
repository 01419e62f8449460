import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { type Logger, pino } from 'pino';
import type { Dice } from '../../kernel/dice/rolls';
import type { Game } from '../../kernel/game';
import type { Changes } from '../../kernel/referee/turn';
import { backUpBefore } from '../backups/automatic';
import { CampaignQueues } from '../scheduling/queues';
import { type Database, openDatabase, POOL_SIZE } from '../database/database';
import type { GameModule } from './game-module';
import { type Environment, readSettings, type Settings } from '../config/settings';

export interface PlatformOptions {
  /** Settings by their variable names. By default, the process's environment. */
  env?: Environment;
  log?: Logger;
  /** Stands in for every campaign's provable dice. */
  dice?: Dice;
  now?: () => Date;
  /** Must give UUIDs. */
  ids?: () => string;
}

interface BusEvents {
  /** This process has committed a command. */
  committed: [changes: Changes];
  deleted: [campaignId: string];
}

/** What every part of the server shares. */
export interface Platform {
  settings: Settings;
  database: Database;
  queues: CampaignQueues;
  log: Logger;
  modules: readonly GameModule[];
  eventBus: EventEmitter<BusEvents>;
  dice: Dice | undefined;
  now: () => Date;
  ids: () => string;
}

export async function openPlatform(
  modules: readonly GameModule[],
  options: PlatformOptions = {},
): Promise<Platform> {
  const settings = readSettings(options.env ?? process.env);
  const log = options.log ?? pino({ level: settings.LOG_LEVEL });
  return {
    settings,
    database: await openDatabase(settings, log, {
      entities: modules.flatMap(({ entities }) => entities),
      beforeMigrating: (source) => backUpBefore('migration', source, settings),
    }),
    queues: new CampaignQueues(POOL_SIZE),
    log,
    modules,
    eventBus: new EventEmitter<BusEvents>(),
    dice: options.dice,
    now: options.now ?? (() => new Date()),
    ids: options.ids ?? randomUUID,
  };
}

export function gameOf({ modules }: Platform, key: string): Game {
  const module = modules.find(({ game }) => game.key === key);
  if (!module) throw new Error(`This server does not referee the game ${key}.`);
  return module.game;
}
