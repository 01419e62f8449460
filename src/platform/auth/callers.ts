import { timingSafeEqual } from 'node:crypto';
import type { CampaignHead } from '../../kernel/campaign';
import { open, type StoredDocument } from '../../kernel/documents';
import { type Seat, Seats } from '../../kernel/seats';
import { name } from '../../kernel/shapes';
import * as v from 'valibot';
import { badToken, forbidden, unauthenticated } from '../errors/api-errors';
import type { Platform } from '../runtime/platform';
import { STORED_DOCUMENT } from '../store/reads';
import { Statement } from '../store/statement';
import { campaignOfToken, hashToken } from './tokens';

export interface SeatCaller {
  kind: 'seat';
  /** As it stood when the token was checked. */
  head: CampaignHead;
  seat: Seat;
  /** The integration that is acting as `seat`. */
  via: Seat | null;
}

export type Caller = SeatCaller | { kind: 'operator' } | { kind: 'anonymous' };

/** The values of the `Authorization` and `X-Act-As` headers. */
export interface Credentials {
  authorization?: string | undefined;
  actAs?: string | undefined;
}

export async function identify(platform: Platform, credentials: Credentials): Promise<Caller> {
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

  const actAs = credentials.actAs?.trim() || null;
  const found = await selectSeats(platform, campaignId, hash, v.is(name, actAs) ? actAs : null);
  if (!found) throw badToken();
  const seat = open(Seats, found.own);
  if (actAs === null) return { kind: 'seat', head: found.head, seat, via: null };
  if (seat.role !== 'INTEGRATION') throw forbidden('Only an INTEGRATION seat may send X-Act-As.');
  if (!found.other) throw forbidden('X-Act-As names no seat in this campaign.');
  return { kind: 'seat', head: found.head, seat: open(Seats, found.other), via: seat };
}

async function selectSeats({ database }: Platform, campaignId: string, hash: string, actAs: string | null) {
  const statement = new Statement();
  const campaign = statement.bind(campaignId);
  const seatWhere = (condition: string) =>
    `SELECT ${STORED_DOCUMENT} FROM document d
     WHERE d.campaign_id = ${campaign} AND d.kind = '${Seats.name}' AND d.active AND ${condition}`;
  const other = (named: string) => `(${seatWhere(`${named} IN (d.id, d.external_id)`)} LIMIT 1)`;
  const [row] = await statement.run<{
    head: CampaignHead;
    own: StoredDocument | null;
    other: StoredDocument | null;
  }>(
    database.source.manager,
    `SELECT c.head, (${seatWhere('d.id = t.seat_id')}) AS own, ${actAs === null ? 'NULL' : other(statement.bind(actAs))} AS other
     FROM token t JOIN campaign c ON c.id = t.campaign_id
     WHERE t.campaign_id = ${campaign} AND t.hash = ${statement.bind(hash)}`,
  );
  return row?.own ? { ...row, own: row.own } : undefined;
}
