/** The open sheets. Each has an entry in the browser's history, so that Back closes it and does not leave the screen. */
import { signal } from "@preact/signals";
import { newId } from "../platform/browser";

export interface OpenSheet {
  id: string;
  dialog: HTMLDialogElement;
  /** Says whether the sheet could be closed. */
  dismiss: () => boolean;
}

/** Topmost last. A modal dialog makes everything outside it inert. */
export const openSheets = signal<OpenSheet[]>([]);

/** A screen's own entry has 0 `sheets`, and the entries above it share its `screen`. */
interface Entry {
  screen: string;
  sheets: number;
}

let last: { entry: Entry | null; address: string } = { entry: history.state, address: location.href };

function addEntries(): void {
  let entry: Entry = history.state ?? { screen: newId(), sheets: 0 };
  history.replaceState(entry, "");
  while (entry.sheets < openSheets.peek().length) {
    entry = { ...entry, sheets: entry.sheets + 1 };
    history.pushState(entry, "");
  }
  last = { entry, address: location.href };
}

/** Replaces the URL, so that the new one also stays when a sheet is closed. */
export function rewriteAddress(address: string): void {
  history.replaceState(history.state, "", address);
  last.address = location.href;
}

/** Returns the function that removes the sheet. Its history entry stays, since going back would race with a link. */
export function stack(sheet: OpenSheet): () => void {
  openSheets.value = [...openSheets.peek(), sheet];
  addEntries();
  return () => {
    openSheets.value = openSheets.peek().filter((other) => other !== sheet);
  };
}

addEventListener("popstate", () => {
  const [left, entry] = [last, history.state as Entry | null];
  last = { entry, address: location.href };
  if (!entry || entry.screen !== left.entry?.screen || entry.sheets >= left.entry.sheets) return;
  rewriteAddress(left.address);
  const sheets = openSheets.peek();
  // The entry that was left belonged to a sheet that is closed already.
  if (sheets.length <= entry.sheets) history.back();
  else if (!sheets.at(-1)?.dismiss()) addEntries();
});
