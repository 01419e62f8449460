import { LessThanOrEqual } from 'typeorm';
import { expire } from '../../kernel/referee';
import { withCampaign } from '../commands/pipeline';
import { DocumentRow } from '../database/entities/document';
import { describeFault } from '../errors/faults';
import type { Platform } from '../runtime/platform';

/** Each deadline is looked at again under its campaign's lock, so replicas that race play it once. */
export async function playDeadlines(platform: Platform): Promise<void> {
  const passed = await platform.database.source.manager.find(DocumentRow, {
    select: { campaignId: true, id: true, kind: true },
    where: { dueAt: LessThanOrEqual(platform.now()) },
    order: { dueAt: 'ASC' },
    take: 1_000,
  });
  for (const due of passed) {
    await withCampaign(platform, due.campaignId, async ({ decide, write }) => {
      const changes = await decide((world) => expire(world, due));
      if (changes) await write(changes);
    }).catch((error: unknown) =>
      platform.log.error({ fault: describeFault(error), campaignId: due.campaignId }, 'a deadline failed'),
    );
  }
}
