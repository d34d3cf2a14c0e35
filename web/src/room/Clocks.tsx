import { useTicking } from "../app/timing";
import { t } from "../i18n";
import type { RoomProps } from "./connection";

/** The agreed playing time and the turn clock, where the table has them. */
export function Clocks({ room, state }: RoomProps) {
  useTicking();
  const { table, view, turn_ends_at } = state;
  const left = (time: number) => Math.max(0, room.secondsUntil(time));
  const parts = [
    turn_ends_at !== null && t("shell-clock-turn", { seconds: Math.ceil(left(turn_ends_at)) }),
    view?.time_up
      ? t("shell-clock-last-deal")
      : table.ends_at !== null && t("shell-clock-match", { minutes: Math.ceil(left(table.ends_at) / 60) }),
  ].filter(Boolean);
  return parts.length > 0 ? <p role="timer">{parts.join(" · ")}</p> : null;
}
