import { useLayoutEffect, useState } from 'preact/hooks';

/** A value that lives outside the components and redraws those that use it. */
export class Store<Value> {
  readonly listeners = new Set<(value: Value) => void>();

  constructor(public value: Value) {}

  set(value: Value): void {
    this.value = value;
    for (const listener of this.listeners) listener(value);
  }
}

export function useStore<Value>(store: Store<Value>): Value {
  const [, setSeen] = useState(store.value);
  useLayoutEffect(() => {
    store.listeners.add(setSeen);
    setSeen(store.value);
    return () => void store.listeners.delete(setSeen);
  }, [store]);
  return store.value;
}
