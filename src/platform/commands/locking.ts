import type { EntityManager } from 'typeorm';
import { validate as isUuid } from 'uuid';
import type { Changes, World } from '../../kernel/referee/turn';
import type { Game } from '../../kernel/game';
import { limitLockWait } from '../database/timeouts';
import type { Platform } from '../runtime/platform';
import { selectHead } from '../store/reads';
import { SqlSource } from '../store/sql-source';
import { writeChanges } from '../store/writes';
import { repeatableWorld } from './world';

/** A campaign whose row this transaction has locked. */
export interface Locked {
  manager: EntityManager;
  source: SqlSource;
  /** Runs a pure decision, fetching whatever it reads. */
  decide: <Result>(decision: (world: World<Game>) => Result) => Promise<Result>;
  write: (changes: Changes) => Promise<void>;
}

interface LockOptions {
  /** For work that may take minutes. */
  bulk?: boolean;
  /** Gives up on the lock sooner than a command would. */
  waitMs?: number;
}

/** Tells of what has committed. A command that failed after it rolled commits only those dice, and fails here. */
export function announce({ eventBus }: Platform, changes: Changes): void {
  eventBus.emit('committed', changes);
  if (changes.failure) throw changes.failure.error;
}

/** One transaction on one campaign, in its turn among that campaign's commands. Undefined if there is no such campaign. */
export const withCampaign = <Result>(
  platform: Platform,
  campaignId: string,
  work: (locked: Locked) => Promise<Result>,
  options?: LockOptions,
): Promise<Result | undefined> =>
  platform.queues.command(campaignId, () =>
    platform.queues.locking(campaignId, () => withLock(platform, campaignId, work, options)),
  );

/** The same, without waiting in the queue. Nothing is announced until it commits. */
export async function withLock<Result>(
  platform: Platform,
  campaignId: string,
  work: (locked: Locked) => Promise<Result>,
  { bulk, waitMs }: LockOptions = {},
): Promise<Result | undefined> {
  if (!isUuid(campaignId)) return undefined;
  const written: Changes[] = [];
  const result = await platform.database[bulk ? 'bulk' : 'source'].transaction(async (manager) => {
    if (waitMs !== undefined) await limitLockWait(manager, waitMs);
    const head = await selectHead(manager, campaignId, true);
    if (!head) return undefined;
    const source = new SqlSource(head);
    const worldOn = repeatableWorld(platform);
    return work({
      manager,
      source,
      decide: (decision) => source.run(manager, () => decision(worldOn(source))),
      async write(changes) {
        await writeChanges(manager, changes);
        written.push(changes);
      },
    });
  });
  for (const changes of written) announce(platform, changes);
  return result;
}
