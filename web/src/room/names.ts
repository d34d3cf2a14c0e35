import type { SeatInfo, TableInfo } from "../api/wire";
import { t } from "../i18n";

export function seatName({ seats }: TableInfo, seat: number): string {
  const { name, bot } = seats[seat] ?? {};
  if (name) return name;
  if (!bot) return t("shell-seat-free");
  return t("shell-bot-name", { number: seats.slice(0, seat + 1).filter((each) => each.bot).length });
}

export function humanNames({ seats }: TableInfo): string[] {
  return seats.flatMap(({ name }) => name ?? []);
}

export function isFree({ name, bot }: SeatInfo): boolean {
  return name === null && bot === null;
}

/** A word or two on who is really playing this seat. */
export function seatBadge({ name, stand_in, present }: SeatInfo): string | undefined {
  if (stand_in) return t("shell-seat-stand-in");
  return name && !present ? t("shell-seat-away") : undefined;
}
