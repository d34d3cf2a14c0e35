/** The words above the hand, and the buttons under it. */

import type { View } from "../../platform/client/types";
import type { Event } from "../../platform/client/wire";
import { t } from "../../platform/words";
import { Button } from "../../ui";
import { Fitted } from "../../ui/Fitted";
import { type Table, useTable } from "../context";
import { familyOf } from "../families";
import type { Choice, Choices } from "./moves";

export function headline({ view, words, trick, weis, result }: Table): string {
  if (view.winners.length > 0) return words.about("result-winner", view.winners);
  if (trick) return words.about("table-takes-trick", [trick.winner]);
  if (weis) return words.about("table-shows-weis", [weis.seat ?? 0]);
  if (result || view.turn === null) return t("table-deal-over");
  return words.about("table-turn", [view.turn]);
}

export function verdictOf({ result, words }: Table): string {
  return result?.verdict.map((finding) => words.finding(finding)).join(" ") ?? "";
}

/** Events that change nothing on the felt, and so are shown as words. */
const SPOKEN: Event["kind"][] = [
  "kept",
  "switched",
  "renewed",
  "reshuffled",
  "compelled",
  "robbed",
  "weis-valid",
  "weis-beaten",
  "weis-outranked",
  "stoeck",
  "declined",
];
const REPEATING: Event["kind"][] = ["renewed", "reshuffled"];
/** Events that the rules make for a seat, which do not count as its moves. */
const UNCHOSEN: Event["kind"][] = [
  "dealt",
  "trick",
  "weis-shown",
  "weis-valid",
  "weis-beaten",
  "weis-outranked",
  "stoeck",
];

/** The `SPOKEN` events since the reader's last move, or since anybody's if the reader does not play. */
function lastWords(view: View): Event[] {
  const { history, seat, hand, phase } = view;
  if (phase === "scored") return [];
  const plays = hand.length > 0 && !familyOf(view).staysHome(view, seat);
  const isMove = (event: Event) => event.seat !== null && !UNCHOSEN.includes(event.kind);
  const moved = history.map((event) => isMove(event) && (!plays || event.seat === seat)).lastIndexOf(true);
  const said = history
    .slice(Math.max(0, moved))
    .filter((event) => SPOKEN.includes(event.kind) && !(isMove(event) && event.seat === seat));
  // At a large table the stock may be renewed several times in a lap.
  const isRepeatedLater = ({ kind }: Event, place: number) =>
    REPEATING.includes(kind) && said.slice(place + 1).some((later) => later.kind === kind);
  return said.filter((event, place) => !isRepeatedLater(event, place));
}

/** `prompt` is given while the reader is to move. */
export function Status({ prompt, refusal }: { prompt?: string; refusal?: string }) {
  const table = useTable();
  const { view, words, trick } = table;
  const { Worth } = familyOf(view);
  const said = lastWords(view);
  const latest = view.history.at(-1);
  const move = table.passing ? verdictOf(table) : latest && !said.includes(latest) && words.event(latest);
  const news = trick ? t("table-trick-worth", { points: words.trickPoints(trick) }) : move;
  return (
    <div class="table-status" data-asking={prompt !== undefined || undefined}>
      <h2 tabIndex={-1}>
        <Fitted>{headline(table)}</Fitted>
      </h2>
      <Worth view={view} />
      <p class="table-detail" data-said={said.length > 0 || undefined}>
        {said.length > 0 && <b class="table-said">{said.map((event) => `${words.event(event)} `)}</b>}
        {prompt ?? news}
      </p>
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

/** A disabled button keeps its place and the focus, and says why when it is pressed. */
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
