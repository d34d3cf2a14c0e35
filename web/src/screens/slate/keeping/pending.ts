/** The slate as its scribe sees it: what the server has stored, and then what still waits. */
import type { SlateState, StandingMark } from "../../../platform/client/wire";
import type { Mark, QueuedMark } from "./outbox";

export interface Pending {
  /** The waiting entries that have not been undone again. */
  marks: Exclude<Mark, { kind: "undo" }>[];
  /** The ids of those among them that are to be struck out. */
  struck: string[];
  /** Stored entries whose undoing waits. */
  undone: StandingMark[];
  /** What Undo would take back. */
  last: StandingMark | undefined;
  /** The row of the first waiting deal, and the one after the last. */
  firstRow: number;
  nextRow: number;
}

export function pendingOn(state: SlateState, queue: QueuedMark[]): Pending {
  const stored = [...state.marks];
  const marks: Pending["marks"] = [];
  const undone: StandingMark[] = [];
  for (const { mark } of queue) {
    if (mark.kind !== "undo") {
      // The push that brings an entry may be quicker than the answer that clears it.
      if (!stored.some(({ id }) => id === mark.id)) marks.push(mark);
    } else if (marks.at(-1)?.id === mark.mark) marks.pop();
    else if (stored.at(-1)?.id === mark.mark) undone.push(...stored.splice(-1));
  }

  const firstRow = state.rows.length - undone.filter(({ kind }) => kind === "write").length;
  const lastWritten = marks.filter((mark) => mark.kind === "write").at(-1);
  const nextRow = lastWritten ? lastWritten.row + 1 : firstRow;

  const newest = marks.at(-1);
  const changed = changedSince(newest, queue);
  const own = (changed ?? newest) as Pending["marks"][number] | undefined;
  const last: Pending["last"] = own
    ? { id: own.id, kind: changed ? "correct" : own.kind, row: "row" in own ? own.row : null }
    : stored.at(-1);
  const struck = queue.flatMap((queued) => (queued.struck ? queued.mark.id : []));
  return { marks, struck, undone, last, firstRow, nextRow };
}

/** The waiting entry that was changed last, if that was after the newest was made. */
function changedSince(newest: Mark | undefined, queue: QueuedMark[]): Mark | undefined {
  const changes = queue.flatMap(({ mark, revisions }) => {
    const revision = revisions?.at(-1);
    return revision && revision.after === newest?.id ? { mark, at: revision.at } : [];
  });
  return changes.sort((one, other) => one.at - other.at).at(-1)?.mark;
}
