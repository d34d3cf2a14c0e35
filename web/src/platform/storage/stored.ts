import { effect, type Signal, signal } from "@preact/signals";

const PREFIX = "kartentisch.";

function read(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

function write(key: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // Storage is blocked or full: the value lasts as long as the page.
  }
}

/**
 * A signal that outlives the page and is shared between tabs, as far as the browser allows.
 * Call it once for each key, at the top of a module.
 */
export function stored<T>(key: string, initial: T, accepts = (value: unknown) => sameKind(value, initial)): Signal<T> {
  const load = () => {
    const value = read(key);
    return value !== null && accepts(value) ? (value as T) : initial;
  };
  let saved = load();
  const state = signal(saved);
  effect(() => {
    if (state.value === saved) return;
    saved = state.value;
    write(key, saved);
  });
  addEventListener("storage", (event) => {
    if (event.key !== PREFIX + key) return;
    saved = load();
    state.value = saved;
  });
  return state;
}

function sameKind(value: unknown, model: unknown): boolean {
  return model === null || (typeof value === typeof model && Array.isArray(value) === Array.isArray(model));
}

/** These are about this one browser, and would be wrong in another. */
const NOT_BACKED_UP = ["on-device", "keyring-restored", "slates-seen"];

export function everythingStored(): Record<string, unknown> {
  let keys: string[] = [];
  try {
    keys = Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  } catch {
    // Storage is blocked, and so holds nothing.
  }
  return Object.fromEntries(keys.filter((key) => !NOT_BACKED_UP.includes(key)).map((key) => [key, read(key)]));
}

/** Adds what this browser lacks of another's `everythingStored`. */
export function addToStored(values: Record<string, unknown>): void {
  for (const [key, value] of Object.entries(values)) {
    write(key, merged(read(key), value));
    dispatchEvent(new StorageEvent("storage", { key: PREFIX + key }));
  }
}

function merged(ours: unknown, theirs: unknown): unknown {
  if (ours === null) return theirs;
  if (typeof ours !== "object" || !sameKind(theirs, ours)) return ours;
  if (!Array.isArray(ours)) return { ...(theirs as object), ...ours };
  const known = new Set(ours.map((each) => JSON.stringify(each)));
  return [...ours, ...(theirs as unknown[]).filter((each) => !known.has(JSON.stringify(each)))];
}
