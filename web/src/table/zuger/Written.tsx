import { suitName } from "../../cards/names";
import type { ZugerOptions, ZugerResult } from "../../platform/client/wire";
import { t } from "../../platform/words";
import { figureText, signed } from "../../platform/words/figures";
import { working } from "../../slate/zuger/working";
import { type Table, useTable } from "../context";
import { TrickRow } from "./DealFacts";

export function zugerVerdict(result: ZugerResult, { words, pack }: Table): string[] {
  const last = result.last_trick;
  return [
    t(`result-${result.outcome}`),
    result.offer && t("table-agreed", { offer: words.offer(result.offer) }),
    t("table-trump-was", { suit: suitName(result.trump, pack), number: result.factor }),
    last?.bonus ? words.about("result-last-trick", [last.winner], { number: last.bonus }) : null,
  ].filter((sentence) => sentence !== null);
}

/** What each seat writes, with its working. */
export function Written({ result, options }: { result: ZugerResult; options: ZugerOptions }) {
  const { view, words } = useTable();
  return (
    <>
      <ul class="table-results">
        {result.entries.map((entry, seat) => (
          <li key={seat} data-fate={entry.fell ? "loses" : undefined} data-own={seat === view.seat || undefined}>
            <div class="table-result-text">
              <b>{words.name(seat)}</b>
              <span>{working(entry, result.factor, options.weis_saves)}</span>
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
