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
