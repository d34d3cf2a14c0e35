import { useState } from "preact/hooks";
import type { Result, View } from "../platform/client/types";
import { t } from "../platform/words";
import type { Line } from "../slate/board/lines";
import { familyOf } from "../slate/families";
import { ResultSheet } from "../table";

interface MatchSlateProps {
  view: View;
  names: readonly string[];
  deals: readonly Result[];
}

/** A played match's score; a row opens its deal's result. It belongs in a `CardTable`, and needs the texts of `slate`. */
export function MatchSlate({ view, names, deals }: MatchSlateProps) {
  const [opened, setOpened] = useState<Result>();
  const { game, scores, dealer, winners } = view;
  const family = familyOf(view);
  const lines = deals.map((result): Line => {
    return { key: String(result.deal), number: result.deal, ...family.lineOf(result), open: () => setOpened(result) };
  });
  return (
    <>
      <family.MatchBoard view={view} deals={deals} board={{ game, names, scores, dealer, winners, lines }} />
      {opened && <ResultSheet result={opened} onward={t("shell-close")} onClose={() => setOpened(undefined)} />}
    </>
  );
}
