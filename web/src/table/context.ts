import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Pack } from "../platform/games";
import type { Frame } from "./feed/frame";
import type { Narrator, Player } from "./narration/narrator";

/** What every part of the table draws from. */
export interface Table extends Frame {
  covered?: boolean;
  players: Player[];
  mostDeals?: number | null;
  pack: Pack;
  words: Narrator;
  /** The actions to point out, and the cards in them. */
  marked: Set<string>;
  /** By seat, the hands that lie face up. */
  openHands: (readonly string[] | undefined)[];
}

export const TableContext = createContext<Table | null>(null);

export function useTable(): Table {
  const table = useContext(TableContext);
  if (!table) throw new Error("this belongs inside a CardTable");
  return table;
}
