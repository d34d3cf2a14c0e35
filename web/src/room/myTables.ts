/** The seats that this device holds. */
import { stored } from "../app/storage";

export interface Ticket {
  game: string;
  token: string;
  /** What the private link of each person on this device is made from. */
  keys: { name: string; key: string }[];
  /** The table has not answered yet. */
  asking?: boolean;
  visited: number;
}

export const myTables = stored<Record<string, Ticket>>("tables", {});

export function ticketFor(id: string): Ticket | undefined {
  return Object.hasOwn(myTables.value, id) ? myTables.value[id] : undefined;
}

export function keepTicket(id: string, ticket: Omit<Ticket, "visited">): void {
  myTables.value = { ...myTables.value, [id]: { ...ticket, visited: Date.now() } };
}

export function forgetTable(id: string): void {
  myTables.value = Object.fromEntries(Object.entries(myTables.value).filter(([other]) => other !== id));
}
