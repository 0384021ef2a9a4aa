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
  /** The record as this tab last saw it. */
  let seen = readItem(key);
  let unread: string | undefined;

  function load(): T {
    const value = seen === null ? format.initial : parse(seen, format);
    unread = value === undefined && seen !== null ? seen : undefined;
    if (unread !== undefined) storageTrouble.set("unreadable");
    return value === undefined ? format.initial : value;
  }

  const store = createStore(load());
  function catchUp() {
    const text = readItem(key);
    if (text === seen) return;
    seen = text;
    store.set(load());
  }
  function set(value: T) {
    try {
      if (unread !== undefined) localStorage.setItem(`${key}.unread.${Date.now()}`, unread);
      unread = undefined;
      const text = JSON.stringify({ version: format.version, value });
      localStorage.setItem(key, text);
      seen = text;
    } catch {
      storageTrouble.set("unwritable");
    }
    store.set(value);
  }
  function update(change: (value: T) => T) {
    // A tab that was asleep may not have heard of another's writing.
    catchUp();
    set(change(store.get()));
  }
  addEventListener("storage", (event) => event.key === key && catchUp());
  addEventListener("pageshow", catchUp);
  return { ...store, set, update };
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
