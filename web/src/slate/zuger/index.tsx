import type { Result, View } from "../../platform/client/types";
import type { ZugerResult, ZugerView } from "../../platform/client/wire";
import { t } from "../../platform/words";
import type { Line } from "../board/lines";
import type { Family } from "../family";
import { PointsBoard } from "./PointsBoard";

export const zuger: Family<ZugerView, ZugerResult> = {
  shownInLessons: true,
  lineOf: ({ entries, trump, factor }) => ({
    figures: entries.map((entry) => (entry.kind === "home" ? null : entry.written)),
    trump,
    factor,
  }),
  MatchBoard: ({ view, deals, board }) => (
    <PointsBoard
      {...board}
      lines={[...startLine(view, deals), ...board.lines]}
      target={view.options.target}
      ending={view.options.ending}
      leftToMake={view.left_to_make}
    />
  ),
};

/** A lesson or a retried deal begins in mid-match, and its columns must still add up. */
function startLine(view: View, [first]: readonly Result[]): Line[] {
  const figures = first ? first.scores.map((score, seat) => score - (first.changes[seat] ?? 0)) : view.scores;
  return figures.some(Boolean) ? [{ key: "start", figures, note: t("slate-start") }] : [];
}
