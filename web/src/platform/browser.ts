/** What a browser offers only on HTTPS or localhost, in forms that also work on a home network. */
import { useEffect } from "preact/hooks";

/** A random id of 32 hex digits. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A token or key: 128 random bits in 22 letters. */
export function newSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return btoa(String.fromCharCode(...bytes))
    .slice(0, 22)
    .replaceAll("+", "-")
    .replaceAll("/", "_");
}

/** Keeps the screen on while the calling component is shown, where the browser allows it. */
export function useWakeLock(): void {
  useEffect(() => {
    if (!("wakeLock" in navigator)) return;
    const listeners = new AbortController();
    let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
    let isAsking = false;
    let held: WakeLockSentinel | null = null;
    async function request() {
      if (document.hidden || isAsking || (held && !held.released)) return;
      isAsking = true;
      lock = navigator.wakeLock.request("screen").catch(() => null);
      held = await lock;
      isAsking = false;
    }
    void request();
    // The browser drops the lock whenever the page is hidden, and iOS grants it only during a tap.
    for (const type of ["visibilitychange", "click"])
      document.addEventListener(type, request, { capture: true, signal: listeners.signal });
    return () => {
      listeners.abort();
      void lock.then((last) => last?.release());
    };
  }, []);
}

/** Copies a field's text and says whether that worked. If not, the text is left selected. */
export async function copyField(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

/** The local day, as 2027-01-31, for a file's name. */
export function isoDay(time = Date.now()): string {
  return new Date(time).toLocaleDateString("sv");
}

/** Hands a file to the browser's download. */
export function saveFile(name: string, content: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
