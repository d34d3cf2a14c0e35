/** Keeps the app on the device, through the service worker in `web/offline/`. That needs HTTPS or localhost. */
import { signal } from "@preact/signals";
import { hasServer, isEngineKept } from "../client/places";
import { engineStarts } from "./engine";

const PAGE = new URL(".", document.baseURI).href;
const WITH_ENGINE = `${PAGE}offline.js?engine`;
const LOOK_FOR_UPDATES_EVERY_MS = 3_600_000;

const workers = "serviceWorker" in navigator ? navigator.serviceWorker : undefined;

/** Whether the whole app is on the device. */
export const keeping = signal<"impossible" | "no" | "fetching" | "failed" | "yes">(workers ? "no" : "impossible");
/** A new version has been fetched, and waits until the player asks for it or closes the app. */
export const hasUpdate = signal(false);
/** Where the browser has a way to install the app from the page. */
export const installPrompt = signal<{ prompt(): Promise<unknown> } | null>(null);

export function isInstalled(): boolean {
  return matchMedia("(display-mode: standalone)").matches;
}

async function ourRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const found = await workers?.getRegistration(PAGE).catch(() => undefined);
  return found?.scope === PAGE ? found : undefined;
}

function hasEngine(registration: ServiceWorkerRegistration | undefined): boolean {
  return (registration?.waiting ?? registration?.active)?.scriptURL === WITH_ENGINE;
}

/** Call once, when the page starts. */
export async function startOffline(): Promise<void> {
  addEventListener("beforeinstallprompt", (event) => {
    installPrompt.value = event as Event & { prompt(): Promise<unknown> };
  });
  addEventListener("appinstalled", () => {
    installPrompt.value = null;
    void keepOnDevice();
  });
  const registration = await ourRegistration();
  if (registration) watchForUpdates(registration);
  if (hasEngine(registration)) markKept();
  else if (!hasServer || isInstalled() || isEngineKept.peek()) await keepOnDevice();
}

function markKept(): void {
  isEngineKept.value = true;
  keeping.value = "yes";
}

/** Fetches the engine, sees that it runs, and then has the service worker keep everything. */
export async function keepOnDevice(): Promise<void> {
  if (!workers || keeping.peek() === "fetching" || keeping.peek() === "yes") return;
  keeping.value = "fetching";
  // Without it, a browser that is short of room may clear what we have stored.
  navigator.storage?.persist?.().catch(() => undefined);
  if ((await engineStarts()) && (await register(WITH_ENGINE))) return markKept();
  keeping.value = "failed";
}

/** Lets a server's slate open without a signal. The engine is not fetched for that. */
export async function keepPageForOffline(): Promise<void> {
  if (keeping.peek() === "no" && !hasEngine(await ourRegistration())) await register(`${PAGE}offline.js`);
}

/** Says whether the service worker has got all of its files. A private window or a full disk refuses. */
async function register(script: string): Promise<boolean> {
  const registration = await workers?.register(script).catch(() => undefined);
  if (!registration) return false;
  watchForUpdates(registration);
  const { installing } = registration;
  if (installing) await new Promise((changed) => installing.addEventListener("statechange", changed));
  return installing?.state !== "redundant";
}

function ask(worker: ServiceWorker, question: "version" | "take-over"): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

let isWatching = false;

function watchForUpdates(registration: ServiceWorkerRegistration): void {
  if (isWatching) return;
  isWatching = true;
  async function look() {
    const { waiting, active } = registration;
    if (!waiting || !active) return;
    const running = document.querySelector<HTMLScriptElement>('script[type="module"]')?.src;
    if (running === PAGE + (await ask(waiting, "version"))) await ask(waiting, "take-over");
    else hasUpdate.value = true;
  }
  const followInstalling = () => registration.installing?.addEventListener("statechange", look);
  registration.addEventListener("updatefound", followInstalling);
  followInstalling();
  void look();
  // An installed app may stay open for weeks.
  setInterval(() => registration.update().catch(() => undefined), LOOK_FOR_UPDATES_EVERY_MS);
}

/** Loads the new version. False if another tab is open, whose deal that would interrupt. */
export async function update(): Promise<boolean> {
  const waiting = (await ourRegistration())?.waiting;
  if (!waiting) location.reload();
  waiting?.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
  return !waiting || (await ask(waiting, "take-over")) === true;
}
