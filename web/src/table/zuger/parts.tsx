/** What the plates, the strip above the felt and the hand's label say at Zuger. */
import type { ZugerView } from "../../api/wire";
import { SuitSign } from "../../cards/Card";
import { suitName } from "../../cards/names";
import { t } from "../../i18n";
import { figureText } from "../../slate/board/lines";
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
      {weis_holder === seat && <span class="table-tag">{t("table-weis", { number: weis })}</span>}
      {calledStoeck && <span class="table-tag">{t("table-stoeck")}</span>}
    </span>
  );
}

/** What the seat last said, or during play what it has won. */
export function ZugerNote({ view, seat }: SeatProps) {
  if (!view.order.includes(seat)) return t("table-note-inherits");
  if (view.playing.length > 0 && !view.playing.includes(seat)) return t("table-note-stayed-home");
  if (view.offer?.seat === seat) return <b class="table-tag">{t("table-note-offered")}</b>;
  if (view.offer?.accepted.includes(seat)) return t("table-note-accepted");
  if (view.tricks.length > 0) {
    const count = view.tricks.filter((trick) => trick.winner === seat).length;
    return t("table-note-tricks", { count, points: view.card_points[seat] ?? 0 });
  }
  const announced = view.announced[seat];
  if (typeof announced === "number") return t("table-note-announced", { number: announced });
  if (view.playing.includes(seat)) return t("table-note-came");
  const said = view.history.filter((event) => event.seat === seat && NOTED.includes(event.kind)).at(-1);
  return said ? t(`table-note-${said.kind}`) : null;
}

export function ZugerFacts({ view }: { view: ZugerView }) {
  const { pack } = useTable();
  const { trump, factor, compulsory, time_up } = view;
  const isNotable = compulsory && view.tricks.length === 0;
  return (
    <>
      {trump && (
        <b class="table-trump">
          <SuitSign suit={trump} pack={pack} />{" "}
          {t("table-trump-is", { suit: suitName(trump, pack), factor: factor ?? 1 })}
        </b>
      )}
      <span>
        {isNotable
          ? t("table-compulsory")
          : t(time_up ? "table-final-deal" : "table-left", { number: view.left_to_make })}
      </span>
    </>
  );
}

export function ZugerWorth({ view }: { view: ZugerView }) {
  const { words } = useTable();
  if (view.own_weis.length === 0 || view.phase === "scored") return null;
  const sentences = view.own_weis.map((weis) => words.weis(weis)).join("; ");
  return (
    <p class="table-worth" title={sentences}>
      <span class="sr-only">{t("table-worth", { worth: sentences })}</span>
      <span aria-hidden="true">{t("table-weis", { number: view.own_weis.map((weis) => weis.points).join("+") })}</span>
    </p>
  );
}
