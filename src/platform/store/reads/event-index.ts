import type { EntityManager } from 'typeorm';
import type { EventFilter, IndexedEvent } from '../../../kernel/campaign/event-index';
import { EventIndexRow } from '../../database/entities/event-index';
import { builtOnce, selectFrom } from '../select';
import { type Meter, Statement } from '../statement';

const variantOf = ({ types, exceptTypes, phase, eventId, actorId, terms, newestFirst }: EventFilter) => ({
  byType: types !== null,
  exceptTypes: exceptTypes.length > 0,
  byPhase: phase !== null,
  byId: eventId !== undefined,
  byActor: actorId !== undefined,
  byWords: terms !== undefined,
  order: newestFirst ? ('DESC' as const) : ('ASC' as const),
});

/** The list of one audience of `asked`, below. */
const listAsked = builtOnce((source, variant: ReturnType<typeof variantOf>) => {
  const builder = selectFrom(source, EventIndexRow, 'e', ['revision', 'position', 'eventId'])
    .where('e.campaignId = :campaignId AND e.audience = asked.audience AND e.characterId = :characterId')
    .andWhere('(e.revision, e.position) > (:afterRevision, :afterPosition)')
    .andWhere('(e.revision, e.position) < (:beforeRevision, :beforePosition)')
    .orderBy('e.revision', variant.order)
    .addOrderBy('e.position', variant.order);
  if (variant.byType) builder.andWhere('e.type = ANY(:types)');
  if (variant.exceptTypes) builder.andWhere('e.type <> ALL(:exceptTypes)');
  if (variant.byPhase) builder.andWhere('e.phase = :phase');
  // The constant lets the planner use the index of ids.
  if (variant.byId) builder.andWhere("e.eventId = :eventId AND e.characterId = ''");
  if (variant.byActor) builder.andWhere('e.actorId = :actorId');
  if (variant.byWords) builder.andWhere('e.words LIKE ALL(:patterns)');
  return builder;
});

/** Up to `revision`. Each audience's list is read only as far as the limit, and then they are merged. */
export async function selectIndexedEvents(
  manager: EntityManager,
  campaignId: string,
  revision: number,
  filter: EventFilter,
  meter?: Meter,
): Promise<IndexedEvent[]> {
  const { after, audiences, limit } = filter;
  const before = filter.before && filter.before.revision <= revision ? filter.before : null;
  const variant = variantOf(filter);
  const statement = new Statement();
  const list = statement.embed(listAsked(manager.dataSource, variant), {
    ...filter,
    campaignId,
    patterns: filter.terms?.map((term) => `%${term.replace(/[\\%_]/g, '\\$&')}%`),
    afterRevision: after?.revision ?? 0,
    afterPosition: after?.position ?? 0,
    beforeRevision: before?.revision ?? revision + 1,
    beforePosition: before?.position ?? 0,
  });
  const most = statement.bind(limit);
  return statement.run<IndexedEvent>(
    manager,
    `SELECT DISTINCT listed.* FROM unnest(${statement.bind(audiences)}::text[]) AS asked (audience),
     LATERAL (${list} LIMIT ${most}) listed
     ORDER BY revision ${variant.order}, position ${variant.order} LIMIT ${most}`,
    meter,
  );
}
