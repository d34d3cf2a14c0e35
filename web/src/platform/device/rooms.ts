import { signal } from "@preact/signals";
import type { Log } from "./database";

/** The tables and slates that the device's store held when it was last read. */
export const deviceRooms = signal<Log[]>([]);

/** It needs no engine. If storage is blocked, the first thing that needs it says so. */
export async function readDeviceRooms(): Promise<void> {
  deviceRooms.value = await import("./database").then(({ operations }) => operations.logs()).catch(() => []);
}
