import type { SeatInfo, TableInfo } from "../../platform/client/wire";
import { isolated, t } from "../../platform/words";

/** Stored for somebody who plays alone and gives no name, and shown in the reader's language. */
export const GUEST = "Guest";
const GUEST_IN_ANY_LANGUAGE = [GUEST, "Gast"];

type Seats = { seats: Pick<SeatInfo, "name" | "bot_number">[] };

export function seatName({ seats }: Seats, seat: number): string {
  const { name, bot_number } = seats[seat] ?? {};
  const people = seats.flatMap((each) => each.name ?? []);
  if (name) return people.length === 1 && GUEST_IN_ANY_LANGUAGE.includes(name) ? t("shell-guest") : isolated(name);
  if (!bot_number) return t("shell-seat-free");
  const botName = t("shell-bot-name", { number: bot_number });
  const hasNamesake = people.some((person) => person.toLowerCase() === botName.toLowerCase());
  return hasNamesake ? t("shell-bot-namesake", { name: botName }) : botName;
}

/** The same for one occupant, wherever the seat is moved. Free seats have only their places. */
export function occupantOf({ seats }: Seats, seat: number): string {
  const { name, bot_number } = seats[seat] ?? {};
  return name ? `person ${name}` : bot_number ? `bot ${bot_number}` : freeSeat(seat);
}

export function freeSeat(seat: number): string {
  return `free ${seat}`;
}

export function humanSeats({ seats }: TableInfo): number[] {
  return seats.flatMap(({ name }, seat) => (name ? seat : []));
}

export function isFree({ name, bot }: SeatInfo): boolean {
  return name === null && bot === null;
}

/** A word or two on who is really playing this seat. */
export function seatBadge({ name, stand_in, present }: SeatInfo): string | undefined {
  if (stand_in) return t("shell-seat-stand-in");
  return name && !present ? t("shell-seat-away") : undefined;
}
