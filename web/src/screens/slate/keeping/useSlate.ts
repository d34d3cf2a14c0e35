import { useEffect, useMemo, useState } from "preact/hooks";
import { GONE, openSocket } from "../../../platform/client/socket";
import type { SlateState } from "../../../platform/client/wire";
import { forgetSlate, keepState, lastSeen, tokenFor } from "./mySlates";
import { send } from "./outbox";

const TICK_MS = 5_000;

/** Follows a slate. Without a signal, it is the slate as this device last saw it. */
export function useSlate(id: string) {
  const [gone, setGone] = useState(false);
  const token = tokenFor(id);
  const socket = useMemo(
    () =>
      openSocket<SlateState | { type: "error" }>({
        path: `slates/${id}/socket`,
        hello: () => ({ type: "hello", token }),
        onMessage(message) {
          if (message.type !== "slate") return;
          keepState(message);
          void send(id);
        },
        onClose(code) {
          if (code !== GONE) return false;
          forgetSlate(id);
          setGone(true);
          return true;
        },
      }),
    [id, token],
  );
  useEffect(() => {
    void send(id);
    return socket.close;
  }, [socket, id]);
  return { snapshot: lastSeen(id), online: socket.online.value, refusal: socket.refusal.value, gone };
}

/** The whole minutes left of the agreed time, 0 once it is up, and null without one. */
export function useMinutesLeft({ heading, begun_at }: SlateState, skew: number): number | null {
  const [, tick] = useState(0);
  useEffect(() => {
    if (heading.minutes === null) return;
    const timer = setInterval(() => tick(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, [heading.minutes]);
  if (heading.minutes === null) return null;
  return Math.max(0, Math.ceil(heading.minutes - (Date.now() / 1000 + skew - begun_at) / 60));
}
