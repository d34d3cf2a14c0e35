/** What the page and the engine's worker tell each other. */

/** Made by `web/bundling/`. Addresses are relative to the page. */
export interface EngineFiles {
  version: string;
  loader: string;
  glue: string;
  /** Pyodide's list of packages, without any. */
  lockFile: string;
  /** Each is its files, laid end to end and gzipped. */
  parts: { url: string; bytes: number; files: [path: string, length: number][] }[];
}

/** Why the engine does not run. `error-device-<trouble>` says it. */
export type Trouble = "browser" | "download" | "memory" | "fault";

export interface Answer {
  status: number;
  content: Uint8Array<ArrayBuffer>;
  mediaType: string;
}

export type ToWorker =
  | { type: "start"; files: EngineFiles; page: string }
  | { type: "request"; id: number; method: string; path: string; content: Uint8Array; usesStore: boolean }
  | { type: "follow"; socket: number; path: string; reading: boolean; brief: boolean }
  | { type: "reading"; socket: number; on: boolean }
  | { type: "close"; socket: number };

export type FromWorker =
  | { type: "fetched"; bytes: number }
  | { type: "ready" }
  | { type: "failed"; trouble: Trouble }
  | { type: "displaced" }
  | ({ type: "answer"; id: number } & Answer)
  /** A socket's message, or the code with which it is closed. */
  | { type: "told"; socket: number; message: string | number };

const TRY_AGAIN = 1013;

/** What stands in for the engine's answer when it cannot be asked. */
export function refusal(code: string): Answer {
  return { status: 507, content: new TextEncoder().encode(JSON.stringify({ code })), mediaType: "application/json" };
}

/** The same for a socket: the reason, and then the close. */
export function turnAway(listener: (message: string | number) => void, code: string): void {
  listener(JSON.stringify({ type: "error", code }));
  listener(TRY_AGAIN);
}
