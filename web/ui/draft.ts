import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { tabStorage } from '../browser/storage';
import { useMemoryKey } from '../table/memory';
import type { Field, Fit } from './field';

export interface DraftSettings<Values> {
  /** The values that are typed prose. They outlast a closed form and a reload, in this tab. */
  prose?: readonly (keyof Values & string)[];
  /** What it is filled in for, such as a round. When that changes, nothing is kept. */
  occasion?: string | number;
  /** Keeps the choices too. For a form that stands on the page, and so is left but never closed. */
  standing?: boolean;
}

type Changes = Record<string, unknown>;

interface Stored {
  occasion: unknown;
  changes: Changes;
}

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

const only = (changes: Changes, isKept: (name: string) => boolean) =>
  Object.fromEntries(Object.entries(changes).filter(([name]) => isKept(name)));

/**
 * What has been chosen and typed in a form, and not yet sent. Only the changes are held, so the rest follows
 * `initial` as the campaign moves on. A change that no control on the screen shows any more is dropped.
 */
export function useDraft<Values extends object>(
  id: string,
  initial: Values,
  { prose = [], occasion, standing }: DraftSettings<Values> = {},
) {
  const key = useMemoryKey(`draft:${standing ? 'standing:' : ''}${id}`);
  const [, redraw] = useState({});
  const isProse = (name: string) => (prose as readonly string[]).includes(name);

  const draft = useMemo(() => {
    const stored = tabStorage.get(key) as Stored | undefined;
    const changes = stored && stored.occasion === occasion ? stored.changes : {};
    /** For each value, the controls that show it. */
    const controls = new Map<string, Set<Fit<unknown>>>();
    return { changes, restored: Object.keys(changes), controls, open: true, dropUnshown: () => {} };
  }, [key, occasion]);
  useLayoutEffect(() => () => void (draft.open = false), [draft]);

  const valueOf = (name: string) => (name in draft.changes ? draft.changes : (initial as Changes))[name];
  const isChanged = (name: string) => !isSame(valueOf(name), (initial as Changes)[name]);

  function replace(changes: Changes): void {
    draft.changes = changes;
    const kept = only(changes, (name) => (standing === true || isProse(name)) && isChanged(name));
    draft.restored = draft.restored.filter((name) => name in kept);
    tabStorage.set(key, Object.keys(kept).length > 0 ? { occasion, changes: kept } : undefined);
    redraw({});
  }

  const set = (changes: Partial<Values>) => replace({ ...draft.changes, ...changes });

  draft.dropUnshown = () => {
    for (const [name, fits] of draft.open ? draft.controls : []) {
      const value = valueOf(name);
      const shown = [...fits].map((fit) => fit(value)).find((one) => one !== undefined);
      if (shown === undefined && name in draft.changes)
        replace(only(draft.changes, (other) => other !== name));
      else if (shown !== undefined && !isSame(shown, value)) replace({ ...draft.changes, [name]: shown });
    }
  };

  function show(name: string, fit: Fit<unknown>): () => void {
    const fits = draft.controls.get(name) ?? new Set();
    draft.controls.set(name, fits.add(fit));
    // Not at once, since one control may be giving way to another.
    const check = () => queueMicrotask(() => draft.dropUnshown());
    check();
    return () => {
      fits.delete(fit);
      check();
    };
  }

  return {
    values: { ...initial, ...draft.changes } as Values,
    /** Whether it holds prose from an earlier opening. */
    restored: draft.restored.some(isProse),
    set,
    reset: () => replace({}),
    /** For when it has been sent. A standing form stays as it is until the next screen takes its place. */
    finish: () => (standing ? tabStorage.set(key, undefined) : replace({})),
    /** Binds a control to a value. */
    field: <Name extends keyof Values & string>(name: Name): Field<Values[Name]> => ({
      value: valueOf(name) as Values[Name],
      set: (value) => replace({ ...draft.changes, [name]: value }),
      changed: isChanged(name),
      show: (fit) => show(name, fit as Fit<unknown>),
    }),
  };
}
