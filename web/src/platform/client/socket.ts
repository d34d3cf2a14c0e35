import { type ReadonlySignal, signal } from "@preact/signals";
import { ApiError, apiUrl, reachable } from "./http";

const PING_EVERY_MS = 10_000;
const ANSWER_WITHIN_MS = 6_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3_000;

export interface SocketOptions<Message> {
  /** Under `api/`. */
  path: string;
  /** The first message of each connection. */
  hello?: () => unknown;
  onMessage: (message: Message) => void;
  /** Called with the code of a closed connection; `true` gives up instead of reconnecting. */
  onClose?: (code: number) => boolean;
}

export interface Socket {
  /** True from a connection's first message until it is lost. */
  online: ReadonlySignal<boolean>;
  /** Why the server turned the last connection away, if it did. */
  refusal: ReadonlySignal<ApiError | null>;
  /** Drops the message while there is no connection, so `hello` has to say the same. */
  send(message: object): void;
  reconnect(): void;
  close(): void;
}

/** A WebSocket that notices a lost connection, and comes back at once when the phone wakes or finds a signal. */
export function openSocket<Message>({ path, hello, onMessage, onClose }: SocketOptions<Message>): Socket {
  const online = signal(false);
  const refusal = signal<ApiError | null>(null);
  const listeners = new AbortController();
  let socket: WebSocket | undefined;
  let timer: number | undefined;
  let retryMs = FIRST_RETRY_MS;

  function schedule(action: () => void, delayMs: number) {
    clearTimeout(timer);
    timer = window.setTimeout(action, delayMs);
  }

  function disconnect() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = undefined;
  }

  function retryLater() {
    disconnect();
    online.value = false;
    // The jitter spreads out the phones that a restarted server lost together.
    schedule(connect, retryMs * (0.5 + Math.random() / 2));
    retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS);
  }

  function send(message: object) {
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  function ping() {
    send({ type: "ping" });
    schedule(retryLater, ANSWER_WITHIN_MS);
  }

  function connect() {
    disconnect();
    if (listeners.signal.aborted) return;
    socket = new WebSocket(apiUrl(path).replace(/^http/, "ws"));
    schedule(retryLater, ANSWER_WITHIN_MS);
    socket.onopen = () => hello && socket?.send(JSON.stringify(hello()));
    socket.onclose = ({ code }) => (onClose?.(code) ? close() : retryLater());
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      reachable.value = true;
      if (message.type === "error" && !online.peek()) {
        refusal.value = new ApiError(503, message);
        return;
      }
      refusal.value = null;
      online.value = true;
      retryMs = FIRST_RETRY_MS;
      schedule(ping, PING_EVERY_MS);
      if (message.type !== "pong") onMessage(message);
    };
  }

  function close() {
    listeners.abort();
    disconnect();
  }

  // After a sleep a socket may look open and be dead. A new one is quicker than finding out.
  const wake = () => document.hidden || connect();
  document.addEventListener("visibilitychange", wake, { signal: listeners.signal });
  addEventListener("online", connect, { signal: listeners.signal });
  addEventListener("offline", retryLater, { signal: listeners.signal });
  connect();
  return { online, refusal, send, reconnect: connect, close };
}
