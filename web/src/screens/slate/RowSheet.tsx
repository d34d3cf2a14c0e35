import type { SlateRow, SlateState } from "../../platform/client/wire";
import { isolated, t } from "../../platform/words";
import { signed } from "../../slate/board/lines";
import { working } from "../../slate/zuger/working";
import { Notice, Sheet } from "../../ui";
import { remarkText } from "./slateLines";

/** A row's working, for those who follow the slate. */
export function RowSheet({ state, index, onClose }: { state: SlateState; index: number; onClose: () => void }) {
  const row = state.rows[index];
  if (!row) return null;
  const { names } = state.heading;
  const weisSaves = "weis_saves" in state.options && state.options.weis_saves;
  const line = (seat: number) => {
    const [entry, figure] = [row.entries[seat], row.figures?.[seat] ?? null];
    return entry ? working(entry, row.factor, weisSaves) : figure === null ? "–" : signed(figure);
  };
  return (
    <Sheet title={t("slate-deal", { number: index + 1 })} onClose={onClose}>
      {row.figures === null && <Notice>{t("slate-struck-out")}</Notice>}
      <dl class="slate-sums">
        {row.seats.map((seat) => (
          <div key={seat}>
            <dt>{names[seat]}</dt>
            <dd>{line(seat)}</dd>
          </div>
        ))}
      </dl>
      <WritingOrder row={row} names={names} />
      {row.warnings.length > 0 && <Notice>{row.warnings.map(remarkText).join(" ")}</Notice>}
    </Sheet>
  );
}

/** Shown only where the order decided who still wrote. */
export function WritingOrder({ row, names }: { row: SlateRow; names: readonly string[] }) {
  if (row.entries.every(({ due, written }) => due === written)) return null;
  const writers = row.order.filter((seat) => row.entries[seat]?.due !== 0).map((seat) => isolated(names[seat] ?? ""));
  return <p class="muted">{t("slate-order", { names: writers.join(", ") })}</p>;
}
