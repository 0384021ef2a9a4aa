import { useLayoutEffect, useState } from "preact/hooks";

/** A value that lives outside any component, and tells those that show it when it changes. */
export interface Store<T> {
  get(): T;
  set(value: T): void;
  update(change: (value: T) => T): void;
  /** Returns the function that ends the subscription. */
  subscribe(listener: () => void): () => void;
}

export function createStore<T>(initial: T): Store<T> {
  let current = initial;
  const listeners = new Set<() => void>();
  const set = (value: T) => {
    if (Object.is(value, current)) return;
    current = value;
    listeners.forEach((listener) => listener());
  };
  return {
    get: () => current,
    set,
    update: (change) => set(change(current)),
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** Returns a store's value, and draws the component again when it changes. */
export function useStore<T>(store: Store<T>): T {
  const [, show] = useState({});
  const shown = store.get();
  useLayoutEffect(() => {
    if (!Object.is(shown, store.get())) show({});
    return store.subscribe(() => show({}));
  }, [store]);
  return shown;
}
