import type { DataSource, EntityManager } from 'typeorm';
import { DOCUMENT_ID, type StoredDocument } from '../../../kernel/state/documents';
import type { DocumentFilter } from '../../../kernel/state/source';
import { CampaignRow } from '../../database/entities/campaign';
import { DocumentRow } from '../../database/entities/document';
import { builtOnce, selectFrom } from '../select';
import { type Meter, Statement } from '../statement';

/** Anything else names nothing, and is kept from SQL, which cannot carry a NUL. */
export const isStorableId = (id: string): boolean => DOCUMENT_ID.test(id);

/** For hand-written SQL that has a document under the alias `d`. */
export const STORED_DOCUMENT = `json_build_object('id', d.id, 'kind', d.kind, 'format', d.format, 'data', d.data)`;

export const DOCUMENT_PROPERTIES = ['id', 'kind', 'format', 'data', 'position'] as const;

export const documentsById = builtOnce((source) =>
  selectFrom(source, DocumentRow, 'd', DOCUMENT_PROPERTIES).where(
    'd.campaignId = :campaignId AND d.id = ANY(:ids)',
  ),
);

/** What a filter's SQL depends on. Its other values are parameters. */
const variantOf = (filter: DocumentFilter) => ({
  activeOnly: !filter.includeInactive,
  newestFirst: filter.newestFirst === true,
  given: (['externalId', 'containing', 'having', 'after', 'before'] as const).filter(
    (key) => filter[key] !== undefined,
  ),
});

const documentsOfKind = builtOnce((source, variant: ReturnType<typeof variantOf>) => {
  const positionOf = (id: string) =>
    selectFrom(source, DocumentRow, 'l', ['position'])
      .where(`l.campaignId = :campaignId AND l.id = ${id}`)
      .getQuery();
  const conditions = {
    externalId: 'd.externalId = :externalId',
    containing: 'd.data @> ANY(:containing::jsonb[])',
    having: 'EXISTS (SELECT FROM unnest(:having::text[]) field WHERE d.data ->> field IS NOT NULL)',
    after: `d.position > (${positionOf(':after')})`,
    before: `d.position < (${positionOf(':before')})`,
  };
  const builder = selectFrom(source, DocumentRow, 'd', DOCUMENT_PROPERTIES)
    .where('d.campaignId = :campaignId AND d.kind = :kind')
    .orderBy('d.position', variant.newestFirst ? 'DESC' : 'ASC');
  if (variant.activeOnly) builder.andWhere('d.active = true');
  for (const key of variant.given) builder.andWhere(conditions[key]);
  return builder;
});

interface Fetched {
  byId: StoredDocument[];
  byFilter: StoredDocument[][];
}

const documentsMatching = (
  { bind, embed }: Statement,
  source: DataSource,
  campaignId: string,
  filter: DocumentFilter,
): string =>
  `${embed(documentsOfKind(source, variantOf(filter)), { campaignId, ...filter })} LIMIT ${bind(filter.limit ?? null)}`;

const revisionOf = builtOnce((source) =>
  selectFrom(source, CampaignRow, 'c', ['revision']).where('c.id = :campaignId'),
);

/** Answers all the questions in one statement, so that they are of the one revision that comes with them. */
export async function selectDocuments(
  manager: EntityManager,
  campaignId: string,
  ids: string[],
  filters: DocumentFilter[],
  meter?: Meter,
): Promise<(Fetched & { revision: number }) | undefined> {
  const source = manager.dataSource;
  const statement = new Statement();
  const { embed } = statement;
  const questions = filters.map((filter) => documentsMatching(statement, source, campaignId, filter));
  if (ids.length > 0) questions.push(embed(documentsById(source), { campaignId, ids }));
  const numbered = questions.map((sql, question) => `SELECT ${question} AS question, * FROM (${sql}) answer`);
  const rows = await statement.run<StoredDocument & { revision: number; question: number | null }>(
    manager,
    `SELECT * FROM (${embed(revisionOf(source), { campaignId })}) campaign
     LEFT JOIN (${numbered.join(' UNION ALL ')}) found ON true ORDER BY position`,
    meter,
  );

  const answers = questions.map((): StoredDocument[] => []);
  // A position stays behind, since its gaps would count secrets.
  for (const { question, id, kind, format, data } of rows)
    if (question !== null) answers[question]?.push({ id, kind, format, data });
  return (
    rows[0] && {
      revision: rows[0].revision,
      byId: answers[filters.length] ?? [],
      byFilter: filters.map(({ newestFirst }, question) => {
        const found = answers[question] ?? [];
        return newestFirst ? found.reverse() : found;
      }),
    }
  );
}
