import type { ReadonlySignal } from "@preact/signals";
import type { ApiError } from "./http";

export interface SocketOptions<Message> {
  /** Under `api/`. */
  path: string;
  /** The first message of each connection. */
  hello?: () => { type: "hello"; token?: string | null; reading?: boolean; brief?: boolean };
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
  send(message: { type: "reading"; on: boolean }): void;
  reconnect(): void;
  close(): void;
}
