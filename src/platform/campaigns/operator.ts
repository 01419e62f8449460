import type { EntityManager } from 'typeorm';
import { validate as isUuid } from 'uuid';
import type { CommandOptions } from '../../kernel/referee/command';
import {
  type Page,
  pageArgs,
  pageFrom,
  type Range,
  rangesFor,
  refuseCursor,
} from '../../kernel/queries/paging';
import { parseArgs } from '../../kernel/referee/query';
import { checkRevision } from '../../kernel/referee/referee';
import { FORBIDDEN, NOT_FOUND, type Refusal } from '../../kernel/rules/refusals';
import { maybe, name, record } from '../../kernel/input/shapes';
import type { Caller } from '../auth/callers';
import { CampaignRow } from '../database/entities/campaign';
import { readForCommand } from '../commands/first-read';
import { type Locked, withCampaign } from '../commands/locking';
import type { Platform } from '../runtime/platform';
import { isLoopback, type Settings } from '../config/settings';

/** Why the caller may not create or import a campaign, if they may not. */
export function barFromFounding({ OPERATOR_KEY }: Settings, caller: Caller): Refusal | undefined {
  if (OPERATOR_KEY === undefined || caller.kind === 'operator') return undefined;
  return FORBIDDEN("On this server, making a campaign takes the operator's key as the bearer token.");
}

/** Open sign-up lets strangers make campaigns, but not browse each other's. */
export const mayList = ({ OPERATOR_KEY, OPEN_SIGNUP, HOST }: Settings, caller: Caller): boolean =>
  caller.kind === 'operator' || (OPERATOR_KEY === undefined && !OPEN_SIGNUP && isLoopback(HOST));

export interface CampaignListing {
  id: string;
  name: string;
  game: string;
  externalId: string | null;
  revision: number;
  createdAt: Date;
}

const listArgs = record({ ...pageArgs, externalId: maybe(name) });

export async function listCampaigns({ database }: Platform, args: unknown): Promise<Page<CampaignListing>> {
  const { externalId, ...request } = parseArgs(listArgs, args);
  const found = await Promise.all(
    rangesFor(request).map((range) => readListings(database.source.manager, range, externalId)),
  );
  return pageFrom(request, found, ({ createdAt, id }) => `${createdAt.getTime()}_${id}`);
}

async function readListings(
  manager: EntityManager,
  range: Range,
  externalId: string | null,
): Promise<CampaignListing[]> {
  const order = range.backwards ? 'DESC' : 'ASC';
  const query = manager
    .createQueryBuilder(CampaignRow, 'c')
    .orderBy('c.createdAt', order)
    .addOrderBy('c.id', order)
    .limit(range.limit);
  if (externalId !== null) query.andWhere({ externalId });
  for (const [field, beyond] of [
    ['after', '>'],
    ['before', '<'],
  ] as const) {
    const cursor = range[field];
    if (cursor === null) continue;
    const [, time, id = ''] = /^(\d{1,14})_(.+)$/.exec(cursor) ?? [];
    if (!isUuid(id)) refuseCursor(field);
    query.andWhere(`(c.created_at, c.id) ${beyond} (:...${field})`, {
      [field]: [new Date(Number(time)), id],
    });
  }
  return (await query.getMany()).map(({ id, head: { name, game }, externalId, revision, createdAt }) => ({
    id,
    name,
    game,
    externalId,
    revision,
    createdAt,
  }));
}

/** For the campaign's GM, or the operator. Returns the refusals. */
export async function deleteCampaign(
  platform: Platform,
  caller: Caller,
  campaignId: string,
  options: CommandOptions,
): Promise<Refusal[]> {
  const unknown = NOT_FOUND('campaignId names no campaign that you can reach.', { field: 'campaignId' });
  if (caller.kind === 'seat' && caller.head.id !== campaignId) return [unknown];
  const barred = FORBIDDEN('Only its GM or the operator may delete a campaign.');
  if (caller.kind === 'anonymous') return [barred];

  const remove = async ({ manager, source }: Locked) => {
    if (caller.kind === 'seat') {
      const { seat } = (await readForCommand(manager, caller)).caller;
      if (seat.role !== 'GM') return [barred];
    }
    const stale = checkRevision(source.head, options);
    if (stale) return [stale];
    if (!options.dryRun) await manager.delete(CampaignRow, { id: campaignId });
    return [];
  };
  const refusals = await withCampaign(platform, campaignId, remove, { bulk: true });
  if (refusals?.length === 0 && !options.dryRun) platform.eventBus.emit('deleted', campaignId);
  return refusals ?? [unknown];
}
