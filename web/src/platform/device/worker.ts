/** The worker in which the rooms run, so that the page never waits for Python. */
import { becomeWriter, isWriter, operations, troubleOf } from "./database";
import { NotFetched } from "./download";
import { type FromWorker, refusal, type ToWorker, type Trouble, turnAway } from "./messages";
import { startPython } from "./python";

const LOOK_AFTER_EVERY_MS = 5_000;

/** `kartentisch.device.host.Host` */
interface Host {
  request(method: string, path: string, content: Uint8Array): Promise<{ toJs(): unknown; destroy(): void }>;
  follow(socket: number, path: string, reading: boolean, brief: boolean): Promise<void>;
  set_reading(socket: number, on: boolean): void;
  close(socket: number): void;
  let_go(): void;
  look_after(): Promise<void>;
}

const tell = (message: FromWorker) => postMessage(message);

let host: Host;
let tabs: BroadcastChannel;
let writes = false;

async function database(operation: keyof typeof operations, given: string): Promise<string> {
  try {
    const value = await (operations[operation] as (...given: unknown[]) => Promise<unknown>)(...JSON.parse(given));
    return JSON.stringify({ value });
  } catch (error) {
    const trouble = troubleOf(error);
    if (trouble === "other-tab") setTimeout(letGo);
    return JSON.stringify({ trouble });
  }
}

function letGo(): void {
  if (!writes) return;
  writes = false;
  tell({ type: "displaced" });
  host.let_go();
}

/** Makes this tab the one that writes. Answers with the reason if storage does not allow that. */
async function takeOver(): Promise<string | undefined> {
  if (writes) return;
  try {
    await becomeWriter();
  } catch (error) {
    // On a full disk, the tables can still be read, and backed up.
    return troubleOf(error) === "full" ? undefined : `device-${troubleOf(error)}`;
  }
  writes = true;
  tabs.postMessage("taken over");
}

async function start({ files, page }: Extract<ToWorker, { type: "start" }>): Promise<void> {
  if (!["WebAssembly", "DecompressionStream", "BroadcastChannel"].every((name) => name in globalThis)) {
    throw new SyntaxError("this browser lacks what the engine needs");
  }
  let bytes = 0;
  const python = await startPython(files, page, (more) => {
    bytes += more;
    tell({ type: "fetched", bytes });
  });
  const told = (socket: number, message: string | number) => tell({ type: "told", socket, message });
  host = python.pyimport("kartentisch.device.host").Host(database, told);
  tabs = new BroadcastChannel("kartentisch");
  tabs.onmessage = async () => (await isWriter().catch(() => true)) || letGo();
  setInterval(() => host.look_after().catch(fail), LOOK_AFTER_EVERY_MS);
  tell({ type: "ready" });
}

async function answer({ id, method, path, content }: Extract<ToWorker, { type: "request" }>): Promise<void> {
  const answered = await host.request(method, path, content);
  const [status, body, mediaType] = answered.toJs() as [number, Uint8Array<ArrayBuffer>, string];
  answered.destroy();
  tell({ type: "answer", id, status, content: body, mediaType });
}

async function handle(message: ToWorker): Promise<void> {
  if (message.type === "start") return start(message);
  if (message.type === "reading") return host.set_reading(message.socket, message.on);
  if (message.type === "close") return host.close(message.socket);
  const code = message.type === "follow" || message.usesStore ? await takeOver() : undefined;
  if (message.type === "follow" && code) {
    turnAway((told) => tell({ type: "told", socket: message.socket, message: told }), code);
  } else if (message.type === "follow") {
    host.follow(message.socket, message.path, message.reading, message.brief).catch(fail);
  } else if (code) {
    tell({ type: "answer", id: message.id, ...refusal(code) });
  } else {
    answer(message).catch(fail);
  }
}

function whyNot(error: unknown): Trouble {
  if (error instanceof NotFetched) return "download";
  if (error instanceof RangeError || /MemoryError|out of memory/i.test(String(error))) return "memory";
  return /CompileError|LinkError|SyntaxError/.test(String(error)) ? "browser" : "fault";
}

function fail(error: unknown): void {
  console.warn("The engine has stopped", error);
  tell({ type: "failed", trouble: whyNot(error) });
}

// One after the other, so that nothing overtakes the start, and a socket is not closed before it is open.
let queue = Promise.resolve();
addEventListener("message", ({ data }) => {
  queue = queue.then(() => handle(data));
  queue.catch(fail);
});
