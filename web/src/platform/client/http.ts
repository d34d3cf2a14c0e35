import { signal } from "@preact/signals";
import { askEngine } from "../device/engine";
import { hasText, type TextArgs, t } from "../words";
import { hasDevice, hasServer, type Place, placeOf, usesStore } from "./places";

const TIMEOUT_MS = 15_000;
const PROBE_EVERY_MS = 2_000;
const NEEDS_A_SERVER = 501;

/** False from a request that got no answer until the server is heard from again. */
export const reachable = signal(true);

let probing = false;

async function awaitContact(): Promise<void> {
  reachable.value = false;
  if (probing) return;
  probing = true;
  while (!reachable.peek()) {
    await new Promise((wake) => setTimeout(wake, PROBE_EVERY_MS));
    const answer = await fetch(new URL("healthz", document.baseURI)).catch(() => undefined);
    // A server whose database is in trouble answers too, and says why. A proxy without a server does not.
    if (answer?.ok || (await answer?.json().catch(() => undefined))?.code) reachable.value = true;
  }
  probing = false;
}

/** A refused request. Status 0 means that no answer came. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly body: { code?: string; args?: TextArgs; detail?: unknown; reason?: string } = {},
  ) {
    super(typeof body.detail === "string" ? body.detail : `HTTP ${status}`);
  }

  /** Whether sending the very same request again may succeed. */
  get transient(): boolean {
    const needsTheHost = this.body.code?.startsWith("store-");
    // Cloudflare answers 530 while a tunnel reconnects.
    return this.status === 0 || ([502, 503, 504, 530].includes(this.status) && !needsTheHost);
  }

  /** Whether the server itself said nothing, though a proxy may have. */
  get unanswered(): boolean {
    return this.transient && !this.body.code;
  }

  get needsServer(): boolean {
    return this.status === NEEDS_A_SERVER;
  }
}

export interface RequestOptions {
  /** Sent as JSON, unless it is a file. */
  body?: unknown;
  token?: string | null;
  timeoutMs?: number;
  /** Cancels the request, so that the server can drop the work. */
  signal?: AbortSignal;
  /** Where a new table or slate is to be kept. */
  place?: Place;
}

/** The address of `api/<path>`, beside the page and so under the same prefix. */
export function apiUrl(path: string): string {
  return new URL(`api/${path}`, document.baseURI).href;
}

/** With `openSocket`, the app's whole interface to whatever keeps the tables and slates. */
export async function request(method: string, path: string, options: RequestOptions = {}): Promise<Response> {
  const fixed = placeOf(path);
  if (fixed) return (fixed === "device" ? askDevice : askServer)(method, path, options);
  if (!hasServer) return askDevice(method, path, options);
  if (options.place === "server" || !hasDevice.peek()) return askServer(method, path, options);
  try {
    return await askDevice(method, path, options);
  } catch (error) {
    if (!(error instanceof ApiError) || (hasDevice.peek() && !error.needsServer)) throw error;
    // Without a signal, the device's reason says more.
    return askServer(method, path, options).catch((other) => Promise.reject(other.unanswered ? error : other));
  }
}

async function askDevice(method: string, path: string, { body }: RequestOptions): Promise<Response> {
  const file = body instanceof Blob ? body : new Blob([JSON.stringify(body) ?? ""]);
  const sent = new Uint8Array(await file.arrayBuffer());
  const { status, content, mediaType } = await askEngine(method, path, sent, usesStore(path));
  const response = new Response(status === 204 ? null : content, { status, headers: { "Content-Type": mediaType } });
  if (!response.ok) throw new ApiError(status, await response.json());
  return response;
}

async function askServer(method: string, path: string, options: RequestOptions): Promise<Response> {
  if (!hasServer) throw new ApiError(NEEDS_A_SERVER, { code: "server-only" });
  const { body, token, signal, timeoutMs = TIMEOUT_MS } = options;
  const isJson = body !== undefined && !(body instanceof Blob);
  const headers = new Headers({ "Accept-Language": document.documentElement.lang });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (isJson) headers.set("Content-Type", "application/json");
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), timeoutMs);
  signal?.addEventListener("abort", () => abort.abort());
  let response: Response;
  try {
    const content = isJson ? JSON.stringify(body) : (body as Blob | undefined);
    response = await fetch(apiUrl(path), { method, headers, body: content, signal: abort.signal });
  } catch {
    if (!signal?.aborted) void awaitContact();
    throw new ApiError(0);
  } finally {
    clearTimeout(timer);
  }
  const refusal = response.ok ? null : new ApiError(response.status, await response.json().catch(() => ({})));
  if (refusal?.unanswered) void awaitContact();
  else reachable.value = true;
  if (refusal) throw refusal;
  return response;
}

/** Sends a request to `api/<path>` and returns its JSON, or throws an `ApiError`. */
export async function api<Answer>(method: string, path: string, options?: RequestOptions): Promise<Answer> {
  const response = await request(method, path, options);
  if (response.status === 204) return undefined as Answer;
  return response.json().catch(() => Promise.reject(new ApiError(0)));
}

/** One sentence for the player about what went wrong. Keep the error, and call this each time it is shown. */
export function errorText(error: unknown): string {
  if (!(error instanceof ApiError)) {
    console.error(error);
    return t("shell-fault");
  }
  const { code, args, detail, reason } = error.body;
  // The slate's codes are keys of its own catalogue.
  const key = [`refusal-${reason}`, `error-${code}`, `${code}`].find(hasText);
  if (key) return t(key, args);
  if (error.transient) return t(reachable.value ? "shell-error-was-unreachable" : "shell-error-unreachable");
  return typeof detail === "string" ? detail : t("shell-error-refused", { status: error.status });
}
