/** The slate as its scribe sees it: what the server has stored, and then what still waits. */
import type { SlateState, StandingMark, Turn } from "../../../platform/client/wire";
import type { Letter, Mark } from "./outbox";

export interface Pending {
  /** The waiting entries that have not been undone again. */
  marks: Exclude<Mark, { kind: "undo" }>[];
  /** The ids of those among them that are to be struck out. */
  struck: string[];
  /** Stored entries whose undoing waits. */
  undone: StandingMark[];
  /** What Undo would take back. */
  last: StandingMark | undefined;
  nextRow: number;
  /** At Zuger, the coming deal's. */
  turn: Turn | undefined;
}

export function pendingOn(state: SlateState, letters: Letter[]): Pending {
  const stored = [...state.marks];
  const marks: Pending["marks"] = [];
  const undone: StandingMark[] = [];
  for (const { mark } of letters) {
    if (mark.kind !== "undo") {
      // The push that brings an entry may be quicker than the answer that clears it.
      if (!stored.some(({ id }) => id === mark.id)) marks.push(mark);
    } else if (marks.at(-1)?.id === mark.mark) marks.pop();
    else if (stored.at(-1)?.id === mark.mark) undone.push(...stored.splice(-1));
  }

  const wiped = undone.filter(({ kind }) => kind === "write").length;
  const turns = state.zuger?.turns ?? [];
  const turnOf = (seat: number | null | undefined) => turns.findIndex(({ dealer }) => dealer === seat);
  let nextRow = state.rows.length - wiped;
  let turn = Math.max(0, turnOf(state.rows[nextRow]?.turn));
  for (const mark of marks) {
    if (mark.kind !== "write") continue;
    const named = mark.deal.family === "zuger" ? turnOf(mark.deal.dealer) : -1;
    turn = ((named < 0 ? turn : named) + 1) % turns.length;
    nextRow = mark.row + 1;
  }

  const newest = marks.at(-1);
  const last = newest ? { id: newest.id, kind: newest.kind, row: "row" in newest ? newest.row : null } : stored.at(-1);
  const struck = letters.flatMap((letter) => (letter.struck ? letter.mark.id : []));
  return { marks, struck, undone, last, nextRow, turn: turns[turn] };
}
