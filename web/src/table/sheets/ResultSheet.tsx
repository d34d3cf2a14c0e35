import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Result } from "../../platform/client/types";
import { t } from "../../platform/words";
import { Button, Sheet, useSettled } from "../../ui";
import { type Table, useTable } from "../context";
import { familyOf } from "../families";

/** More rows than these get a wider sheet. */
const NARROW_ROWS = 5;

interface ResultSheetProps {
  result: Result;
  /** It takes the place of the reader's hand, and leaves the felt in sight. */
  docked?: boolean;
  /** Shown first, if this result ends the match. */
  standings?: ComponentChildren;
  /** Buttons for the end of the match. */
  ending?: ComponentChildren;
  /** The words on the button that closes it. */
  onward: string;
  onClose: () => void;
}

export function ResultSheet({ result, docked, standings, ending, onward, onClose }: ResultSheetProps) {
  const table = useTable();
  const { view, words } = table;
  const id = useId();
  const settled = useSettled(`${result.deal}:${Boolean(ending)}`);
  const isFinal = view.winners.length > 0 && result.deal === view.last_result?.deal;
  const family = familyOf(view);
  const rows = result.scores.filter((_, seat) => family.hasRow(result, seat)).length;
  const verdict = result.verdict.map((finding) => words.finding(finding));
  const reasons = [...family.recap(result, table), ...result.reasons.map((finding) => words.finding(finding))];
  if (isFinal) reasons.push(whyOver(table));

  const footer = (
    <>
      {ending}
      <Button variant={ending ? "secondary" : "primary"} data-onward autofocus aria-describedby={id} onClick={onClose}>
        {onward}
      </Button>
    </>
  );
  return (
    <Sheet
      title={isFinal ? words.about("result-winner", view.winners) : t("table-result", { number: result.deal })}
      class={`table-result ${rows > NARROW_ROWS ? "table-result-many" : ""} ${isFinal ? "table-result-final" : ""} ${docked ? "table-result-docked" : ""} ${settled ? "" : "table-unsettled"}`}
      footer={footer}
      onClose={settled ? onClose : undefined}
    >
      {isFinal && standings && (
        <>
          {standings}
          <h3>{t("ending-last-deal")}</h3>
        </>
      )}
      <div id={id} class="table-verdict">
        <p>{verdict.join(" ")}</p>
        <p class="muted">{reasons.join(" ")}</p>
      </div>
      <family.ResultRows result={result} view={view} />
    </Sheet>
  );
}

function whyOver({ view, mostDeals }: Table): string {
  if (view.time_up && view.deal === mostDeals) return t("series-deals-played");
  if (view.time_up) return t("table-over-time");
  return t(`table-over-${familyOf(view).endRule(view)}`, { target: view.options.target });
}
