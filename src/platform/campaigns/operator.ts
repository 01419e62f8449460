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
import { backUpBeforeDeleting, betweenBackups } from '../backups/automatic';
import { isDiskFull, unavailable } from '../errors/api-errors';
import { describeFault } from '../errors/faults';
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

/** Strangers may reach a server with open sign-up or a public address, and must not browse each other's campaigns. */
export const mayList = ({ OPERATOR_KEY, OPEN_SIGNUP, HOST, PUBLIC_URL }: Settings, caller: Caller): boolean =>
  caller.kind === 'operator' ||
  (OPERATOR_KEY === undefined &&
    !OPEN_SIGNUP &&
    isLoopback(HOST) &&
    (PUBLIC_URL === undefined || isLoopback(new URL(PUBLIC_URL).hostname)));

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

  const remove =
    (dryRun: boolean) =>
    async ({ manager, source }: Locked) => {
      if (caller.kind === 'seat') {
        const { seat } = (await readForCommand(manager, caller)).caller;
        if (seat.role !== 'GM') return [barred];
      }
      const stale = checkRevision(source.head, options);
      if (stale) return [stale];
      if (!dryRun) await manager.delete(CampaignRow, { id: campaignId });
      return [];
    };
  const attempt = async (dryRun: boolean) =>
    (await withCampaign(platform, campaignId, remove(dryRun), { bulk: true })) ?? [unknown];

  // Judged first, so that only someone who may delete it can cause a backup.
  const foreseen = await attempt(true);
  if (foreseen.length > 0 || options.dryRun) return foreseen;
  const refusals = await betweenBackups(platform.database, async () => {
    await backUpBeforeDeleting(platform, campaignId).catch((error: unknown) => {
      platform.log.error({ fault: describeFault(error), campaignId }, 'the automatic backup failed');
      const cause = isDiskFull(error) ? "The server's disk is full" : "The server's log says what went wrong";
      throw unavailable(`The campaign was not deleted, because it could not be backed up first. ${cause}.`);
    });
    return attempt(false);
  });
  if (refusals.length === 0) platform.eventBus.emit('deleted', campaignId);
  return refusals;
}
