/** What the first screen and a table need of "My matches". The rest is fetched only once there is work for it. */
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { TableState } from "../../platform/client/wire";
import { finishedSittings, noteSitting } from "./sittings";

/** Whoever goes straight on to the next match should not meet a busy device. */
const WEIGH_AFTER_MS = 3_000;

/** If the script cannot be fetched, the ticket still holds the match for the next time. */
export function useKeeping(state: TableState | null | undefined): void {
  const isDue = state && finishedSittings(state).length > 0;
  useEffect(() => {
    if (isDue) import("./matches").then(({ keepFinished }) => keepFinished(state)).catch(() => undefined);
  }, [isDue, state?.table.match, state?.table.phase]);
}

/** Has the kept matches' moves weighed, for as long as the player `isIdle`. */
export function useWeighing(isIdle: boolean): void {
  useEffect(() => {
    if (!isIdle) return;
    const leaving = new AbortController();
    const begin = () => import("./weighing").then(({ weighUntil }) => weighUntil(leaving.signal));
    const timer = setTimeout(() => begin().catch(() => undefined), WEIGH_AFTER_MS);
    return () => {
      clearTimeout(timer);
      leaving.abort();
    };
  }, [isIdle]);
}

/** Follows the matches at a table, and keeps each when it ends. */
export function useRecording(state: TableState | null): void {
  useLayoutEffect(() => void (state && noteSitting(state)), [state]);
  useKeeping(state);
  useWeighing(state?.table.phase === "over");
}
