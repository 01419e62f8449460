import { LessThanOrEqual } from 'typeorm';
import { expire } from '../../kernel/referee';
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

type Due = Pick<DocumentRow, 'campaignId' | 'id' | 'kind'>;

/** Plays each campaign's oldest passed deadline, then each one's second, and so on. A locked campaign is skipped. */
export async function playDeadlines(platform: Platform): Promise<void> {
  const now = platform.now();
  const stuck = new Set<string>();
  for (const due of await selectPassed(platform, now)) {
    const { campaignId } = due;
    if (stuck.has(campaignId)) continue;
    await play(platform, due, now).catch((error: unknown) => {
      if (isOutage(error)) stuck.add(campaignId);
      const level = stuck.has(campaignId) ? 'warn' : 'error';
      platform.log[level]({ fault: describeFault(error), campaignId }, 'a deadline failed');
    });
  }
}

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
  const { campaignId, id } = due;
  return withLock(
    platform,
    campaignId,
    async ({ manager, decide, write }) => {
      const changes = await decide((world) => expire(world, due));
      if (changes) await write(changes);
      // Whatever the rules made of it, this deadline must not come round again.
      await manager.update(DocumentRow, { campaignId, id, dueAt: LessThanOrEqual(now) }, { dueAt: null });
    },
    { waitMs: LOCK_WAIT_MS },
  );
}
