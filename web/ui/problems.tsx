import { useEffect, useRef } from 'preact/hooks';
import type { Feedback } from '../api/use-command';

/** Refusals and warnings. After a warning it offers to go ahead, and after no answer, to give up. */
export function Problems({
  problems,
  goAhead,
  unanswered,
  busy,
  warning,
}: Partial<Feedback> & { warning?: boolean }) {
  const box = useRef<HTMLDivElement>(null);
  const messages = problems?.map(({ message }) => message) ?? [];
  if (unanswered)
    messages.push('What you last sent from here may have gone through. Trying again will not do it twice.');
  const said = messages.join();
  useEffect(() => {
    box.current?.closest('details')?.setAttribute('open', '');
    // A refusal that comes while someone types must not move their field away.
    if (!document.activeElement?.matches('textarea, input[type=text]'))
      box.current?.scrollIntoView({ block: 'nearest' });
  }, [said]);
  if (messages.length === 0) return null;
  return (
    <div ref={box} class={warning || goAhead ? 'problem warning' : 'problem'} role="alert">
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
