/** Copies this browser's tokens for tables, slates and events into a cookie of the server's, and back when the page's storage was cleared. */
import { computed, effect } from "@preact/signals";
import { api, reachable } from "../platform/client/http";
import { isOnDevice } from "../platform/client/places";
import { stored } from "../platform/storage/stored";
import { mySlates, slateTokens } from "../screens/slate/keeping/mySlates";
import { myEvents, organiserToken, organiserTokens } from "../shared/events/myEvents";
import { myTables } from "../shared/tables/myTables";

const PARTS = 3;
const LONGEST_PART = 2500;
const TIMEOUT_MS = 5_000;
const DAY_MS = 86_400_000;

/** Until the cookie has been read into this storage, it may hold more than the storage, and must not be replaced. */
const restored = stored("keyring-restored", false);

function entry(kind: "t" | "s" | "e", id: string, visited: number, secrets: (string | undefined)[]) {
  const day = Math.floor(visited / DAY_MS).toString(36);
  return { id, visited, text: [kind, id, day, ...secrets.filter(Boolean)].join(".") };
}

/** What does not fit is left out: a slate may be a season's work, so organisers' and scribes' tokens go first, and then the newest. */
export function keyringParts(): string[] {
  const tables = Object.entries(myTables.value).map(([id, { visited, token, keys }]) =>
    entry("t", id, visited, [token, ...keys.flatMap(({ key, wish }) => (wish ? [] : key))]),
  );
  const slates = (written: boolean) =>
    Object.entries(mySlates.value)
      .filter(([id]) => id in slateTokens.value === written)
      .map(([id, { visited }]) => entry("s", id, visited, [slateTokens.value[id]]));
  const events = Object.entries(myEvents.value).flatMap(([id, { visited }]) =>
    organiserToken(id) ? entry("e", id, visited, [organiserToken(id)]) : [],
  );
  const inOrder = [events, slates(true), [...tables, ...slates(false)]].flatMap((entries) =>
    entries
      .filter(({ id, visited }) => visited > 0 && !isOnDevice(id))
      .sort((one, other) => other.visited - one.visited),
  );
  let rest = inOrder.map(({ text }) => `${text}~`).join("");
  return Array.from({ length: PARTS }, () => {
    const part = rest.slice(0, rest.lastIndexOf("~", LONGEST_PART - 1) + 1);
    rest = rest.slice(part.length);
    return part;
  });
}

/** Adds what this storage lacks. */
export function importKeyring(parts: string[]): void {
  for (const line of parts.join("").split("~")) {
    const [kind, id = "", day = "", token, ...keys] = line.split(".");
    const visited = (Number.parseInt(day, 36) + 0.5) * DAY_MS;
    if (kind === "t" && token) {
      const ticket = { token, keys: keys.map((key) => ({ key })), shared: keys.length > 1, visited };
      if (!myTables.peek()[id]?.visited) myTables.value = { ...myTables.peek(), [id]: ticket };
    } else if (kind === "s") {
      mySlates.value = { [id]: { visited }, ...mySlates.peek() };
      if (token) slateTokens.value = { [id]: token, ...slateTokens.peek() };
    } else if (kind === "e" && token) {
      myEvents.value = { [id]: { visited }, ...myEvents.peek() };
      organiserTokens.value = { [id]: token, ...organiserTokens.peek() };
    }
  }
}

async function restore(): Promise<void> {
  if (restored.peek()) return;
  importKeyring(await api<string[]>("GET", "browser/keyring", { timeoutMs: TIMEOUT_MS }));
  restored.value = true;
}

/** Resolves once the seats are back, or the server has not answered. A failure is made good when it is back. */
export async function keepKeyring(): Promise<void> {
  const parts = computed(keyringParts);
  const saved: string[] = [];
  async function save() {
    await restore();
    for (const [part, text] of parts.peek().entries()) {
      if (text !== (saved[part] ?? "")) await api("PUT", "browser/keyring", { body: { part, text } });
      saved[part] = text;
    }
  }

  await restore().catch(() => undefined);
  let saving = Promise.resolve();
  effect(() => {
    void parts.value;
    if (reachable.value) saving = saving.then(save).catch(() => undefined);
  });
}
