import { useSession } from '../api/session';
import { Dice } from '../ui/dice';
import { Icon } from '../ui/icon';
import { Speaker } from './speaker';
import { linesOf } from './words';

/** The latest thing that happened, for a screen too narrow to keep the log in view. */
export function Ticker({ onOpen }: { onOpen: () => void }) {
  const entries = useSession().journal.entries.value;
  const latest = entries.findLast(({ bookkeeping, undone, struck }) => !bookkeeping && !undone && !struck);
  if (!latest) return null;
  const [roll, another] = latest.rolls;
  return (
    <aside class="ticker" aria-label="Latest event" aria-live="polite">
      <button key={latest.id} class={latest.live ? 'live' : undefined} onClick={onOpen}>
        {latest.secret && <Icon name="lock" />}
        {roll && !another && <Dice roll={roll} />}
        <span class="ticker-text">
          {latest.text ? (
            <>
              <Speaker entry={latest} /> <bdi>{latest.text}</bdi>
            </>
          ) : (
            linesOf(latest)[0]
          )}
        </span>
      </button>
    </aside>
  );
}
