/** The words above the hand, and the buttons under it. */
import { t } from "../i18n";
import { Button } from "../ui";
import { type Table, useTable } from "./context";
import type { Choice, Choices } from "./moves";
import { ThirtyOneWorth } from "./thirtyone/parts";
import { ZugerWorth } from "./zuger/parts";

export function headline({ view, words, trick, weis, result }: Table): string {
  if (view.winners.length > 0) return words.about("result-winner", view.winners);
  if (trick) return words.about("table-takes-trick", [trick.winner]);
  if (weis) return words.about("table-shows-weis", [weis.seat ?? 0]);
  if (result || view.turn === null) return t("table-deal-over");
  return words.about("table-turn", [view.turn]);
}

/** `prompt` is given while the reader is to move. */
export function Status({ prompt, refusal }: { prompt?: string; refusal?: string }) {
  const table = useTable();
  const { view, words, trick } = table;
  const latest = view.history.at(-1);
  const news = trick ? t("table-trick-worth", { number: trick.points }) : latest && words.event(latest);
  return (
    <div class="table-status" data-asking={prompt !== undefined || undefined}>
      <h2 tabIndex={-1}>{headline(table)}</h2>
      {view.family === "zuger" ? <ZugerWorth view={view} /> : <ThirtyOneWorth view={view} />}
      <p class="table-detail">{prompt ?? news}</p>
      {refusal && (
        <p class="table-refusal" role="alert">
          {refusal}
        </p>
      )}
    </div>
  );
}

export function Buttons({ buttons, apart }: Pick<Choices, "buttons" | "apart">) {
  return (
    <>
      {buttons.map((choice, place) =>
        choice ? <ChoiceButton key={choice.id} choice={choice} /> : <span key={place} />,
      )}
      {apart && <ChoiceButton choice={apart} apart />}
    </>
  );
}

/** A button that is not to be had keeps its place and the focus, and says why when it is pressed. */
function ChoiceButton({ choice, apart }: { choice: Choice; apart?: boolean }) {
  const { marked } = useTable();
  return (
    <Button
      variant={choice.primary ? "primary" : "secondary"}
      class={apart ? "table-apart" : undefined}
      aria-disabled={!choice.enabled}
      data-action={choice.id}
      data-marked={marked.has(choice.id) || undefined}
      onClick={choice.press}
    >
      {choice.label}
    </Button>
  );
}
