import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Pack } from "../cards/Card";
import type { Frame } from "./feed/frames";
import type { Words } from "./narration/narrator";
import type { Player } from "./props";

/** What every part of the table draws from. */
export interface Table extends Frame {
  covered?: boolean;
  players: Player[];
  pack: Pack;
  words: Words;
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
