import type { TableEvent } from "../../platform/client/types";
import type { Event } from "../../platform/client/wire";

/** A deal's history after these events. The server leaves it to us, since sending it with every move would add up. */
export function continued(history: Event[], events: TableEvent[]): Event[] {
  return [...history, ...events.flatMap((event) => (event.kind === "scored" ? [] : event))];
}
