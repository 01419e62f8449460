import { useEffect } from 'preact/hooks';
import type { Entry } from '../api/journal';
import { useSession } from '../api/session';
import { useStore } from '../api/store';
import { browserStorage, useStored } from '../browser/storage';
import { useTable } from './table';

/** What is too important to miss in each place. */
const NEWS = {
  log: (entry: Entry) => entry.__typename === 'NarrationPostedEvent' && entry.secret,
  notes: ({ __typename }: Entry) => __typename === 'NoteCreatedEvent' || __typename === 'NoteUpdatedEvent',
};

/** Whether someone has whispered, or written a note, since the viewer last looked there. */
export function useUnread(place: keyof typeof NEWS, looking: boolean): boolean {
  const { viewer } = useTable();
  const { entries } = useStore(useSession().journal);
  const [read = 0, setRead] = useStored<number>(browserStorage, `${viewer.id}:read:${place}`);
  const latest =
    entries.findLast((entry) => NEWS[place](entry) && entry.actor?.id !== viewer.id)?.revision ?? 0;
  const unread = latest > read;
  useEffect(() => {
    if (unread && looking) setRead(latest);
  });
  return unread && !looking;
}
