import { signal } from "@preact/signals";
import { openDeviceSocket } from "./deviceSocket";
import { ApiError, apiUrl, reachable } from "./http";
import { hasServer, placeOf } from "./places";
import type { Socket, SocketOptions } from "./socketTypes";

export type { Socket };

/** The code with which the socket of a deleted room closes. */
export const GONE = 4404;

const PING_EVERY_MS = 10_000;
const ANSWER_WITHIN_MS = 6_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3_000;

/** Follows a table or a slate, wherever it is kept. */
export function openSocket<Message>(options: SocketOptions<Message>): Socket {
  return (hasServer && placeOf(options.path) === "server" ? openWebSocket : openDeviceSocket)(options);
}

/** A WebSocket that notices a lost connection, and comes back at once when the phone wakes or finds a signal. */
function openWebSocket<Message>({ path, hello, onMessage, onClose }: SocketOptions<Message>): Socket {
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
