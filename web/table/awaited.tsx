import { useEffect, useRef, useState } from 'preact/hooks';
import { askToNotify, canNotify, notify, whyNoNotifications } from '../browser/notifications';
import { browserStorage, useStored } from '../browser/storage';
import { ActionButtons } from '../forms/open-action';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Icon } from '../ui/icon';
import { list } from '../ui/text';
import { Deadline } from '../ui/time';
import { useTable, type Wait } from './table';

const namesOf = (waits: Wait[]) => [
  ...new Set(waits.map(({ seat }) => (seat && seat.name !== 'GM' ? seat.name : 'the GM'))),
];

/** One line that says whose move it is. `onGo` leads to where the viewer can make theirs. */
export function Awaited({ onGo }: { onGo?: () => void }) {
  const { waitingOn, myWaits, viewer } = useTable();
  const [mine] = myWaits;
  if (waitingOn.length === 0) return null;
  const others = waitingOn.filter((wait) => !myWaits.includes(wait));
  const [deadline] = (mine ? myWaits : others).flatMap((wait) => wait.deadline ?? []).sort();
  return (
    <div class={mine ? 'awaited yours' : 'awaited'}>
      <details>
        <summary>
          <b>{mine ? 'Your turn.' : `Waiting for ${list(namesOf(others))}${deadline ? ':' : ''}`}</b>{' '}
          {deadline && <Deadline at={deadline} />} {mine?.summary}
        </summary>
        <ul>
          {waitingOn.map(({ seat, summary, actions }, index) => (
            <li key={index}>
              <b>{seat?.name ?? 'GM'}:</b> {summary}{' '}
              {/* A GM can stand in for someone who has fallen silent. */}
              {seat && seat.id !== viewer.id && <ActionButtons actions={actions} />}
            </li>
          ))}
        </ul>
      </details>
      {mine && onGo && <Button onClick={onGo}>Go</Button>}
    </div>
  );
}

/** Turns on a browser notification for each new thing that the viewer is awaited for. */
export function NotifyButton() {
  const { name, viewer, myWaits } = useTable();
  const [wanted = false, setWanted] = useStored<boolean>(browserStorage, `${viewer.id}:notify`);
  const [refused, setRefused] = useState(false);
  const known = useRef(myWaits);

  useEffect(() => {
    const news = myWaits.find(({ summary }) => !known.current.some((wait) => wait.summary === summary));
    known.current = myWaits;
    if (news && wanted && !document.hasFocus()) notify(`Your turn in ${name}`, news.summary);
  }, [myWaits, wanted, name]);

  async function toggle() {
    const allowed = !wanted && canNotify && (await askToNotify());
    setRefused(!wanted && !allowed);
    setWanted(allowed);
  }

  if (viewer.role === 'SPECTATOR') return null;
  return (
    <>
      <button
        class="button quiet"
        aria-label="Notify me of my turn"
        aria-pressed={wanted}
        onClick={() => void toggle()}
      >
        <Icon name="bell" />
      </button>
      {refused && (
        <Dialog title="Notifications" onClose={() => setRefused(false)}>
          <p>{whyNoNotifications()} The tab’s title still says when it is your turn.</p>
        </Dialog>
      )}
    </>
  );
}
