import { signal } from "@preact/signals";
import { displaced, type Following, follow } from "../device/engine";
import { ApiError } from "./http";
import type { Socket, SocketOptions } from "./socketTypes";

const RETRY_MS = 300;

/** A socket to a room on this device. It rests while the page is hidden, so that no clock runs on in a pocket. */
export function openDeviceSocket<Message>({ path, hello, onMessage, onClose }: SocketOptions<Message>): Socket {
  const online = signal(false);
  const refusal = signal<ApiError | null>(null);
  const listeners = new AbortController();
  let following: Following | undefined;
  let timer: number | undefined;

  function disconnect() {
    clearTimeout(timer);
    following?.close();
    following = undefined;
  }

  function connect() {
    disconnect();
    if (listeners.signal.aborted || document.hidden) return;
    following = follow(path, hello?.() ?? {}, (told) => (typeof told === "number" ? closed(told) : receive(told)));
  }

  function receive(text: string) {
    const message = JSON.parse(text);
    refusal.value = message.type === "error" ? new ApiError(507, message) : null;
    if (message.type === "error") return;
    online.value = true;
    onMessage(message);
  }

  function closed(code: number) {
    if (onClose?.(code)) return close();
    disconnect();
    // What has failed twice waits for the player, since each try may start the engine anew.
    if (online.peek()) timer = window.setTimeout(connect, RETRY_MS);
    online.value = false;
  }

  function close() {
    listeners.abort();
    stopWatchingTabs();
    disconnect();
  }

  document.addEventListener("visibilitychange", connect, { signal: listeners.signal });
  addEventListener("online", () => following || connect(), { signal: listeners.signal });
  const stopWatchingTabs = displaced.subscribe((isElsewhere) => isElsewhere || connect());
  if (!following) connect();
  return { online, refusal, send: ({ on }) => following?.setReading(on), reconnect: connect, close };
}
