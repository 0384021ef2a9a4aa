import { createStore, type Store } from "./store";

export interface StorageFormat<T> {
  /** The name in the browser's storage, after "ronda.". */
  key: string;
  /** Raise it whenever the shape of the value changes. */
  version: number;
  initial: T;
  /** Checks a stored value, upgrading one of an older version; undefined if it cannot be read. */
  read(value: unknown, version: number): T | undefined;
}

/** What last went wrong with the browser's storage, for the shell to tell. */
export const storageTrouble = createStore<"unreadable" | "unwritable" | undefined>(undefined);

/**
 * Makes a store that outlives the page and follows other tabs. A record that
 * is damaged, or comes from a newer version, is copied aside before anything
 * is written over it.
 */
export function stored<T>(format: StorageFormat<T>): Store<T> {
  const key = `ronda.${format.key}`;
  let unread: string | undefined;

  function load(): T {
    const text = readItem(key);
    const value = text === null ? format.initial : parse(text, format);
    unread = value === undefined && text !== null ? text : undefined;
    if (unread !== undefined) storageTrouble.set("unreadable");
    return value === undefined ? format.initial : value;
  }

  const store = createStore(load());
  function set(value: T) {
    try {
      if (unread !== undefined) localStorage.setItem(`${key}.unread.${Date.now()}`, unread);
      unread = undefined;
      localStorage.setItem(key, JSON.stringify({ version: format.version, value }));
    } catch {
      storageTrouble.set("unwritable");
    }
    store.set(value);
  }
  addEventListener("storage", (event) => {
    if (event.key === key) store.set(load());
  });
  return { ...store, set, update: (change) => set(change(store.get())) };
}

/** Narrows a parsed value to an object, as the first step of a `read`. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function readItem(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    // Storage is blocked; the first write says so.
    return null;
  }
}

function parse<T>(text: string, format: StorageFormat<T>): T | undefined {
  try {
    const record: unknown = JSON.parse(text);
    if (!isRecord(record) || typeof record.version !== "number" || record.version > format.version) return undefined;
    return format.read(record.value, record.version);
  } catch {
    return undefined;
  }
}
