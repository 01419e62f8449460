import { useEffect, useState } from 'preact/hooks';

/** The server is asked once the typing pauses for this long. */
const TYPING_PAUSE_MS = 300;

/** Draw `box`, and search for `search`, which is undefined while the box is empty. */
export function useSearchBox(label: string) {
  const [typed, setTyped] = useState('');
  const [paused, setPaused] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setPaused(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const box = (
    <input
      type="search"
      class="search"
      aria-label={label}
      placeholder={label}
      value={typed}
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
    />
  );
  return { box, search: (typed && paused.trim()) || undefined };
}
