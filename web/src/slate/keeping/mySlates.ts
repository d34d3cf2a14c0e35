/** The slates that this device writes on or follows, and how it last saw them. */
import { signal } from "@preact/signals";
import type { SlateState } from "../../api/wire";
import { stored } from "../../app/storage";

const KEPT_FOR_OFFLINE = 3;

export interface Ticket {
  game: string;
  names: string[];
  visited: number;
}

export interface Sighting {
  state: SlateState;
  /** How far the server's clock is ahead of this device's, in seconds. */
  skew: number;
}

export const mySlates = stored<Record<string, Ticket>>("slates", {});
const tokens = stored<Record<string, string>>("slate-tokens", {});
const kept = stored<Sighting[]>("slates-seen", []);
// Apart from `kept`, so that a slate stays on show while other tabs push it out of there.
const live = signal(new Map<string, Sighting>());

export function tokenFor(id: string): string | undefined {
  return Object.hasOwn(tokens.value, id) ? tokens.value[id] : undefined;
}

export function keepToken(id: string, token: string): void {
  tokens.value = { ...tokens.value, [id]: token };
}

export function lastSeen(id: string): Sighting | undefined {
  return live.value.get(id) ?? kept.value.find(({ state }) => state.id === id);
}

/** Takes a state from the server, unless a newer one has overtaken it. */
export function see(state: SlateState): void {
  const { id, version, heading, now } = state;
  if (version < (live.peek().get(id)?.state.version ?? 0)) return;
  const sighting = { state, skew: now - Date.now() / 1000 };
  live.value = new Map(live.peek()).set(id, sighting);
  kept.value = [sighting, ...kept.peek().filter((other) => other.state.id !== id)].slice(0, KEPT_FOR_OFFLINE);
  mySlates.value = { ...mySlates.peek(), [id]: { game: heading.game, names: heading.names, visited: Date.now() } };
}

/** The token stays, so that the chalk is still there when the link is opened again. */
export function forgetSlate(id: string): void {
  mySlates.value = Object.fromEntries(Object.entries(mySlates.value).filter(([other]) => other !== id));
  kept.value = kept.value.filter(({ state }) => state.id !== id);
}
