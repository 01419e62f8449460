import { LIMIT_EXCEEDED, type Refusal } from '../../kernel/refusals';
import type { Settings } from '../config/settings';

/** A table must always be able to shut someone out. */
const ALWAYS_ALLOWED = ['seatRevoke', 'seatTokenReissue', 'webhookDelete', 'webhookRefuse'];

export const storageCapOf = ({ CAMPAIGN_STORAGE_MB }: Settings): number =>
  CAMPAIGN_STORAGE_MB === 0 ? Number.MAX_SAFE_INTEGER : CAMPAIGN_STORAGE_MB * 2 ** 20;

/** It goes by what is stored already, since nothing may be refused for what it rolled. */
export function checkStorage(settings: Settings, storedBytes: number, command: string): Refusal | undefined {
  if (storedBytes < storageCapOf(settings) || ALWAYS_ALLOWED.includes(command)) return undefined;
  return LIMIT_EXCEEDED(
    `This campaign has used the ${settings.CAMPAIGN_STORAGE_MB} MB that this server allows it. It can still be read and exported. To play on, ask whoever runs the server for more.`,
  );
}
