import "./sheets.css";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Result } from "../../platform/client/types";
import { t } from "../../platform/words";
import { Button, Sheet, useSettled } from "../../ui";
import { type Table, useTable } from "../context";
import { ShowdownHands, showdownVerdict } from "../thirtyone/Showdown";
import { DealFacts } from "../zuger/DealFacts";
import { Written, zugerVerdict } from "../zuger/Written";

/** More rows than these get a wider sheet. */
const NARROW_ROWS = 5;

interface ResultSheetProps {
  result: Result;
  note?: ComponentChildren;
  /** Buttons for the end of the match. */
  ending?: ComponentChildren;
  /** The words on the button that closes it. */
  onward: string;
  onClose: () => void;
}

export function ResultSheet({ result, note, ending, onward, onClose }: ResultSheetProps) {
  const table = useTable();
  const { view, words } = table;
  const id = useId();
  const settled = useSettled(`${result.deal}:${Boolean(ending)}`);
  const isFinal = view.winners.length > 0 && result.deal === view.last_result?.deal;
  let sentences: string[] = [];
  let details: ComponentChildren;
  if (result.family === "thirtyone" && view.family === "thirtyone") {
    sentences = showdownVerdict(result, view.options, words);
    details = <ShowdownHands result={result} options={view.options} />;
  } else if (result.family === "zuger" && view.family === "zuger") {
    sentences = zugerVerdict(result, table);
    details = <Written result={result} options={view.options} />;
  }
  const rows = result.family === "thirtyone" ? result.hands.filter(Boolean).length : result.entries.length;
  const [verdict, ...reasons] = sentences;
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
      class={`table-result ${rows > NARROW_ROWS ? "table-result-many" : ""} ${isFinal ? "table-result-final" : ""} ${settled ? "" : "table-unsettled"}`}
      footer={footer}
      onClose={settled ? onClose : undefined}
    >
      {note}
      <div id={id} class="table-verdict">
        <p>{verdict}</p>
        <p class="muted">{reasons.join(" ")}</p>
      </div>
      {details}
    </Sheet>
  );
}

function whyOver({ view }: Table): string {
  if (view.time_up) return t("table-over-time");
  const rule = view.family === "zuger" ? view.options.ending : view.options.scoring;
  return t(`table-over-${rule}`, { target: view.options.target });
}

/** The moves of this deal, the latest first. At Zuger, as at a real table, only the last trick may be seen again. */
export function DealSheet({ onClose }: { onClose: () => void }) {
  const { view, words } = useTable();
  const told = view.history.filter((event) => event.kind !== "played" && event.kind !== "trick");
  return (
    <Sheet title={t("table-deal", { number: view.deal })} onClose={onClose}>
      {view.family === "zuger" && <DealFacts view={view} />}
      <ol class="table-history" reversed>
        {told.map((event, index) => <li key={index}>{words.event(event)}</li>).reverse()}
      </ol>
    </Sheet>
  );
}
