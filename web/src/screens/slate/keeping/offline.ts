/** Lets the slate be loaded again without a signal, where the browser allows it (HTTPS or localhost). */
import { apiUrl } from "../../../platform/client/http";

const PREFIX = "kartentisch-page ";
let started = false;

export function keepPageForOffline(): void {
  if (started || !("serviceWorker" in navigator) || !("caches" in window)) return;
  started = true;
  // Private windows and full disks refuse. Waiting entries do not depend on this.
  keepPage().catch(() => undefined);
}

async function keepPage(): Promise<void> {
  const page = new URL(".", document.baseURI).href;
  // This file's name changes with each release, and so does the cache's.
  const name = PREFIX + import.meta.url;
  for (const other of await caches.keys()) {
    if (other.startsWith(PREFIX + page) && other !== name) await caches.delete(other);
  }
  const cache = await caches.open(name);
  const keep = async (url: string) => (await cache.match(url)) ?? cache.add(url);
  const isAsset = (url: string) => url.startsWith(`${page}assets/`);
  const loaded = performance.getEntriesByType("resource").map((entry) => entry.name);
  new PerformanceObserver((list) => {
    for (const { name: url } of list.getEntries()) if (isAsset(url)) keep(url).catch(() => undefined);
  }).observe({ type: "resource" });
  await Promise.all([cache.addAll([page, apiUrl("games")]), ...[...new Set(loaded)].filter(isAsset).map(keep)]);
  await navigator.serviceWorker.register(`${page}offline.js`);
}
