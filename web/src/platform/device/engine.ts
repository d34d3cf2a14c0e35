/** The page's end of the worker in which the rooms run. It is started by the first thing that needs it. */
import files from "virtual:engine";
import { effect, signal } from "@preact/signals";
import { type Answer, type FromWorker, refusal, type ToWorker, type Trouble, turnAway } from "./messages";

export type Progress =
  | { phase: "off" | "starting" | "ready" }
  | { phase: "fetching"; bytes: number }
  | { phase: "failed"; trouble: Trouble };

export const ENGINE_BYTES = files?.parts.reduce((sum, { bytes }) => sum + bytes, 0) ?? 0;
export const progress = signal<Progress>({ phase: "off" });
/** Another tab has the rooms. This one takes them back when the player turns to it. */
export const displaced = signal(false);

// A kept engine is read in less time, which is not worth a word.
const FETCHING_AFTER_MS = 700;

let worker: Worker | undefined;
let lastId = 0;
const requests = new Map<number, (answer: Answer) => void>();
const sockets = new Map<number, (message: string | number) => void>();

function comeBack(): void {
  if (!document.hidden) displaced.value = false;
}

for (const type of ["pointerdown", "keydown", "visibilitychange"]) addEventListener(type, comeBack, { capture: true });
addEventListener("focus", comeBack);

export function startEngine(): void {
  if (worker) return;
  progress.value = { phase: "starting" };
  try {
    if (!files) throw new Error("this bundle has no engine");
    worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  } catch {
    fail("browser");
    return;
  }
  const begun = performance.now();
  worker.onmessage = ({ data }) => receive(data, performance.now() - begun);
  // A script that could not be fetched has no message.
  worker.onerror = ({ message }) =>
    fail(!message ? "download" : progress.peek().phase === "ready" ? "fault" : "browser");
  worker.postMessage({ type: "start", files, page: new URL(".", document.baseURI).href } satisfies ToWorker);
}

/** Starts the engine if need be, and says whether it runs. */
export function engineStarts(): Promise<boolean> {
  startEngine();
  return new Promise((resolve) => {
    effect(function () {
      const { phase } = progress.value;
      if (phase !== "ready" && phase !== "failed") return;
      resolve(phase === "ready");
      this.dispose();
    });
  });
}

function receive(message: FromWorker, sinceStartMs: number): void {
  if (message.type === "fetched") {
    const isFetching = message.bytes < ENGINE_BYTES && sinceStartMs > FETCHING_AFTER_MS;
    progress.value = isFetching ? { phase: "fetching", bytes: message.bytes } : { phase: "starting" };
  } else if (message.type === "ready") progress.value = { phase: "ready" };
  else if (message.type === "failed") fail(message.trouble);
  else if (message.type === "displaced") displaced.value = true;
  else if (message.type === "answer") requests.get(message.id)?.(message);
  else sockets.get(message.socket)?.(message.message);
}

/** All that waits is told why. The next request starts a new worker, which reads the rooms from the store. */
function fail(trouble: Trouble): void {
  worker?.terminate();
  worker = undefined;
  progress.value = { phase: "failed", trouble };
  for (const answer of [...requests.values()]) answer(refusal(`device-${trouble}`));
  for (const listener of [...sockets.values()]) turnAway(listener, `device-${trouble}`);
}

function send(message: ToWorker): void {
  worker?.postMessage(message);
}

/** `usesStore` is false for what any tab may ask, such as the rules. */
export async function askEngine(method: string, path: string, content: Uint8Array, usesStore: boolean) {
  if (usesStore && displaced.peek()) return refusal("device-other-tab");
  const id = ++lastId;
  const answer = new Promise<Answer>((resolve) => requests.set(id, resolve));
  startEngine();
  send({ type: "request", id, method, path, content, usesStore });
  return answer.finally(() => requests.delete(id));
}

export interface Following {
  setReading(on: boolean): void;
  close(): void;
}

/** `listener` gets the room's messages, and at last the code with which the engine has closed the socket. */
export function follow(
  path: string,
  { reading = false, brief = false }: { reading?: boolean; brief?: boolean },
  listener: (message: string | number) => void,
): Following {
  const socket = ++lastId;
  sockets.set(socket, listener);
  queueMicrotask(() => {
    if (!sockets.has(socket)) return;
    if (displaced.peek()) return turnAway(listener, "device-other-tab");
    startEngine();
    send({ type: "follow", socket, path, reading, brief });
  });
  return {
    setReading: (on) => send({ type: "reading", socket, on }),
    close() {
      sockets.delete(socket);
      send({ type: "close", socket });
    },
  };
}
