import { useSession } from '../api/session';
import { EntryView } from './entry';

/** The latest roll or line of the story, large enough for a shared screen. */
export function Spotlight() {
  const entries = useSession().journal.entries.value;
  const latest = entries.findLast(
    (entry) => !(entry.bookkeeping || entry.undone || entry.struck || entry.secret || entry.outOfCharacter),
  );
  if (!latest) return null;
  return (
    <div class="card spotlight">
      <EntryView key={latest.id} entry={latest} />
    </div>
  );
}
