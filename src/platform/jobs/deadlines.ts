import { type EntityManager, LessThanOrEqual } from 'typeorm';
import { expire } from '../../kernel/referee/referee';
import { withLock } from '../commands/locking';
import { storageCapOf } from '../commands/storage-cap';
import { CampaignRow } from '../database/entities/campaign';
import { DocumentRow } from '../database/entities/document';
import { isOutage } from '../errors/api-errors';
import { describeFault } from '../errors/faults';
import type { Platform } from '../runtime/platform';
import { selectFrom } from '../store/select';

/** Any more of one campaign's deadlines wait for the next round. */
const PER_CAMPAIGN = 10;
const PER_ROUND = 1_000;
const LOCK_WAIT_MS = 250;
/** How long a deadline is put off when playing it meets a fault. */
const RETRY_MS = 60_000;

type Due = Pick<DocumentRow, 'campaignId' | 'id' | 'kind'>;

/** Plays each campaign's oldest passed deadline, then each one's second, and so on. A locked campaign is skipped. */
export async function playDeadlines(platform: Platform): Promise<void> {
  const now = platform.now();
  const stuck = new Set<string>();
  for (const due of await selectPassed(platform, now)) {
    const { campaignId } = due;
    if (stuck.has(campaignId)) continue;
    try {
      await play(platform, due, now);
    } catch (error) {
      const report = { fault: describeFault(error), campaignId };
      if (isOutage(error)) {
        stuck.add(campaignId);
        platform.log.warn(report, 'a deadline has to wait');
      } else {
        platform.log.error(report, 'a deadline failed');
        await reschedule(platform.database.source.manager, due, now, new Date(now.getTime() + RETRY_MS));
      }
    }
  }
}

/** Does nothing if the document's deadline has moved on since `now`. */
const reschedule = (manager: EntityManager, { campaignId, id }: Due, now: Date, dueAt: Date | null) =>
  manager.update(DocumentRow, { campaignId, id, dueAt: LessThanOrEqual(now) }, { dueAt });

async function selectPassed({ database, settings }: Platform, now: Date): Promise<Due[]> {
  const passed = await selectFrom(database.source, DocumentRow, 'd', ['campaignId', 'id', 'kind'])
    .addSelect('row_number() OVER (PARTITION BY d.campaignId ORDER BY d.dueAt )::int', 'turn')
    .innerJoin(CampaignRow, 'c', 'c.id = d.campaignId')
    .where('d.dueAt <= :now AND c.storedBytes < :cap', { now, cap: storageCapOf(settings) })
    .orderBy('turn')
    .addOrderBy('d.dueAt')
    .limit(PER_ROUND)
    .getRawMany<Due & { turn: number }>();
  return passed.filter(({ turn }) => turn <= PER_CAMPAIGN);
}

/** The deadline is looked at again under its campaign's lock, so replicas that race play it once. */
function play(platform: Platform, due: Due, now: Date): Promise<void> {
  return withLock(
    platform,
    due.campaignId,
    async ({ manager, decide, write }) => {
      const changes = await decide((world) => expire(world, due));
      if (changes) await write(changes);
      // Whatever the rules made of it, this deadline must not come round again.
      await reschedule(manager, due, now, null);
    },
    { waitMs: LOCK_WAIT_MS },
  );
}
