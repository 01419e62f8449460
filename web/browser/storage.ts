import { useLayoutEffect, useState } from 'preact/hooks';

type Area = 'localStorage' | 'sessionStorage';

/** JSON under a key. A browser may block storage, above all in a frame: values then last until a reload. */
function storageIn(area: Area) {
  const unsaved = new Map<string, unknown>();
  const changes = new EventTarget();
  return {
    /** Has an event, named by the key, for each value set. */
    changes,
    get(key: string): unknown {
      if (unsaved.has(key)) return unsaved.get(key);
      try {
        return JSON.parse(window[area].getItem(`rulekeeper:${key}`) ?? 'null') ?? undefined;
      } catch {
        return undefined;
      }
    },
    /** Undefined removes the key. */
    set(key: string, value: unknown): void {
      try {
        if (value === undefined) window[area].removeItem(`rulekeeper:${key}`);
        else window[area].setItem(`rulekeeper:${key}`, JSON.stringify(value));
        unsaved.delete(key);
      } catch {
        unsaved.set(key, value);
      }
      changes.dispatchEvent(new Event(key));
    },
    removeAll(prefix: string): void {
      try {
        const keys = Object.keys(window[area]).filter((key) => key.startsWith(`rulekeeper:${prefix}`));
        for (const key of keys) window[area].removeItem(key);
      } catch {
        // Nothing was stored.
      }
    },
  };
}

export const browserStorage = storageIn('localStorage');
export const tabStorage = storageIn('sessionStorage');

/** Like `useState`, but stored, and shared by all who use the key. It is undefined until it is set. */
export function useStored<Value>(storage: typeof tabStorage, key: string) {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const onChange = () => redraw({});
    storage.changes.addEventListener(key, onChange);
    return () => storage.changes.removeEventListener(key, onChange);
  }, [storage, key]);
  const set = (value: Value | undefined) => storage.set(key, value);
  return [storage.get(key) as Value | undefined, set] as const;
}
