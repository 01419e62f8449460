import type { Entry } from '../../api/journal';
import { useSession } from '../../api/session';
import { usePlace } from '../../table/memory';
import { useTable } from '../../table/table';
import type { CenturyEntry } from '../entries';

const RECENT_EVENTS = 8;

export interface Ending {
  sceneId: string;
  event: Entry;
  dismiss: () => void;
}

/**
 * The last event of each fight or chase that is no longer under way, newest first. Each stays until the
 * viewer dismisses it, or until it is some way back and the viewer has played on.
 */
export function useEndings(scene: 'encounterId' | 'chaseId', underWay: readonly { id: string }[]): Ending[] {
  const entries: CenturyEntry[] = useSession().journal.entries.value;
  const { viewer } = useTable();
  const [dismissedIds, setDismissedIds] = usePlace<string[]>(`endings:${scene}`, []);
  const recent = Math.max(0, entries.length - RECENT_EVENTS);
  const lastMove = entries.findLast(
    ({ actor, type }) => actor?.id === viewer.id && !type.startsWith('narration.'),
  );
  const isWanted = (event: Entry) =>
    entries.indexOf(event) >= recent ||
    (viewer.role !== 'SPECTATOR' && event.revision >= (lastMove?.revision ?? 0));

  const lastEvents = new Map<string, Entry>();
  for (const entry of entries) if (entry[scene] && !entry.undone) lastEvents.set(entry[scene], entry);
  return [...lastEvents]
    .filter(([sceneId]) => !underWay.some(({ id }) => id === sceneId))
    .filter(([, event]) => !dismissedIds.includes(event.id) && isWanted(event))
    .map(([sceneId, event]) => ({
      sceneId,
      event,
      dismiss: () => setDismissedIds([...dismissedIds, event.id]),
    }))
    .reverse();
}
