/** The ways from an event to one of its tables. */
import { api } from "../../platform/client/http";
import { repeatable } from "../../platform/client/repeatable";
import type { OpenTable, TableRoom } from "../../platform/client/wire";
import { navigate } from "../../platform/router";
import { keepToken, tokenFor } from "../../shared/slateTokens";
import { secretsFor } from "../../shared/tables/myTables";

export interface TablePlace {
  id: string;
  round: number;
  number: number;
  /** The table's code, or the organiser's token. */
  code: string | undefined;
}

export function tablePath({ id, round, number }: Omit<TablePlace, "code">): string {
  return `events/${id}/rounds/${round}/tables/${number}`;
}

export function roomPage({ kind, id }: TableRoom): string {
  return `${kind === "slate" ? "slate" : "t"}/${id}`;
}

export function openRoom(place: TablePlace, body: OpenTable = {}): Promise<TableRoom> {
  return api("POST", `${tablePath(place)}/open`, { body, token: place.code });
}

export async function keepScore(place: TablePlace, { replace = false } = {}): Promise<void> {
  const room = await openRoom(place);
  const join = (secret: string) => {
    const token = tokenFor(room.id) ?? secret;
    return openRoom(place, { token }).then(() => keepToken(room.id, token));
  };
  if (room.kind === "slate") await repeatable(room, join);
  navigate(roomPage(room), { replace });
}

export async function takeSeat(place: TablePlace, seat: number): Promise<void> {
  const room = await openRoom(place);
  if (room.kind === "slate") return keepScore(place, { replace: true });
  await openRoom(place, { seat, ...secretsFor(room.id, `sit ${seat}`) });
  navigate(roomPage(room), { replace: true });
}
