/** The slates that this device writes on or follows, and how it last saw them. */
import { signal } from "@preact/signals";
import { ApiError, api } from "../../../platform/client/http";
import type { SlateState } from "../../../platform/client/wire";
import { stored } from "../../../platform/storage/stored";

export { keepToken, slateTokens, tokenFor } from "../../../shared/slateTokens";

const KEPT_FOR_OFFLINE = 3;

export interface SlateSummary {
  /** Both are missing in a summary that the keyring has brought back. */
  game?: string;
  names?: string[];
  visited: number;
}

export interface Snapshot {
  state: SlateState;
  /** How far the server's clock is ahead of this device's, in seconds. */
  skew: number;
}

export const mySlates = stored<Record<string, SlateSummary>>("slates", {});
const kept = stored<Snapshot[]>("slates-seen", []);
// Apart from `kept`, so that a slate stays on show while other tabs push it out of there.
const live = signal(new Map<string, Snapshot>());

export function lastSeen(id: string): Snapshot | undefined {
  return live.value.get(id) ?? upToDate(kept.value.find(({ state }) => state.id === id));
}

/** Format 1 of the browser's storage knew no comings and goings. */
function upToDate(snapshot: Snapshot | undefined): Snapshot | undefined {
  if (!snapshot || snapshot.state.at_table) return snapshot;
  const { heading, rows, zuger } = snapshot.state;
  const seats = heading.names.map((_, seat) => seat);
  const state = {
    ...snapshot.state,
    heading: { ...heading, lineups: [] },
    rows: rows.map((row) => ({ ...row, seats })),
    zuger: zuger && { ...zuger, turns: zuger.turns.map((turn) => ({ ...turn, seats })), other_turns: [] },
    at_table: seats,
    arrivals: [],
    totals_as_written: null,
    kept_until: null,
  };
  return { ...snapshot, state };
}

/** Takes a state from the server, unless a newer one has overtaken it. */
export function keepState(state: SlateState): void {
  const { id, version, heading, now } = state;
  if (version < (live.peek().get(id)?.state.version ?? 0)) return;
  const snapshot = { state, skew: now - Date.now() / 1000 };
  live.value = new Map(live.peek()).set(id, snapshot);
  kept.value = [snapshot, ...kept.peek().filter((other) => other.state.id !== id)].slice(0, KEPT_FOR_OFFLINE);
  mySlates.value = { ...mySlates.peek(), [id]: { game: heading.game, names: heading.names, visited: Date.now() } };
}

/** Fills in the summaries that the keyring or the device's store has brought back. */
export async function describeSlates(): Promise<void> {
  for (const [id, { game, visited }] of Object.entries(mySlates.peek())) {
    if (game) continue;
    try {
      const { heading } = await api<SlateState>("GET", `slates/${id}`);
      mySlates.value = { ...mySlates.peek(), [id]: { game: heading.game, names: heading.names, visited } };
    } catch (error) {
      if (error instanceof ApiError && error.body.code === "not-found") forgetSlate(id);
    }
  }
}

/** The token stays, so that the chalk is still there when the link is opened again. */
export function forgetSlate(id: string): void {
  mySlates.value = Object.fromEntries(Object.entries(mySlates.value).filter(([other]) => other !== id));
  kept.value = kept.value.filter(({ state }) => state.id !== id);
}
