/** Python's memory after its imports. A start from there takes a fraction of the time. It is only ever a shortcut. */

const CACHE = "kartentisch-start";
// It must never take the room that the player's tables need.
const SPARE_BYTES = 300_000_000;

/** A snapshot fits one engine, and is trusted in one version of one browser. */
export function snapshotName(version: string, page: string): string {
  return new URL(`snapshot?${new URLSearchParams({ version, browser: navigator.userAgent })}`, page).href;
}

async function ifPossible<T>(use: (cache: Cache) => Promise<T>): Promise<T | undefined> {
  try {
    return await use(await caches.open(CACHE));
  } catch {
    return undefined;
  }
}

export function loadSnapshot(name: string): Promise<ArrayBuffer | undefined> {
  return ifPossible(async (cache) => (await cache.match(name))?.arrayBuffer());
}

export async function dropSnapshot(name: string): Promise<void> {
  await ifPossible((cache) => cache.delete(name, { ignoreSearch: true }));
}

/** Safari gives no estimate before version 17, and allows a site a gigabyte. */
export async function hasRoomForSnapshot(): Promise<boolean> {
  const estimate = await ifPossible(async () => (await navigator.storage?.estimate?.()) ?? { quota: Infinity });
  const { quota = 0, usage = 0 }: StorageEstimate = estimate ?? {};
  return quota - usage > SPARE_BYTES;
}

export async function saveSnapshot(name: string, memory: Uint8Array): Promise<void> {
  await dropSnapshot(name);
  await ifPossible((cache) => cache.put(name, new Response(memory as Uint8Array<ArrayBuffer>)));
}
