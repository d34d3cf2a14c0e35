import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { api, reachable } from "../../platform/client/http";
import type { Link, TableState } from "../../platform/client/wire";
import { dropKey, keepKey, keyOutcome, ticketFor } from "../../shared/tables/myTables";

export type OwnLink = Link & { key: string };

export function lookUp(id: string, keys: string[]): Promise<(Link | null)[]> {
  return api("POST", `tables/${id}/links`, { body: { keys }, token: ticketFor(id)?.token });
}

/** The private links on this device, one for each seat. Only the table knows whose they are, and which still work. */
export function followLinks(id: string, state: ReadonlySignal<TableState | null>) {
  const links = signal<OwnLink[] | null>(null);
  const question = computed(() => {
    const { you, table } = state.value ?? {};
    const seats = table?.seats.map(({ name, handover }) => [name, handover]);
    return JSON.stringify([you?.seats, you?.request, seats, ticketFor(id)?.keys, reachable.value]);
  });

  async function ask(asked: string) {
    const [you, keys] = [state.peek()?.you, ticketFor(id)?.keys ?? []];
    if (!you) return;
    const found =
      keys.length > 0
        ? await lookUp(
            id,
            keys.map(({ key }) => key),
          )
        : [];
    if (asked !== question.peek()) return;
    const own: OwnLink[] = [];
    for (const [place, kept] of keys.entries()) {
      const [{ key }, link = null] = [kept, found[place]];
      const outcome = keyOutcome(kept, link, you);
      if (outcome === "dropped") dropKey(id, key);
      if (outcome === "granted") keepKey(id, { key });
      if (outcome !== "dropped" && link && !own.some(({ seat }) => seat === link.seat)) own.push({ ...link, key });
    }
    links.value = own;
  }

  // After a failure, `reachable` changes the question when the server is back.
  const stop = question.subscribe((asked) => void ask(asked).catch(() => undefined));
  return [links, stop] as const;
}
