import { useSession } from '../api/session';
import { usePlace } from './memory';
import { useTable } from './table';

const RECENT_EVENTS = 8;

/**
 * Decides how long the card of something that is over stays on screen: until the viewer dismisses it, or until
 * its last event is some way back and the viewer has played on.
 */
export function useLingering(id: string) {
  const entries = useSession().journal.entries.value;
  const { viewer } = useTable();
  const [dismissedIds, setDismissedIds] = usePlace<string[]>(`dismissed:${id}`, []);
  const lastMove = entries.findLast(
    ({ actor, type }) => actor?.id === viewer.id && !type.startsWith('narration.'),
  );
  return {
    lingers: (eventId: string | undefined): boolean => {
      const place = entries.findIndex((entry) => entry.id === eventId);
      const event = entries[place];
      if (!event || dismissedIds.includes(event.id)) return false;
      if (place >= entries.length - RECENT_EVENTS) return true;
      return viewer.role !== 'SPECTATOR' && event.revision >= (lastMove?.revision ?? 0);
    },
    dismiss: (eventId: string) => setDismissedIds([...dismissedIds, eventId]),
  };
}
