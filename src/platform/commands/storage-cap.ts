import { LIMIT_EXCEEDED, type Refusal } from '../../kernel/rules/refusals';
import type { Settings } from '../config/settings';

const MB = 2 ** 20;

/** A full campaign can still shut someone out, and take back a slip. What could be repeated without end has a bound of its own. */
const ALLOWED_PAST_THE_CAP: Record<string, number | undefined> = {
  eventStrike: MB,
  seatRevoke: Infinity,
  seatTokenReissue: MB,
  webhookConsentWithdraw: MB,
  webhookDelete: Infinity,
};

export const storageCapOf = ({ CAMPAIGN_STORAGE_MB }: Settings): number =>
  CAMPAIGN_STORAGE_MB === 0 ? Number.MAX_SAFE_INTEGER : CAMPAIGN_STORAGE_MB * MB;

/** It goes by what is stored already, since nothing may be refused for what it rolled. */
export function checkStorage(settings: Settings, storedBytes: number, command: string): Refusal | undefined {
  if (storedBytes < storageCapOf(settings) + (ALLOWED_PAST_THE_CAP[command] ?? 0)) return undefined;
  return LIMIT_EXCEEDED(
    `This campaign has used the ${settings.CAMPAIGN_STORAGE_MB} MB that this server allows it. ` +
      'It can still be read and exported. To play on, ask whoever runs the server for more.',
  );
}
