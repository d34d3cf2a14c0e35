/** From a slate's rows and waiting entries to the lines that the board draws. */
import type { Remark, SlateRow, SlateState, ZugerDeal } from "../../platform/client/wire";
import { isolated, listOf, t } from "../../platform/words";
import { figureText, type Line } from "../../slate/board/lines";
import type { RowMark } from "./keeping/outbox";
import type { Pending } from "./keeping/pending";

export type Deal = SlateRow["deal"];

export function remarkText({ code, args }: Remark): string {
  return t(code, args);
}

export function isStrokes({ options }: SlateState): boolean {
  return "scoring" in options && options.scoring === "strokes";
}

export function totalsText(names: readonly string[], totals: readonly number[]): string {
  return totals.map((total, seat) => `${isolated(names[seat] ?? "")} ${figureText(total)}`).join(", ");
}

/** The seats at the table for this row, or for one that is yet to be written. */
export function seatsIn({ rows, at_table }: SlateState, row: number): number[] {
  return rows[row]?.seats ?? at_table;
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
  open: (row: number) => void,
  openWaiting: (mark: RowMark) => void,
): Line[] {
  const lines = state.rows.map((row, index): Line => ({ ...storedLine(state, row, index), open: () => open(index) }));
  for (const { row } of pending.undone) {
    const line = row === null ? undefined : lines[row];
    if (line) Object.assign(line, { waiting: true, note: t("slate-being-undone"), open: undefined });
  }
  for (const mark of pending.marks) {
    if (mark.kind === "amend") continue;
    const line: Line = {
      key: mark.id,
      number: mark.row + 1,
      seats: seatsIn(state, mark.row),
      waiting: true,
      open: () => openWaiting(mark),
      ...typedLine(state, pending.struck.includes(mark.id) ? null : mark.deal),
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
    trump: deal.family === "zuger" ? deal.trump : null,
    factor,
    figures: figures && isVoid(deal) ? [] : figures,
    struck,
    note: figures && notes.length > 0 ? notes.join(" · ") : undefined,
    uncounted: figures !== null && !row.counted,
    odd: row.warnings.length > 0,
  };
}

function isVoid({ outcome }: Deal): boolean {
  return outcome === "misdeal" || outcome === "annulled";
}

/** What the figures alone do not tell. */
function happenings({ heading }: SlateState, deal: Deal): string[] {
  const words = [];
  if (isVoid(deal)) words.push(t(`slate-outcome-${deal.outcome}`));
  if (deal.family === "zuger" && deal.compelled) words.push(t("slate-compelled"));
  if (deal.family === "thirtyone" && (deal.outcome === "fire" || deal.outcome === "thirty-one")) {
    const holders = listOf(deal.seats.map((seat) => heading.names[seat] ?? ""));
    words.push(`${t(`word-${deal.outcome}`, { game: heading.game })}: ${holders}`);
  }
  if (deal.last) words.push(t("slate-last"));
  return words;
}

/** Only the server knows the rules, so a waiting entry shows what was typed. */
export function typedLine(state: SlateState, deal: Deal | null): Pick<Line, "figures" | "trump" | "note"> {
  if (deal === null) return { figures: null };
  const { names } = state.heading;
  if (deal.family === "thirtyone") {
    const word = deal.outcome === "fire" || deal.outcome === "thirty-one" ? `word-${deal.outcome}` : undefined;
    const text = word ? t(word, { game: state.heading.game }) : t(isStrokes(state) ? "slate-scores" : "slate-pays");
    return { figures: names.map((_, seat) => (deal.seats.includes(seat) ? text : null)) };
  }
  const holdings = [
    deal.weis_holder !== null && `${t("slate-weis")} ${deal.weis}: ${isolated(names[deal.weis_holder] ?? "")}`,
    deal.stoeck_holder !== null && `${t("slate-stoeck")}: ${isolated(names[deal.stoeck_holder] ?? "")}`,
  ];
  const note = [t(`slate-outcome-${deal.outcome}`), ...holdings.filter(Boolean)].join(" · ");
  return { figures: deal.figures.map(typedFigure), trump: deal.trump, note };
}

function typedFigure(figure: ZugerDeal["figures"][number]): string | null {
  if (figure === "home") return null;
  if (figure === "fall") return t("slate-falls");
  return typeof figure === "number" ? `(${figureText(figure)})` : "…";
}
