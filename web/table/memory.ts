import { browserStorage, tabStorage, useStored } from '../browser/storage';
import { useTable } from './table';

/** What the seat has typed and not yet sent. It outlasts a reload and a closed tab. */
export function useDraft<Values extends object>(id: string, initial: Values) {
  const key = `${useTable().viewer.id}:${id}`;
  const [typed, save] = useStored<Partial<Values>>(browserStorage, key);
  return {
    // Only what was changed is stored, so the rest follows `initial` as the campaign changes.
    values: { ...initial, ...typed },
    set: (changes: Partial<Values>) => save({ ...(browserStorage.get(key) as object), ...changes }),
    reset: () => save(undefined),
  };
}

/** Where this tab is, such as which sheet is open. It outlasts a reload. */
export function usePlace<Value>(id: string, initial: Value) {
  const [place, setPlace] = useStored<Value>(tabStorage, `${useTable().viewer.id}:${id}`);
  return [place ?? initial, setPlace] as const;
}

export type Tab = 'play' | 'cast' | 'log' | 'notes' | 'gm';

export const useTab = () => usePlace<Tab>('tab', 'play');

/** Returns a function that turns to a character's sheet. */
export function useOpenSheet() {
  const [, setTab] = useTab();
  const [, setSheet] = usePlace('sheet', '');
  return (id: string) => {
    setSheet(id);
    setTab('cast');
  };
}
