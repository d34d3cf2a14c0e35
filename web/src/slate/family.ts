import type { ComponentChildren } from "preact";
import type { Result, View } from "../platform/client/types";
import type { BoardProps, Line } from "./board/lines";

/** The interface that each family implements for a played match's slate. */
export interface Family<V extends View = View, R extends Result = Result> {
  /** Whether a lesson shows the slate, since the table alone does not explain the score. */
  shownInLessons: boolean;
  lineOf(result: R): Pick<Line, "figures" | "trump" | "factor">;
  MatchBoard(props: { view: V; deals: readonly R[]; board: BoardProps }): ComponentChildren;
}
