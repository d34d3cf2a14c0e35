/** What the plates, the strip above the felt and the hand's label say at Zuger. */

import { SuitSign } from "../../cards/Card";
import { suitName } from "../../cards/names";
import type { ZugerView } from "../../platform/client/wire";
import { t } from "../../platform/words";
import { figureText } from "../../platform/words/figures";
import { Fitted } from "../../ui/Fitted";
import { useTable } from "../context";

const NOTED = ["compelled", "waived", "bessere-declined", "bessere-taken", "came", "stayed-home", "said-maybe"];

interface SeatProps {
  view: ZugerView;
  seat: number;
}

export function ZugerScore({ view, seat }: SeatProps) {
  const { weis_holder, weis } = view.holdings;
  const calledStoeck = view.history.some((event) => event.kind === "stoeck" && event.seat === seat);
  return (
    <span class="table-score">
      <span class="sr-only">{t("table-total")}</span>
      <b class="table-total">{figureText(view.scores[seat] ?? 0)}</b>
      {weis_holder === seat && (
        <span class="table-tag table-weis" data-short={`W${weis}`}>
          <span>{t("table-weis", { number: weis })}</span>
        </span>
      )}
      {calledStoeck && <span class="table-tag">{t("table-stoeck")}</span>}
    </span>
  );
}

/** What the seat last said, or during play what it has won. */
export function ZugerNote({ view, seat }: SeatProps) {
  if (view.offer?.seat === seat) return <b class="table-tag">{t("table-note-offered")}</b>;
  return <Fitted>{noteOf(view, seat)}</Fitted>;
}

function noteOf(view: ZugerView, seat: number): string {
  const said = view.history.filter((event) => event.seat === seat && NOTED.includes(event.kind)).at(-1);
  if (!view.order.includes(seat)) return t("table-note-inherits");
  if (view.playing.length > 0 && !view.playing.includes(seat)) return t("table-note-stayed-home");
  if (view.offer?.accepted.includes(seat)) return t("table-note-accepted");
  if (view.tricks.length > 0) {
    const count = view.tricks.filter((trick) => trick.winner === seat).length;
    return t("table-note-tricks", { count, points: view.card_points[seat] ?? 0 });
  }
  const announced = view.announced[seat];
  if (typeof announced === "number") {
    return t(announced > 0 && isWeisLost(view, seat) ? "table-note-beaten" : "table-note-announced", {
      number: announced,
    });
  }
  if (view.playing.includes(seat)) return t(view.compulsory ? "table-note-must-play" : "table-note-came");
  return said ? t(`table-note-${said.kind}`) : "";
}

/** Whether all have announced, and this seat's Weis is not the valid one. */
function isWeisLost(view: ZugerView, seat: number | null): boolean {
  return view.trick_seats.length > 0 && view.holdings.weis_holder !== seat;
}

export function ZugerFacts({ view }: { view: ZugerView }) {
  const { pack } = useTable();
  const { trump, factor, compulsory, time_up, options } = view;
  // Where suits differ, a single one is news too.
  const hasFactors = Object.values(options.factors).some((each) => each > 1);
  const left = t(options.ending === "first" ? "table-left.first" : "table-left", { number: view.left_to_make });
  const isNotable = compulsory && view.tricks.length === 0;
  return (
    <>
      {trump && (
        <b class="table-trump">
          <SuitSign suit={trump} pack={pack} />{" "}
          {t(hasFactors ? "table-trump-is" : "table-trump-is.plain", {
            suit: suitName(trump, pack),
            factor: factor ?? 1,
          })}
        </b>
      )}
      <span>{isNotable ? t("table-compulsory") : time_up ? t("table-final-deal") : left}</span>
    </>
  );
}

export function ZugerWorth({ view }: { view: ZugerView }) {
  const { words } = useTable();
  if (view.own_weis.length === 0 || view.phase === "scored" || isWeisLost(view, view.seat)) return null;
  const sentences = view.own_weis.map((weis) => words.weis(weis)).join("; ");
  return (
    <p class="table-worth" title={sentences}>
      <span class="sr-only">{t("table-worth", { worth: sentences })}</span>
      <span aria-hidden="true">{t("table-weis", { number: view.own_weis.map((weis) => weis.points).join("+") })}</span>
    </p>
  );
}
