import type { TableEvent } from "../../platform/client/types";
import type { Event } from "../../platform/client/wire";

/** A deal's history after these events. A brief push leaves it out, to stay small. */
export function continued(history: Event[], events: TableEvent[]): Event[] {
  return [...history, ...events.flatMap((event) => (event.kind === "scored" ? [] : event))];
}
