import { timingSafeEqual } from 'node:crypto';
import { unescape } from 'node:querystring';
import type { DataSource } from 'typeorm';
import * as v from 'valibot';
import type { CampaignHead } from '../../kernel/campaign/head';
import { open, type StoredDocument } from '../../kernel/state/documents';
import { type Seat, Seats } from '../../kernel/campaign/seats';
import { name } from '../../kernel/input/shapes';
import { CampaignRow } from '../database/entities/campaign';
import { SeatRow } from '../database/entities/seat';
import { TokenRow } from '../database/entities/token';
import { State } from '../../kernel/state/state';
import { badToken, forbidden, unauthenticated } from '../errors/api-errors';
import type { Platform } from '../runtime/platform';
import { DOCUMENT_PROPERTIES } from '../store/reads';
import { asJson, builtOnce, selectFrom } from '../store/select';
import type { SqlSource } from '../store/sql-source';
import { Statement } from '../store/statement';
import { campaignOfToken, hashToken } from './tokens';

export interface SeatCaller {
  kind: 'seat';
  /** As it stood when the token was checked. */
  head: CampaignHead;
  seat: Seat;
  /** The integration that is acting as `seat`. */
  via: Seat | null;
  /** By which a command checks the token again. */
  tokenHash: string;
}

export type Caller = SeatCaller | { kind: 'operator' } | { kind: 'anonymous' };

/**
 * A request that replaces its own token goes on under the new one.
 * Otherwise its next command would fail, and the whole reply would be lost, the new token with it.
 */
export function withOwnNewToken(caller: SeatCaller, payload: object): SeatCaller {
  const { seat, token } = payload as { seat?: Seat; token?: string };
  return token && seat?.id === (caller.via ?? caller.seat).id
    ? { ...caller, tokenHash: hashToken(token) }
    : caller;
}

/** The values of the `Authorization` and `X-Act-As` headers. */
export interface Credentials {
  authorization?: string | undefined;
  actAs?: string | undefined;
  /** In place of `authorization`, for a client inside this process, which keeps only its token's hash. */
  hashed?: HashedToken;
}

interface HashedToken {
  campaignId: string;
  tokenHash: string;
}

export async function identify(platform: Platform, credentials: Credentials): Promise<Caller> {
  if (credentials.hashed) return identifySeat(platform, credentials.hashed, credentials);
  const authorization = credentials.authorization?.trim();
  if (!authorization) return { kind: 'anonymous' };
  const token = /^Bearer\s+(.+)$/i.exec(authorization)?.[1];
  if (token === undefined) throw unauthenticated('The Authorization header must read "Bearer <token>".');

  const { OPERATOR_KEY } = platform.settings;
  const hash = hashToken(token);
  if (
    OPERATOR_KEY !== undefined &&
    timingSafeEqual(Buffer.from(hash), Buffer.from(hashToken(OPERATOR_KEY)))
  ) {
    return { kind: 'operator' };
  }
  const campaignId = campaignOfToken(token);
  if (campaignId === undefined) throw badToken();
  return identifySeat(platform, { campaignId, tokenHash: hash }, credentials);
}

async function identifySeat(
  platform: Platform,
  { campaignId, tokenHash: hash }: HashedToken,
  credentials: Credentials,
): Promise<SeatCaller> {
  const actAs = credentials.actAs?.trim() || null;
  const found = await platform.queues.read(campaignId, () =>
    selectSeats(platform, campaignId, hash, actAs === null ? [] : readingsOf(actAs)),
  );
  if (!found) throw badToken();
  const seat = open(Seats, found.own);
  const caller = { kind: 'seat', head: found.head, tokenHash: hash } as const;
  if (actAs === null) return { ...caller, seat, via: null };
  return { ...caller, ...actingAs(seat, found.other && open(Seats, found.other)) };
}

function actingAs(via: Seat, seat: Seat | null | undefined): { seat: Seat; via: Seat } {
  if (via.role !== 'INTEGRATION') throw forbidden('Only an INTEGRATION seat may send X-Act-As.');
  if (!seat) throw forbidden('X-Act-As names no seat in this campaign.');
  return { seat, via };
}

export const seatIdsOf = ({ seat, via }: SeatCaller): string[] => (via ? [via.id, seat.id] : [seat.id]);

/** The caller as they now stand. While a request waits, its token can be replaced, and its seat revoked or given another role. */
export function identifyAgain(caller: SeatCaller, tokenStands: boolean, source: SqlSource): SeatCaller {
  const [own, other] = new State(source).getMany(Seats, seatIdsOf(caller));
  if (!tokenStands || !own || own.revoked || other?.revoked) throw badToken();
  return { ...caller, head: source.head, ...(caller.via ? actingAs(own, other) : { seat: own }) };
}

/** A header can carry only some characters, so any id may be percent-encoded. It is tried as sent first. */
const readingsOf = (actAs: string): string[] => [actAs, unescape(actAs)].filter((id) => v.is(name, id));

const liveSeat = (source: DataSource) =>
  selectFrom(source, SeatRow, 's', DOCUMENT_PROPERTIES).where(
    's.campaignId = :campaignId AND s.active = true',
  );

const seatOfToken = builtOnce((source) =>
  liveSeat(source)
    .innerJoin(TokenRow, 't', 't.campaignId = s.campaignId AND t.seatId = s.id AND t.hash = :hash')
    .innerJoin(CampaignRow, 'c', 'c.id = s.campaignId')
    .addSelect('c.head', 'head'),
);

const seatNamed = builtOnce((source) =>
  liveSeat(source)
    .andWhere('(s.id = ANY(:actAs) OR s.externalId = ANY(:actAs))')
    .orderBy('array_position(:actAs, s.externalId)'),
);

async function selectSeats({ database }: Platform, campaignId: string, hash: string, actAs: string[]) {
  const { source } = database;
  const statement = new Statement();
  const own = statement.embed(seatOfToken(source), { campaignId, hash });
  const other =
    actAs.length === 0 ? 'NULL' : asJson(statement.embed(seatNamed(source), { campaignId, actAs }));
  const [row] = await statement.run<StoredDocument & { head: CampaignHead; other: StoredDocument | null }>(
    source.manager,
    `SELECT *, ${other} AS other FROM (${own}) own`,
  );
  return row && { head: row.head, own: row, other: row.other };
}
