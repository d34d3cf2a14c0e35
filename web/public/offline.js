// Answers from the cache that src/screens/slate/keeping/offline.ts fills, so that a slate opens without a signal.
const PATIENCE_MS = 4000;
const page = self.registration.scope;

async function freshOrKept(request, address) {
  const kept = await caches.match(address, { ignoreVary: true });
  if (!kept) return fetch(request);
  const fresh = fetch(request).then((response) => (response.status < 500 ? response : kept));
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh.catch(() => kept), late]);
}

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.method !== "GET") return;
  if (address === page || address === `${page}api/games`) {
    event.respondWith(freshOrKept(request, address));
  } else if (address.startsWith(`${page}assets/`)) {
    event.respondWith(caches.match(address, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
  }
});
