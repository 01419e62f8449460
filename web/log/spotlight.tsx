import { useSession } from '../api/session';
import { EntryView } from './entry';

/** The latest roll or line of the story, large enough for a shared screen. */
export function Spotlight() {
  const entries = useSession().journal.entries.value;
  const latest = entries.findLast(({ bookkeeping, undone, secret }) => !bookkeeping && !undone && !secret);
  if (!latest) return null;
  return (
    <div class="card spotlight">
      <EntryView key={latest.id} entry={latest} />
    </div>
  );
}
