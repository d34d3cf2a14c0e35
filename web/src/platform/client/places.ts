/** Where tables and slates can be kept: on the server that the page came from, on this device, or either. */
import { computed } from "@preact/signals";
import { progress } from "../device/engine";
import { stored } from "../storage/stored";

export type Place = "server" | "device";

/** `kartentisch site` writes this. It holds the address of a server for playing with friends, or nothing. */
const site = document.querySelector<HTMLMetaElement>('meta[name="kartentisch-site"]');

/** Whether the page came from a server, and not from a static site. */
export const hasServer = site === null;
/** The first screen of the server that this page can lead to. */
export const serverPage = site ? site.content || null : new URL(".", document.baseURI).href;

/** On a server's page: whether the player has had the engine fetched. */
export const isEngineKept = stored("on-device", false);
/** Whether the engine is there, and has not failed where a server could stand in. */
export const hasDevice = computed(() => !hasServer || (isEngineKept.value && progress.value.phase !== "failed"));

/** `kartentisch/device/identity.py` */
export function isOnDevice(id: string): boolean {
  return id.startsWith("local");
}

/** The place that has to answer `api/<path>`, or null if either can. */
export function placeOf(path: string): Place | null {
  const [first = "", id] = path.split(/[/?]/);
  if (["tables", "slates", "events"].includes(first) && id) return isOnDevice(id) ? "device" : "server";
  if (first === "backup" || first === "sums") return "device";
  return first === "codes" || first === "browser" ? "server" : null;
}

/** Only one tab at a time may ask these of the device. */
export function usesStore(path: string): boolean {
  return /^(tables|slates|events|backup|review\/retry)/.test(path);
}
