import { createHash, randomBytes } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { TokenRow } from '../database/entities/token';

const TOKEN = /^rk_([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})_[0-9a-f]{64}$/;

export const hashToken = (token: string): string => createHash('sha256').update(token).digest('hex');

/** A token names its campaign, so that looking it up never leaves that campaign's rows. */
export const campaignOfToken = (token: string): string | undefined => TOKEN.exec(token)?.[1];

export async function dropToken(manager: EntityManager, campaignId: string, seatId: string): Promise<void> {
  await manager.delete(TokenRow, { campaignId, seatId });
}

/** Replaces any token that the seat had. */
export async function issueToken(
  manager: EntityManager,
  campaignId: string,
  seatId: string,
): Promise<string> {
  const token = `rk_${campaignId}_${randomBytes(32).toString('hex')}`;
  await dropToken(manager, campaignId, seatId);
  await manager.insert(TokenRow, { campaignId, seatId, hash: hashToken(token) });
  return token;
}
