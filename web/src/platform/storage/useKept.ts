import { type Dispatch, type StateUpdater, useLayoutEffect, useState } from "preact/hooks";

function inTab<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined; // Storage is blocked or full: a reload starts afresh.
  }
}

/** State that a reload brings back, such as an open sheet or a half-filled form. `name` is unique on its screen. */
export function useKept<T>(name: string, initial: T | (() => T)): [T, Dispatch<StateUpdater<T>>] {
  const [key] = useState(() => `kartentisch.${location.hash.split("?")[0]} ${name}`);
  const [value, setValue] = useState<T>(() => {
    const kept = inTab((storage) => JSON.parse(storage.getItem(key) ?? ""));
    return kept ? kept.value : initial instanceof Function ? initial() : initial;
  });
  // A page that is being reloaded cleans nothing up.
  useLayoutEffect(() => {
    inTab((storage) => storage.setItem(key, JSON.stringify({ value })));
    return () => inTab((storage) => storage.removeItem(key));
  }, [key, value]);
  return [value, setValue];
}
