import { useState } from "preact/hooks";
import { t } from "../platform/words";
import type { Line } from "../slate/board/lines";
import { TallyBoard } from "../slate/thirtyone/TallyBoard";
import { PointsBoard } from "../slate/zuger/PointsBoard";
import { type Result, ResultSheet, type View } from "../table";

interface MatchSlateProps {
  view: View;
  names: readonly string[];
  deals: readonly Result[];
}

/** A played match's score; a row opens its deal's result. It belongs in a `CardTable`, and needs the texts of `slate`. */
export function MatchSlate({ view, names, deals }: MatchSlateProps) {
  const [opened, setOpened] = useState<Result>();
  const { game, scores, dealer, winners, options } = view;
  const lines = deals.map((result): Line => ({ ...lineOf(result), open: () => setOpened(result) }));
  const board = { game, names, scores, dealer, winners, lines };
  return (
    <>
      {view.family === "zuger" ? (
        <PointsBoard
          {...board}
          lines={[...startLine(view, deals), ...lines]}
          target={options.target}
          leftToMake={view.left_to_make}
        />
      ) : (
        <TallyBoard {...board} target={view.options.scoring === "strokes" ? options.target : undefined} />
      )}
      {opened && <ResultSheet result={opened} onward={t("shell-close")} onClose={() => setOpened(undefined)} />}
    </>
  );
}

/** A lesson or a retried deal begins in mid-match, and its columns must still add up. */
function startLine(view: View, [first]: readonly Result[]): Line[] {
  const figures = first ? first.scores.map((score, seat) => score - (first.changes[seat] ?? 0)) : view.scores;
  return figures.some(Boolean) ? [{ key: "start", figures, note: t("slate-start") }] : [];
}

function lineOf(result: Result): Line {
  const line = { key: String(result.deal), number: result.deal };
  if (result.family === "thirtyone") return { ...line, figures: result.written };
  const figures = result.entries.map((entry) => (entry.kind === "home" ? null : entry.written));
  return { ...line, figures, trump: result.trump, factor: result.factor };
}
