import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { ApiError, api } from "../../platform/client/http";
import { repeatable } from "../../platform/client/repeatable";
import { GONE, openSocket } from "../../platform/client/socket";
import type { EventChange, EventState } from "../../platform/client/wire";
import { forgetEvent, noteVisit, organiserToken } from "../../shared/events/myEvents";

const REST_MS = 250;
const POLL_MS = 5_000;

const ownChanges = signal(0);

export function loadEvent(id: string, round?: number): Promise<EventState> {
  return api("GET", `events/${id}${round === undefined ? "" : `?round=${round}`}`, { token: organiserToken(id) });
}

export async function changeEvent(id: string, change: EventChange["change"]): Promise<void> {
  const send = (key: string) =>
    api("POST", `events/${id}/changes`, { body: { id: key, change }, token: organiserToken(id) });
  await repeatable([id, change], send);
  ownChanges.value += 1;
}

export interface Followed {
  state?: EventState;
  /** Why the state is missing, or out of date. */
  error?: unknown;
}

/** Follows an event, with the tables of this round or else the current one. Its socket only says that there is news. */
export function useEvent(id: string, round?: number): Followed {
  const [followed, setFollowed] = useState<Followed>({});
  const token = organiserToken(id);
  useEffect(() => {
    let isWanted = true;
    let [isLoading, hasNews, isNoted, hasFailed, isDeleted] = [false, false, false, false, false];

    async function load() {
      hasNews = true;
      if (isLoading) return;
      isLoading = true;
      while (hasNews && isWanted) {
        hasNews = false;
        await loadEvent(id, round).then(take, fail);
        await new Promise((wake) => setTimeout(wake, REST_MS));
      }
      isLoading = false;
    }

    function take(state: EventState) {
      if (!isWanted) return;
      if (!isNoted) noteVisit(id);
      isNoted = true;
      hasFailed = false;
      setFollowed({ state });
    }

    function fail(error: unknown) {
      if (isGone(error)) forgetEvent(id);
      hasFailed = !isGone(error);
      if (isWanted) setFollowed(({ state }) => ({ state: isGone(error) ? undefined : state, error }));
    }

    const socket = openSocket({
      path: `events/${id}/socket`,
      hello: () => ({ type: "hello", token }),
      onMessage: () => void load(),
      onClose(code) {
        isDeleted = code === GONE;
        if (isDeleted) void load();
        return isDeleted;
      },
    });
    // In a full hall, a server gives only the first followers a socket.
    const timer = setInterval(() => !isDeleted && (hasFailed || !socket.online.peek()) && void load(), POLL_MS);
    const stop = ownChanges.subscribe(() => queueMicrotask(load));
    return () => {
      isWanted = false;
      clearInterval(timer);
      socket.close();
      stop();
    };
  }, [id, round, token]);
  return followed;
}

export function isGone(error: unknown): boolean {
  return error instanceof ApiError && error.body.code === "not-found";
}
