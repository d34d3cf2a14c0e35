/** The ways to a seat. Each ends with a ticket on this device. */
import { api } from "../api/http";
import type { Created, NewTable, Requested, Seated, TableInfo } from "../api/wire";
import { navigate } from "../app/router";
import { keepTicket, ticketFor } from "./myTables";

type Table = Pick<TableInfo, "id" | "game">;

export async function sitDown({ id, game }: Table, name: string): Promise<string> {
  const { token, key } = await api<Seated>("POST", `tables/${id}/players`, { body: { name } });
  keepTicket(id, { game, token, keys: [{ name, key }] });
  return token;
}

export async function shareDevice({ id }: Table, name: string): Promise<void> {
  const ticket = ticketFor(id);
  const body = { name, same_device: true };
  const { key } = await api<Seated>("POST", `tables/${id}/players`, { body, token: ticket?.token });
  if (ticket) keepTicket(id, { ...ticket, keys: [...ticket.keys, { name, key }] });
}

/** Without `seat`, asks for a new one. */
export async function askForSeat({ id, game }: Table, name: string, seat: number | null): Promise<void> {
  const { token, key } = await api<Requested>("POST", `tables/${id}/requests`, { body: { name, seat } });
  keepTicket(id, { game, token, keys: [{ name, key }], asking: true });
}

export async function regainSeat({ id, game, seats }: TableInfo, key: string): Promise<void> {
  const { token, seat } = await api<Seated>("POST", `tables/${id}/regain`, { body: { key } });
  keepTicket(id, { game, token, keys: [{ name: seats[seat]?.name ?? "", key }] });
}

/** Makes a table, sits down at it and goes there. */
export async function openTable(table: NewTable, name: string, { start = false } = {}): Promise<void> {
  const { id } = await api<Created>("POST", "tables", { body: table });
  const token = await sitDown({ id, game: table.game }, name);
  if (start) await api("POST", `tables/${id}/start`, { token });
  navigate(`t/${id}`);
}
