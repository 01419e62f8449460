import type { EntityManager, Migration } from 'typeorm';
import { indexEntriesOf } from '../../kernel/campaign/event-index';
import { JournalRow } from './entities/journal';
import { upgradeReceipts } from './upgrade-receipts';

const COMMITS_PER_BATCH = 500;

/** Gives the events that were stored before there was a search their words and their actors. */
async function indexForSearch(manager: EntityManager): Promise<void> {
  for (let last = { campaignId: '00000000-0000-0000-0000-000000000000', revision: 0 }; ;) {
    const commits = await manager
      .createQueryBuilder(JournalRow, 'j')
      .select(['j.campaignId', 'j.revision', 'j.record'])
      .where('(j.campaignId, j.revision) > (:campaignId, :revision)', last)
      .orderBy('j.campaignId')
      .addOrderBy('j.revision')
      .limit(COMMITS_PER_BATCH)
      .getMany();
    const final = commits.at(-1);
    if (!final) return;
    const rows = commits.flatMap(({ campaignId, revision, record }) =>
      indexEntriesOf({ ...record, revision })
        .filter(({ words }) => words !== null)
        .map((entry) => ({ campaignId, ...entry })),
    );
    await manager.query(
      `INSERT INTO event_index (campaign_id, audience, character_id, revision, position, event_id, type, phase, words, actor_id)
       SELECT * FROM json_to_recordset($1) AS given ("campaignId" uuid, audience text, "characterId" text, revision integer,
         position integer, "eventId" text, type text, phase smallint, words text, "actorId" text)
       ON CONFLICT ON CONSTRAINT event_index_key DO UPDATE SET words = excluded.words, actor_id = excluded.actor_id`,
      [JSON.stringify(rows)],
    );
    last = { campaignId: final.campaignId, revision: final.revision };
  }
}

/** The part of an upgrade that needs the rules' own code. It runs after the migrations that have just been made. */
export async function upgradeRows(manager: EntityManager, justMade: Migration[]): Promise<void> {
  await upgradeReceipts(manager);
  if (justMade.some(({ name }) => name.startsWith('EventSearch'))) await indexForSearch(manager);
}
