import { browserStorage, useStored } from '../browser/storage';
import { Tag } from '../ui/card';
import { clockTime } from '../ui/time';

interface Import {
  at: string;
  /** Whether the GM has read that the players need new links. */
  told?: boolean;
}

const keyOf = (campaignId = '') => `imported:${campaignId}`;

export const rememberImport = (campaignId: string) =>
  browserStorage.set(keyOf(campaignId), { at: new Date().toISOString() } satisfies Import);

/** Undefined unless this browser imported the campaign. */
export const useImport = (campaignId?: string) => useStored<Import>(browserStorage, keyOf(campaignId));

/** Tells a copy from its original, which has the same name. */
export function ImportedTag({ campaignId }: { campaignId?: string }) {
  const [imported] = useImport(campaignId);
  return imported ? <Tag>Imported {clockTime(imported.at)}</Tag> : null;
}
