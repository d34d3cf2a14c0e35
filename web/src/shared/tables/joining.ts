/** The ways to a seat. Each adds to the seats that this device has, and can be repeated without harm. */
import { api } from "../../platform/client/http";
import type { Place } from "../../platform/client/places";
import { repeatable } from "../../platform/client/repeatable";
import type { Created, NewTable } from "../../platform/client/wire";
import { navigate } from "../../platform/router";
import { portrait } from "../../platform/settings";
import { amendTicket, keepKey, secretsFor } from "./myTables";

export async function sitDown(id: string, name: string): Promise<string> {
  const secrets = secretsFor(id, "sit");
  await api("POST", `tables/${id}/players`, { body: { name, portrait: portrait.value, ...secrets } });
  return secrets.token;
}

export async function shareDevice(id: string, name: string): Promise<void> {
  const { token, key } = secretsFor(id, `share ${name}`);
  await api("POST", `tables/${id}/players`, { body: { name, key, same_device: true, make_room: true }, token });
}

/** Without `seat`, asks for a new one. */
export async function askForSeat(id: string, name: string, seat: number | null): Promise<void> {
  const body = { name, seat, portrait: portrait.value, ...secretsFor(id, `ask ${seat} ${name}`) };
  await api("POST", `tables/${id}/requests`, { body });
}

export async function regainSeat(id: string, key: string): Promise<void> {
  await api("POST", `tables/${id}/regain`, { body: { key, token: amendTicket(id).token } });
  keepKey(id, { key });
}

interface Opening {
  start?: boolean;
  place?: Place;
}

/** Makes a table, sits down at it and goes there. */
export function openTable(table: NewTable, name: string, { start, place }: Opening = {}): Promise<void> {
  return repeatable(table, async (key) => {
    const { id } = await api<Created>("POST", "tables", { body: { ...table, key }, place });
    const token = await sitDown(id, name);
    if (start) await api("POST", `tables/${id}/start`, { token });
    navigate(`t/${id}`);
  });
}
