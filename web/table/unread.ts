import { useEffect } from 'preact/hooks';
import type { Place } from '../api/news';
import { useSession } from '../api/session';
import { browserStorage, useStored } from '../browser/storage';
import { useTable } from './table';

/** Whether someone has whispered, or written a note, since the viewer last looked there. */
export function useUnread(place: Place, looking: boolean): boolean {
  const { id, viewer } = useTable();
  const latest = useSession().journal.news.value[place];
  const [read = 0, setRead] = useStored<number>(browserStorage, `${id}:${viewer.id}:read:${place}`);
  const unread = latest > read;
  useEffect(() => {
    if (unread && looking) setRead(latest);
  });
  return unread && !looking;
}
