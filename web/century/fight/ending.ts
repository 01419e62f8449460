import type { Entry } from '../../api/journal';
import { useSession } from '../../api/session';
import { useLingering } from '../../table/lingering';
import type { CenturyEntry } from '../entries';

export interface Ending {
  sceneId: string;
  event: Entry;
  dismiss: () => void;
}

/** The last event of each fight or chase that has lately ended, newest first. */
export function useEndings(scene: 'encounterId' | 'chaseId', underWay: readonly { id: string }[]): Ending[] {
  const entries: CenturyEntry[] = useSession().journal.entries.value;
  const { lingers, dismiss } = useLingering(scene);
  const lastEvents = new Map<string, Entry>();
  for (const entry of entries) if (entry[scene] && !entry.undone) lastEvents.set(entry[scene], entry);
  return [...lastEvents]
    .filter(([sceneId, event]) => !underWay.some(({ id }) => id === sceneId) && lingers(event.id))
    .map(([sceneId, event]) => ({ sceneId, event, dismiss: () => dismiss(event.id) }))
    .reverse();
}
