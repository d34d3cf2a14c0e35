import type { Showdown, ThirtyOneOptions, ZugerOptions, ZugerResult } from "../api/wire";
import type { BoardProps, Line } from "./board/lines";
import { PointsBoard } from "./board/PointsBoard";
import { TallyBoard } from "./board/TallyBoard";

interface MatchSlateProps extends Omit<BoardProps, "lines"> {
  options: ZugerOptions | ThirtyOneOptions;
  deals: readonly (ZugerResult | Showdown)[];
  leftToMake?: number;
}

/** A played match's score. It needs the texts of the area `slate`. */
export function MatchSlate({ options, deals, leftToMake, ...board }: MatchSlateProps) {
  const lines = deals.map(lineOf);
  return "scoring" in options ? (
    <TallyBoard {...board} lines={lines} target={options.scoring === "strokes" ? options.target : undefined} />
  ) : (
    <PointsBoard {...board} lines={lines} target={options.target} leftToMake={leftToMake} />
  );
}

function lineOf(result: ZugerResult | Showdown, index: number): Line {
  const line = { key: String(index), number: index + 1 };
  if (!("entries" in result)) return { ...line, figures: result.changes };
  const figures = result.entries.map((entry) => (entry.kind === "home" ? null : entry.written));
  return { ...line, figures, trump: result.trump, factor: result.factor };
}
