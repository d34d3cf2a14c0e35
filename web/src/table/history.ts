import type { Event } from "../api/wire";
import type { TableEvent } from "./types";

/** A deal's history after these events. The server leaves it to us, since sending it with every move would add up. */
export function continued(history: Event[], events: TableEvent[]): Event[] {
  return [...history, ...events.flatMap((event) => (event.kind === "scored" ? [] : event))];
}
