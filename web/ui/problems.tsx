import { useEffect, useRef } from 'preact/hooks';
import type { Feedback } from '../api/use-command';

/** Refusals and warnings. After a warning it offers to go ahead, and after no answer, to give up. */
export function Problems({ problems, goAhead, unanswered, busy, id }: Partial<Feedback> & { id?: string }) {
  const box = useRef<HTMLDivElement>(null);
  const messages = problems?.map(({ message }) => message) ?? [];
  if (unanswered)
    messages.push('What you last sent from here may have gone through. Trying again will not do it twice.');
  const said = messages.join();
  useEffect(() => {
    box.current?.closest('details')?.setAttribute('open', '');
    box.current?.scrollIntoView({ block: 'nearest' });
  }, [said]);
  if (messages.length === 0) return null;
  return (
    <div ref={box} id={id} class={goAhead ? 'problem warning' : 'problem'} role="alert">
      {messages.map((message) => (
        <p key={message}>{message}</p>
      ))}
      {goAhead && (
        <button type="button" class="button" aria-disabled={busy} onClick={goAhead}>
          Go ahead anyway
        </button>
      )}
      {unanswered && (
        <button type="button" class="button quiet" onClick={unanswered.forget}>
          Stop trying
        </button>
      )}
    </div>
  );
}
