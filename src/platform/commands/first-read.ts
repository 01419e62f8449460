import type { EntityManager } from 'typeorm';
import { validate as isUuid } from 'uuid';
import type { Receipt } from '../../kernel/referee/receipts';
import { identifyAgain, type SeatCaller, seatIdsOf } from '../auth/callers';
import { badToken } from '../errors/api-errors';
import { selectForCommand } from '../store/reads';
import { SqlSource } from '../store/sql-source';

export interface FirstRead {
  /** As they stand at this revision. */
  caller: SeatCaller;
  source: SqlSource;
  receipt: Receipt | undefined;
  storedBytes: number;
}

/** Checks the token and its seat again, and fetches with them the documents that are likely to be read. */
export async function readForCommand(
  manager: EntityManager,
  caller: SeatCaller,
  likelyIds: string[] = [],
  idempotencyKey: string | null = null,
): Promise<FirstRead> {
  const { head, seat, tokenHash } = caller;
  const ids = [...seatIdsOf(caller), ...likelyIds];
  const found = await selectForCommand(manager, {
    campaignId: head.id,
    tokenHash,
    ids,
    seatId: seat.id,
    idempotencyKey,
  });
  if (!found) throw badToken();
  const { receipt, storedBytes } = found;
  const source = new SqlSource(found.head);
  source.hold(ids, found.documents);
  return { caller: identifyAgain(caller, found.tokenStands, source), source, receipt, storedBytes };
}

/** The documents that an input names. Fetching them at once spares most commands a round trip. */
export function idsIn(input: unknown): string[] {
  if (typeof input === 'string') return isUuid(input) ? [input] : [];
  return typeof input === 'object' && input !== null ? Object.values(input).slice(0, 200).flatMap(idsIn) : [];
}
