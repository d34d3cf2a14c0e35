import type { ComponentChildren } from "preact";
import type { SlateRow, SlateState } from "../../platform/client/wire";
import type { BoardProps, Line } from "../../slate/board/lines";
import type { Deal } from "./deals";
import type { FormProps } from "./entering/DealSheet";
import type { Pending } from "./keeping/pending";

export type TypedLine = Pick<Line, "figures" | "trump" | "note">;

export interface WritingProps {
  state: SlateState;
  board: BoardProps;
  /** The row that the next deal goes into. */
  row: number;
  timeUp: boolean;
  /** Whether this device is a scribe's and the match is still running. */
  isOpen: boolean;
  /** Whether it may write now: a refused entry must be settled first. */
  writes: boolean;
  openForm: () => void;
  write: (row: number, deal: Deal) => Promise<void>;
}

/** All that the slate for real cards does differently by family. */
export interface Family<D extends Deal = Deal> {
  /** A hook, for the board and the buttons under it with which a new deal is begun. */
  useWriting(props: WritingProps): { board: ComponentChildren; buttons: ComponentChildren };
  Form(props: FormProps<D>): ComponentChildren;
  /** The field or note on what a newcomer starts with. */
  NewcomerStart(props: { state: SlateState; value: number; onChange: (start: number) => void }): ComponentChildren;
  /** Who deals once the entries that wait have been stored. */
  nextDealer(state: SlateState, pending: Pending): number;
  /** The dealer that an entry names, if it does. */
  dealerOf(deal: D): number | null;
  writtenLine(deal: D, figures: SlateRow["figures"]): TypedLine;
  typedLine(state: SlateState, deal: D): TypedLine;
  /** What a row's figures do not tell. */
  notes(state: SlateState, deal: D): string[];
  /** How one seat's figure came about. */
  working?(row: SlateRow, seat: number): string | undefined;
  /** A sentence on the coming deal. */
  news?(state: SlateState): string | undefined;
  spokenScore(score: number): string;
}
