import { tabStorage, useStored } from '../browser/storage';
import { useTable } from './table';

/** A key for what a browser stores about this seat. An imported campaign's seats keep their ids. */
export function useMemoryKey(name: string): string {
  const { id, viewer } = useTable();
  return `${id}:${viewer.id}:${name}`;
}

/** Where this tab is, such as which sheet is open. It outlasts a reload. */
export function usePlace<Value>(id: string, initial: Value) {
  const [place, setPlace] = useStored<Value>(tabStorage, useMemoryKey(id));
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
