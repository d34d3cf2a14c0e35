/** The service worker. It keeps one whole version of the app, and a new one waits until no page uses the old. */
import { clientsClaim } from "workbox-core";
import { addPlugins, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { NetworkFirst } from "workbox-strategies";

/** `kartentisch site` sets `SITE` to a digest of what it has added to the page. */
declare const self: ServiceWorkerGlobalScope & { SITE?: string };
declare const FILES: { url: string; revision: string | null }[];
/** The page's script, whose name stands for the version. */
declare const ENTRY: string;

const PATIENCE_SECONDS = 4;
const FIRST_RELEASES_CACHE = `kartentisch-page ${self.registration.scope}`;
const withEngine = new URLSearchParams(location.search).has("engine");

addPlugins([
  {
    // The page has just fetched the engine, and no host's headers should make us fetch it again.
    requestWillFetch: async ({ request }) =>
      request.url.includes("/assets/") ? new Request(request, { cache: "force-cache" }) : request,
    // While a site is being replaced, a host may hand out another version's page, or a page for a missing file.
    async cacheWillUpdate({ request, response }) {
      const isPage = response.headers.get("content-type")?.includes("html") ?? false;
      const isRight = request.url.endsWith("/index.html") ? (await response.clone().text()).includes(ENTRY) : !isPage;
      return response.ok && isRight ? response : null;
    },
  },
]);
precacheAndRoute(
  FILES.filter(({ url }) => withEngine || !url.startsWith("assets/engine/")).map(({ url, revision }) => ({
    url,
    revision: revision && revision + (self.SITE ?? ""),
  })),
  // A messenger may add its own to a link.
  { ignoreURLParametersMatching: [/./] },
);
clientsClaim();

// A server's slate needs the list of games, also on a device without the engine.
if (!self.SITE) {
  const request = new URL("api/games", location.href).href;
  const games = new NetworkFirst({
    cacheName: `kartentisch-games ${self.registration.scope}`,
    networkTimeoutSeconds: PATIENCE_SECONDS,
    matchOptions: { ignoreVary: true },
  });
  registerRoute(request, games);
  self.addEventListener("install", (event) => event.waitUntil(games.handleAll({ event, request })[1]));
}

async function deleteFirstReleasesCache(): Promise<void> {
  for (const name of await caches.keys()) if (name.startsWith(FIRST_RELEASES_CACHE)) await caches.delete(name);
}

self.addEventListener("activate", (event) => event.waitUntil(deleteFirstReleasesCache()));

/** Another tab may be in the middle of a deal. */
async function takeOverIfAlone(): Promise<boolean> {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const isAlone = pages.filter(({ url }) => url.startsWith(self.registration.scope)).length <= 1;
  if (isAlone) await self.skipWaiting();
  return isAlone;
}

self.addEventListener("message", (event) => {
  const answer = (value: unknown) => event.ports[0]?.postMessage(value);
  if (event.data === "version") answer(ENTRY);
  if (event.data === "take-over") event.waitUntil(takeOverIfAlone().then(answer));
});
