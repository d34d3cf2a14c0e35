/** The seats that this device holds. */

import { newSecret } from "../../platform/browser";
import { api } from "../../platform/client/http";
import { isOnDevice } from "../../platform/client/places";
import type { KeptMatch, Link, You } from "../../platform/client/wire";
import { stored } from "../../platform/storage/stored";

/** What a private link is made from. */
export interface Key {
  key: string;
  /** What this device has asked for with it. Gone once the table has given it a seat. */
  wish?: string;
}

/** A match that this device has taken part in, until it is over and among "My matches". */
export interface Sitting extends Pick<KeptMatch, "game" | "at" | "players" | "apart"> {
  match: number;
  seats: number[];
}

export interface Ticket {
  /** Missing in a ticket that the keyring has brought back. */
  game?: string;
  token: string;
  keys: Key[];
  /** The table had not answered this device's request when it was last seen. */
  asking?: boolean;
  /** Several people have been playing on this device, so whoever holds it need not be the one who is left. */
  shared?: boolean;
  /** Its first match was begun from a review, with cards that the player has seen. */
  retried?: boolean;
  sittings?: Sitting[];
  /** The last of its matches that went to "My matches". */
  recorded?: number;
  /** 0 until the table knows the token. */
  visited: number;
}

export const myTables = stored<Record<string, Ticket>>("tables", {});

export function ticketFor(id: string): Ticket | undefined {
  return Object.hasOwn(myTables.value, id) ? myTables.value[id] : undefined;
}

/** A device has one token for each table. It is made and kept before the table hears of it, so no answer can be lost. */
export function amendTicket(id: string, change: (ticket: Ticket) => Partial<Ticket> = () => ({})): Ticket {
  const before = ticketFor(id) ?? { token: newSecret(), keys: [], visited: 0 };
  const ticket = { ...before, ...change(before) };
  myTables.value = { ...myTables.value, [id]: ticket };
  return ticket;
}

export function keepKey(id: string, added: Key): Ticket {
  return amendTicket(id, ({ keys }) => ({ keys: [...keys.filter(({ key }) => key !== added.key), added] }));
}

/** The same for the same `wish` until it is granted, so that asking again does not take a second seat. */
export function secretsFor(id: string, wish: string): { token: string; key: string } {
  const key = ticketFor(id)?.keys.find((kept) => kept.wish === wish)?.key ?? newSecret();
  return { token: keepKey(id, { key, wish }).token, key };
}

export function dropKey(id: string, dropped: string): void {
  amendTicket(id, ({ keys }) => ({ keys: keys.filter(({ key }) => key !== dropped) }));
}

/**
 * What becomes of a key, now that the table has said what it opens. The key of somebody who has left a device that
 * others go on using would show them that hand. It stays only if it may be its owner's one way back.
 */
export function keyOutcome({ wish }: Key, link: Link | null, you: You): "granted" | "kept" | "dropped" {
  if (link === null) return wish || you.request !== null ? "kept" : "dropped";
  if (!link.here && !link.given_away && you.seats.length > 0) return "dropped";
  return wish ? "granted" : "kept";
}

export function forgetTable(id: string): void {
  myTables.value = Object.fromEntries(Object.entries(myTables.value).filter(([other]) => other !== id));
}

/** Nobody could find a forgotten table on this device again, so that one is deleted. */
export async function giveUpTable(id: string): Promise<void> {
  if (isOnDevice(id)) await api("DELETE", `tables/${id}`);
  forgetTable(id);
}
