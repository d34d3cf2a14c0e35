import type { Deals } from "../../platform/client/wire";
import { stored } from "../../platform/storage/stored";
import type { Archive, Bookmark } from "./feed";

const MOST_TABLES = 30;

/** By table, the one read last at the end. */
const bookmarks = stored<[string, Bookmark][]>("results-read", []);

/** A table's results, and how far this browser has read them. */
export function archiveOf(table: string, loadDeals: () => Promise<Deals>): Archive {
  return {
    results: async () => (await loadDeals()).results,
    get bookmark() {
      return bookmarks.peek().find(([id]) => id === table)?.[1];
    },
    set bookmark(place) {
      if (place && (place.match !== this.bookmark?.match || place.deal !== this.bookmark.deal)) markRead(table, place);
    },
  };
}

/** The results up to this place will not open by themselves. */
export function markRead(table: string, place: Bookmark): void {
  const others = bookmarks.peek().filter(([id]) => id !== table);
  bookmarks.value = [...others.slice(1 - MOST_TABLES), [table, place]];
}
