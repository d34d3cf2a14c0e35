/** Copies this browser's seats and chalk into a cookie of the server's, and back when the page's storage was cleared. */
import { computed, effect } from "@preact/signals";
import { api, reachable } from "../api/http";
import { myTables } from "../room/myTables";
import { mySlates, slateTokens } from "../slate/keeping/mySlates";
import { stored } from "./storage";

const LONGEST_TEXT = 7400;
const TIMEOUT_MS = 5_000;
const DAY_MS = 86_400_000;

/** Until the cookie has been read into this storage, it may hold more than the storage, and must not be replaced. */
const restored = stored("keyring-restored", false);

function entry(kind: "t" | "s", id: string, visited: number, secrets: (string | undefined)[]) {
  const day = Math.floor(visited / DAY_MS).toString(36);
  return { visited, text: [kind, id, day, ...secrets.filter(Boolean)].join(".") };
}

/** What does not fit is left out: a slate may be a season's work, so the chalk goes first, and then the newest. */
export function keyringText(): string {
  const tables = Object.entries(myTables.value).map(([id, { visited, token, keys }]) =>
    entry("t", id, visited, [token, ...keys.flatMap(({ key, wish }) => (wish ? [] : key))]),
  );
  const slates = (written: boolean) =>
    Object.entries(mySlates.value)
      .filter(([id]) => id in slateTokens.value === written)
      .map(([id, { visited }]) => entry("s", id, visited, [slateTokens.value[id]]));
  const inOrder = [slates(true), [...tables, ...slates(false)]].flatMap((entries) =>
    entries.filter(({ visited }) => visited > 0).sort((one, other) => other.visited - one.visited),
  );
  const text = inOrder.map(({ text }) => `${text}~`).join("");
  return text.slice(0, text.lastIndexOf("~", LONGEST_TEXT - 1) + 1);
}

/** Adds what this storage lacks. */
export function takeIn(text: string): void {
  for (const line of text.split("~")) {
    const [kind, id = "", day = "", token, ...keys] = line.split(".");
    const visited = (Number.parseInt(day, 36) + 0.5) * DAY_MS;
    if (kind === "t" && token) {
      const ticket = { token, keys: keys.map((key) => ({ key })), shared: keys.length > 1, visited };
      if (!myTables.peek()[id]?.visited) myTables.value = { ...myTables.peek(), [id]: ticket };
    } else if (kind === "s") {
      mySlates.value = { [id]: { visited }, ...mySlates.peek() };
      if (token) slateTokens.value = { [id]: token, ...slateTokens.peek() };
    }
  }
}

async function restore(): Promise<void> {
  if (restored.peek()) return;
  takeIn((await api<{ text: string }>("GET", "browser/keyring", { timeoutMs: TIMEOUT_MS })).text);
  restored.value = true;
}

/** Resolves once the seats are back, or the server has not answered. A failure is made good when it is back. */
export async function keepKeyring(): Promise<void> {
  const text = computed(keyringText);
  let saved = "";
  async function save() {
    await restore();
    const now = text.peek();
    if (now !== saved) await api("PUT", "browser/keyring", { body: { text: now } });
    saved = now;
  }

  await restore().catch(() => undefined);
  let saving = Promise.resolve();
  effect(() => {
    void text.value;
    if (reachable.value) saving = saving.then(save).catch(() => undefined);
  });
}
