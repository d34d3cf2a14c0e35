import type { TableInfo } from "../../platform/client/wire";
import { listOf, t } from "../../platform/words";
import { seatName } from "../tables/names";

type Players = Pick<TableInfo["seats"][number], "name" | "bot_number">[];

/** How a match ended for the one seat of this device, or else who won it. */
export function outcomeText(players: Players, seats: number[], winners: number[]): string {
  const [seat, ...others] = seats;
  if (seat !== undefined && others.length === 0) {
    return t(!winners.includes(seat) ? "home-lost" : winners.length > 1 ? "home-shared" : "home-won");
  }
  const names = listOf(winners.map((winner) => seatName({ seats: players }, winner)));
  return t("home-winners", { names, count: winners.length });
}
