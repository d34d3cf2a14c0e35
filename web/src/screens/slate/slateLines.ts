/** From a slate's rows and waiting entries to the lines that the board draws. */
import type { SlateRow, SlateState } from "../../platform/client/wire";
import { isolated, t } from "../../platform/words";
import { figureText } from "../../platform/words/figures";
import type { Line } from "../../slate/board/lines";
import { type Deal, remarkText, seatsIn } from "./deals";
import { familyOf } from "./families";
import type { TypedLine } from "./family";
import type { RowMark } from "./keeping/outbox";
import type { Pending } from "./keeping/pending";

export function totalsText(names: readonly string[], totals: readonly number[]): string {
  return totals.map((total, seat) => `${isolated(names[seat] ?? "")} ${figureText(total)}`).join(", ");
}

/** Why each seat that is not at the table is not. */
export function absences({ heading, at_table, arrivals }: SlateState): (string | undefined)[] {
  const why = (seat: number) =>
    arrivals.some((each) => each.seat === seat) ? "slate-gone-home" : "slate-never-played";
  return heading.names.map((_, seat) => (at_table.includes(seat) ? undefined : t(why(seat))));
}

export function linesOf(
  state: SlateState,
  pending: Pending,
  addedUp: SlateState | undefined,
  open: (row: number) => void,
  openWaiting: (mark: RowMark) => void,
): Line[] {
  const lines = state.rows.map((row, index): Line => {
    // A correction that waits changes the rows below it too.
    const toCome = index < pending.firstRow ? addedUp?.rows[index] : undefined;
    return { ...storedLine(state, { ...(toCome ?? row), struck: row.struck }, index), open: () => open(index) };
  });
  for (const { row } of pending.undone) {
    const line = row === null ? undefined : lines[row];
    if (line) Object.assign(line, { waiting: true, note: t("slate-being-undone"), open: undefined });
  }
  for (const mark of pending.marks) {
    if (mark.kind === "amend") continue;
    const row = addedUp?.rows[mark.row];
    const line: Line = {
      number: mark.row + 1,
      seats: seatsIn(state, mark.row),
      ...(addedUp && row
        ? storedLine(addedUp, row, mark.row)
        : typedLine(state, pending.struck.includes(mark.id) ? null : mark.deal)),
      key: mark.id,
      waiting: true,
      open: () => openWaiting(mark),
    };
    const corrected = mark.kind === "correct" ? state.rows[mark.row] : undefined;
    if (!corrected) lines.push(line);
    else
      lines[mark.row] = { ...line, struck: [...corrected.struck, ...(corrected.figures ? [corrected.figures] : [])] };
  }
  for (const [place, arrival] of [...state.arrivals.entries()].reverse()) {
    const args = { name: state.heading.names[arrival.seat] ?? "", score: figureText(arrival.score) };
    const note = t(arrival.comes ? "slate-came" : "slate-went", args);
    lines.splice(arrival.row, 0, { key: `arrival ${place}`, between: true, figures: [], note });
  }
  return [...startLine(state), ...lines];
}

function startLine({ starts, heading }: SlateState): Line[] {
  // A latecomer makes the next start longer, which corrects nothing.
  const isCorrected = (start: number[], index: number) =>
    start.some((total, seat) => total !== starts[index + 1]?.[seat]);
  const struck = starts.slice(0, -1).filter(isCorrected);
  if (heading.scores === null && struck.length === 0) return [];
  return [
    { key: "start", seats: heading.lineups[0]?.seats, figures: starts.at(-1) ?? [], struck, note: t("slate-start") },
  ];
}

function storedLine(state: SlateState, row: SlateRow, index: number): Line {
  const { deal, figures, struck, factor } = row;
  const notes = [...happenings(state, deal), ...row.notes.map(remarkText)];
  return {
    key: String(index),
    number: index + 1,
    seats: row.seats,
    factor,
    ...familyOf(state).writtenLine(deal, figures),
    struck,
    note: figures && notes.length > 0 ? notes.join(" · ") : undefined,
    uncounted: figures !== null && !row.counted,
    odd: row.warnings.length > 0,
  };
}

/** What the figures alone do not tell. */
function happenings(state: SlateState, deal: Deal): string[] {
  return [...familyOf(state).notes(state, deal), ...(deal.last ? [t("slate-last")] : [])];
}

/** Without the engine, a waiting entry shows what was typed. */
export function typedLine(state: SlateState, deal: Deal | null): TypedLine {
  return deal === null ? { figures: null } : familyOf(state).typedLine(state, deal);
}
