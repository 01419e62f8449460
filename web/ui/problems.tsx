import { useEffect, useRef } from 'preact/hooks';
import type { Feedback } from '../api/use-command';

/** Refusals and warnings. After a warning, it offers to go ahead. */
export function Problems({ problems, goAhead, busy, id }: Partial<Feedback> & { id?: string }) {
  const box = useRef<HTMLDivElement>(null);
  const messages = problems?.map(({ message }) => message) ?? [];
  const said = messages.join();
  useEffect(() => {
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
    </div>
  );
}
