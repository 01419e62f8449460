import { type EntityManager, IsNull, Not } from 'typeorm';
import type { Commit } from '../../../kernel/journal';
import type { CommitFilter } from '../../../kernel/source';
import { JournalRow } from '../../database/entities/journal';
import { built, selectFrom } from '../select';
import { type Meter, Statement } from '../statement';

type CommitRow = Pick<JournalRow, 'revision' | 'record' | 'undoneAt'> & Partial<JournalRow>;

const toCommit = ({ record, revision, undoneAt, beforeImages = null }: CommitRow): Commit => ({
  ...record,
  revision,
  undoneAt,
  beforeImages,
});

/** Up to `revision`, and without their before-images, which only undo reads. */
export async function selectCommits(
  manager: EntityManager,
  campaignId: string,
  revision: number,
  { fromRevision, limit, types }: CommitFilter,
  meter?: Meter,
): Promise<Commit[]> {
  const builder = selectFrom(manager.dataSource, JournalRow, 'j', ['revision', 'record', 'undoneAt'])
    .where('j.campaignId = :campaignId', { campaignId })
    .andWhere('j.revision BETWEEN :fromRevision AND :revision', { fromRevision, revision })
    .orderBy('j.revision');
  if (types) builder.andWhere('j.eventTypes && :types', { types });

  const statement = new Statement();
  const sql = `${statement.embed(built(builder))} LIMIT ${statement.bind(limit)}`;
  return (await statement.run<CommitRow>(manager, sql, meter)).map(toCommit);
}

export async function selectLatestUndoable(
  manager: EntityManager,
  campaignId: string,
): Promise<Commit | undefined> {
  const row = await manager.findOne(JournalRow, {
    where: { campaignId, beforeImages: Not(IsNull()), undoneAt: IsNull() },
    order: { revision: 'DESC' },
  });
  return row ? toCommit(row) : undefined;
}
