import { useSession } from '../../api/session';
import { usePlace } from '../../table/memory';

const RECENT_EVENTS = 8;

/** The latest event of these types, until the viewer dismisses it or the story moves on. */
export function useEnding(...types: string[]) {
  const entries = useSession().journal.entries.value;
  const [dismissedId, dismiss] = usePlace(types.join(), '');
  const last = entries.slice(-RECENT_EVENTS).findLast(({ type, undone }) => types.includes(type) && !undone);
  if (!last || last.id === dismissedId) return undefined;
  return { event: last, dismiss: () => dismiss(last.id) };
}
