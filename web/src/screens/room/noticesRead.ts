/** The banners that this browser has dismissed for good. */
import { stored } from "../../platform/storage/stored";

const REMEMBERED = 50;
const read = stored<string[]>("notices-read", []);

export function isRead(notice: string): boolean {
  return read.value.includes(notice);
}

export function markRead(notice: string): void {
  read.value = [...read.value, notice].slice(-REMEMBERED);
}

export function markUnread(notice: string): void {
  if (read.peek().includes(notice)) read.value = read.peek().filter((other) => other !== notice);
}
