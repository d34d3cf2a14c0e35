/** Lists every room of the device's store. The page's own storage is written lazily, and a kill can lose the newest. */
import { effect, untracked } from "@preact/signals";
import { hasServer, isEngineKept } from "../platform/client/places";
import type { Log } from "../platform/device/database";
import { deviceRooms, readDeviceRooms } from "../platform/device/rooms";
import { mySlates } from "../screens/slate/keeping/mySlates";
import { myEvents } from "../shared/events/myEvents";
import { amendTicket, ticketFor } from "../shared/tables/myTables";

function list({ id, kind, seq, at }: Log): void {
  const visited = at * 1000;
  if (kind === "slate" && !(id in mySlates.value)) mySlates.value = { ...mySlates.value, [id]: { visited } };
  if (kind === "event" && !(id in myEvents.value)) myEvents.value = { ...myEvents.value, [id]: { visited } };
  // Nobody has sat down at a table of one row.
  if (kind === "table" && seq > 0 && !ticketFor(id)?.visited) amendTicket(id, () => ({ visited }));
}

export function listDeviceRooms(): void {
  deviceRooms.subscribe((rooms) => untracked(() => rooms.forEach(list)));
  effect(() => void ((!hasServer || isEngineKept.value) && readDeviceRooms()));
}
