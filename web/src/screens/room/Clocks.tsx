import type { TableInfo } from "../../platform/client/wire";
import { useTicking } from "../../platform/timing";
import { t } from "../../platform/words";
import { useShown } from "../../ui/shown";
import type { Connection, RoomProps } from "./connection";

/** Of the agreed playing time; less than 0 once it is up. */
export function minutesLeft(room: Connection, { ends_at, paused_at }: TableInfo): number | null {
  if (ends_at === null) return null;
  return (paused_at === null ? room.secondsUntil(ends_at) : ends_at - paused_at) / 60;
}

/** The turn clock, how much of the match is left, and who `leads` the series, where the table has them. */
export function Clocks({ room, state, leads }: RoomProps & { leads?: string }) {
  useTicking();
  const { table, view, turn_ends_at } = state;
  const minutes = minutesLeft(room, table);
  // A server that was away starts the turn afresh.
  const hasClock = table.turn_seconds !== null && room.socket.online.value;
  const mover = state.turn === null || state.you.seats.length === 0 ? undefined : table.seats[state.turn];
  const name = hasClock && turn_ends_at === null && !mover?.stand_in && mover?.name;
  const parts = [
    name && t("shell-clock-turn.waits", { name }),
    hasClock &&
      turn_ends_at !== null &&
      t("shell-clock-turn", { seconds: Math.max(0, Math.ceil(room.secondsUntil(turn_ends_at))) }),
    view?.time_up
      ? t("shell-clock-last-deal")
      : minutes !== null && t("shell-clock-match", { minutes: Math.max(0, Math.ceil(minutes)) }),
    leads,
    table.deals && view && !view.time_up && t("series-deal-of", { number: view.deal, deals: table.deals }),
  ].filter(Boolean);
  useShown(parts.length > 0 && "clocks");
  return parts.length > 0 ? <p role="timer">{parts.join(" · ")}</p> : null;
}
