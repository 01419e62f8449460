import { useEffect, useLayoutEffect, useState } from 'preact/hooks';

const wide = matchMedia('(min-width: 60rem)');

/** Whether there is room for the log beside the rest. */
export function useWide(): boolean {
  const [matches, setMatches] = useState(wide.matches);
  useEffect(() => {
    const follow = () => setMatches(wide.matches);
    wide.addEventListener('change', follow);
    return () => wide.removeEventListener('change', follow);
  }, []);
  return matches;
}

/** With no theme, the page keeps the one that it has. */
export function useLook(title: string, theme?: string): void {
  useLayoutEffect(() => {
    document.title = title;
    if (theme) document.documentElement.dataset.theme = theme;
  }, [title, theme]);
}
