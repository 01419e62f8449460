import type { EntityManager } from 'typeorm';
import type { Commit } from '../../../kernel/campaign/journal';
import type { CommitFilter, UndoableFilter } from '../../../kernel/state/source';
import { FORMAT_VERSION } from '../../../kernel/saves/format';
import { upgradeCommit } from '../../../kernel/saves/later-fields';
import { JournalRow } from '../../database/entities/journal';
import { built, selectFrom } from '../select';
import { type Meter, Statement } from '../statement';

type CommitRow = Pick<JournalRow, 'revision' | 'format' | 'record' | 'undoneAt'> & Partial<JournalRow>;

const toCommit = ({ record, revision, format, undoneAt, beforeImages = null }: CommitRow): Commit => ({
  ...(format < FORMAT_VERSION ? upgradeCommit(record) : record),
  revision,
  undoneAt,
  beforeImages,
});

/** Up to `revision`, and without their before-images, which only undo reads. */
export async function selectCommits(
  manager: EntityManager,
  campaignId: string,
  revision: number,
  { fromRevision, limit, types, revisions }: CommitFilter,
  meter?: Meter,
): Promise<Commit[]> {
  const builder = selectFrom(manager.dataSource, JournalRow, 'j', [
    'revision',
    'format',
    'record',
    'undoneAt',
  ])
    .where('j.campaignId = :campaignId', { campaignId })
    .andWhere('j.revision BETWEEN :fromRevision AND :revision', { fromRevision, revision })
    .orderBy('j.revision');
  if (types) builder.andWhere('j.eventTypes && :types', { types });
  if (revisions) builder.andWhere('j.revision = ANY(:revisions)', { revisions });

  const statement = new Statement();
  const sql = `${statement.embed(built(builder))} LIMIT ${statement.bind(limit)}`;
  return (await statement.run<CommitRow>(manager, sql, meter)).map(toCommit);
}

/** `a/b/c` lies within `a/` and `a/b/`. */
const ancestorsOf = (path: string) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));

/** Up to `revision`. Those that touched none of the paths are passed over without being loaded. */
export async function selectUndoable(
  manager: EntityManager,
  campaignId: string,
  revision: number,
  { after = 0, before = Infinity, touching, newestFirst, limit }: UndoableFilter,
  meter?: Meter,
): Promise<Commit[]> {
  const builder = selectFrom(manager.dataSource, JournalRow, 'j', [
    'revision',
    'format',
    'record',
    'undoneAt',
    'beforeImages',
  ])
    .where('j.campaignId = :campaignId AND j.beforeImages IS NOT NULL AND j.undoneAt IS NULL', { campaignId })
    .andWhere('j.revision > :after AND j.revision < :before', {
      after,
      before: Math.min(before, revision + 1),
    })
    .orderBy('j.revision', newestFirst ? 'DESC' : 'ASC');
  if (touching) {
    builder.andWhere(
      'EXISTS (SELECT FROM unnest( j.touched ) path WHERE path ^@ ANY(:touching) OR path = ANY(:ancestors))',
      {
        touching,
        ancestors: [...new Set(touching.flatMap(ancestorsOf))],
      },
    );
  }

  const statement = new Statement();
  const sql = `${statement.embed(built(builder))} LIMIT ${statement.bind(limit)}`;
  return (await statement.run<CommitRow>(manager, sql, meter)).map(toCommit);
}
