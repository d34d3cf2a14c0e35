import { suitName } from "../../cards/names";
import type { ZugerResult } from "../../platform/client/wire";
import { t } from "../../platform/words";
import { figureText, signed } from "../../platform/words/figures";
import { working } from "../../slate/zuger/working";
import { type Table, useTable } from "../context";
import { TrickRow } from "./DealFacts";

export function recap({ offer, trump, factor }: ZugerResult, { words, pack }: Table): string[] {
  const trumpWas = t("table-trump-was", { suit: suitName(trump, pack), number: factor });
  return offer ? [t("table-agreed", { offer: words.offer(offer) }), trumpWas] : [trumpWas];
}

/** What each seat writes, with its working. */
export function Written({ result }: { result: ZugerResult }) {
  const { view, words } = useTable();
  return (
    <>
      <ul class="table-results">
        {result.entries.map((entry, seat) => (
          <li key={seat} data-fate={entry.fell ? "loses" : undefined} data-own={seat === view.seat || undefined}>
            <div class="table-result-text">
              <b>{words.name(seat)}</b>
              <span>{working(result, seat)}</span>
            </div>
            <div class="table-result-figure">
              <b class="table-written">{signed(entry.written)}</b>
              <span>{t("table-new-total", { total: figureText(result.scores[seat] ?? 0) })}</span>
            </div>
          </li>
        ))}
      </ul>
      {result.last_trick && <TrickRow trick={result.last_trick} />}
    </>
  );
}
